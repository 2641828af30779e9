package solver

import "slices"

// Algorithm names a way to search. Its value is the word that the command line takes.
type Algorithm string

// The algorithms.
const (
	BidirectionalBFS   Algorithm = "bibfs"
	AStar              Algorithm = "astar"
	Auto               Algorithm = "auto"
	BidirectionalAStar Algorithm = "biastar"
	BFS                Algorithm = "bfs"
	DFS                Algorithm = "dfs"
	IterativeDeepening Algorithm = "ids"
	UniformCost        Algorithm = "ucs"
	Greedy             Algorithm = "greedy"
	IDAStar            Algorithm = "idastar"
	DepthLimited       Algorithm = "dls"
	HillClimbing       Algorithm = "hill"
	RBFS               Algorithm = "rbfs"
)

type algorithmEntry struct {
	id                 Algorithm
	name, summary      string
	informed, weighted bool
	shortest           bool // given a heuristic that never overestimates
	unitCostOnly       bool
	traits             Traits
	rules              []Rule
	run                func(*search)
}

var algorithms = []algorithmEntry{
	{id: BidirectionalBFS, name: "Bidirectional BFS", run: bidirectionalBFS, shortest: true,
		rules:   []Rule{OrderRule, AlternateRule},
		traits:  Traits{Family: FirstMeetingFamily, Frontier: QueueFrontier, Priority: PriorityDepth},
		summary: "Searches from the start and from the goal until the two meet."},
	{id: AStar, name: "A*", run: aStar, informed: true, weighted: true, shortest: true,
		rules:   []Rule{OrderRule, TiesRule, DuplicatesRule},
		traits:  Traits{Family: FrontierFamily, Frontier: PriorityFrontier, Priority: PriorityF, Replaces: true},
		summary: "Takes the lowest f = g + h: the cost so far plus an estimate of the rest."},
	{id: Auto, name: "Automatic",
		summary: "Picks the quickest way to an answer, shortest where that is feasible."},
	{id: BFS, name: "BFS", run: breadthFirst, shortest: true,
		rules:   []Rule{OrderRule, GoalTestRule, DuplicatesRule},
		traits:  Traits{Family: FrontierFamily, Frontier: QueueFrontier, Priority: PriorityDepth},
		summary: "Takes every board at one move, then every board at two, and so on."},
	{id: DFS, name: "DFS", run: depthFirst,
		rules:   []Rule{OrderRule, GoalTestRule, DuplicatesRule},
		traits:  Traits{Family: FrontierFamily, Frontier: StackFrontier, Priority: PriorityDepth},
		summary: "Takes the newest board, so it dives deep and may find a very long path."},
	{id: IterativeDeepening, name: "Iterative deepening", run: deepen, shortest: true,
		rules:   []Rule{OrderRule, DuplicatesRule},
		traits:  Traits{Family: DeepeningFamily, Frontier: PathFrontier, Priority: PriorityDepth},
		summary: "Repeats DFS with depth limits 0, 1, 2…, holding only the current path."},
	{id: UniformCost, name: "Uniform cost", run: aStar, shortest: true, // with no heuristic, h is 0
		rules:   []Rule{OrderRule, TiesRule, DuplicatesRule},
		traits:  Traits{Family: FrontierFamily, Frontier: PriorityFrontier, Priority: PriorityG, Replaces: true},
		summary: "Takes the lowest g: the board that is cheapest to reach."},
	{id: Greedy, name: "Greedy", run: greedy, informed: true,
		rules:   []Rule{OrderRule, TiesRule, DuplicatesRule},
		traits:  Traits{Family: FrontierFamily, Frontier: PriorityFrontier, Priority: PriorityH},
		summary: "Takes the lowest h and ignores g: quick, but often not shortest."},
	{id: IDAStar, name: "IDA*", run: idaStar, informed: true, shortest: true,
		rules:   []Rule{OrderRule},
		traits:  Traits{Family: DeepeningFamily, Frontier: PathFrontier, Priority: PriorityF},
		summary: "Repeats DFS with a rising bound on f, holding only the current path."},
	{id: BidirectionalAStar, name: "Bidirectional A*", run: bidirectionalAStar, informed: true, shortest: true,
		rules: []Rule{OrderRule, PriorityRule}, unitCostOnly: true,
		traits: Traits{Family: BestMeetingFamily, Frontier: PriorityFrontier, Priority: PriorityByRule,
			Replaces: true},
		summary: "Runs A* from both ends, until no path can beat the best meeting."},
	{id: DepthLimited, name: "Depth-limited", run: depthLimited,
		rules:   []Rule{OrderRule, DuplicatesRule},
		traits:  Traits{Family: DepthLimitFamily, Frontier: PathFrontier, Priority: PriorityDepth},
		summary: "Runs DFS down to a depth limit, and misses any goal that lies deeper."},
	{id: HillClimbing, name: "Hill climbing", run: climb, informed: true,
		rules:   []Rule{OrderRule},
		traits:  Traits{Family: ClimbingFamily, Frontier: PathFrontier, Priority: PriorityH},
		summary: "Moves to the child with the lowest h, and is stuck when none is better."},
	{id: RBFS, name: "RBFS", run: recursiveBestFirst, informed: true, shortest: true,
		rules:   []Rule{OrderRule},
		traits:  Traits{Family: RecursiveFamily, Frontier: PathFrontier, Priority: PriorityF},
		summary: "Recursive best-first search: forgets a subtree, but remembers its best f."},
	{id: Beam, name: "Beam search",
		summary: "Keeps only the most promising boards of each layer."},
	{id: LineByLine, name: "Line by line",
		summary: "Finishes one outer row or column at a time."},
	{id: Shortened, name: "Shortened path",
		summary: "Solves stretches of an answer again, and keeps each that comes out shorter."},
}

// Algorithms lists the algorithms that can be asked for, in the order in which to offer them.
func Algorithms() []Algorithm {
	var ids []Algorithm
	for _, entry := range algorithms {
		if entry.offered() {
			ids = append(ids, entry.id)
		}
	}
	return ids
}

func (a Algorithm) entry() *algorithmEntry {
	for i := range algorithms {
		if algorithms[i].id == a {
			return &algorithms[i]
		}
	}
	return new(algorithmEntry)
}

func (e *algorithmEntry) offered() bool { return e.run != nil || e.id == Auto }

// Name returns the algorithm's name for people.
func (a Algorithm) Name() string { return a.entry().name }

// Summary describes the algorithm in one sentence.
func (a Algorithm) Summary() string { return a.entry().summary }

// Informed reports whether the algorithm takes a heuristic.
func (a Algorithm) Informed() bool { return a.entry().informed }

// Weighted reports whether the algorithm takes a weight.
func (a Algorithm) Weighted() bool { return a.entry().weighted }

// TakesDepthLimit reports whether the algorithm takes a depth limit.
func (a Algorithm) TakesDepthLimit() bool { return a.Traits().Family == DepthLimitFamily }

// Follows reports whether a rule bears on the algorithm.
func (a Algorithm) Follows(rule Rule) bool { return slices.Contains(a.entry().rules, rule) }
