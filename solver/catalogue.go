package solver

import (
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
)

// Algorithm names a way to search. Its value is the word that the command line takes.
type Algorithm string

// The algorithms.
const (
	BidirectionalBFS Algorithm = "bibfs"
	AStar            Algorithm = "astar"
	BFS              Algorithm = "bfs"
	Auto             Algorithm = "auto"
)

// Heuristic names an estimate of the moves left. Its value is the word that the command line takes.
type Heuristic string

// The heuristics.
const (
	Manhattan Heuristic = "manhattan"
	Misplaced Heuristic = "misplaced"
)

type algorithmEntry struct {
	id            Algorithm
	name, summary string
	informed      bool
	run           func(*search)
}

var algorithms = []algorithmEntry{
	{id: BidirectionalBFS, name: "Bidirectional BFS", run: bidirectionalBFS,
		summary: "Searches from the start and from the goal, a layer at a time, until the two meet."},
	{id: AStar, name: "A*", run: aStar, informed: true,
		summary: "Always takes the board with the lowest f = g + h: moves made plus moves estimated."},
	{id: BFS, name: "BFS", run: breadthFirst,
		summary: "Takes boards in the order in which it found them: all at one move, then all at two, and so on."},
	{id: Auto, name: "Fastest",
		summary: "Picks the quickest way to a shortest answer."},
}

type heuristicEntry struct {
	id            Heuristic
	name, summary string
	prepare       func(goal model.Board) heuristic.Heuristic
}

var heuristics = []heuristicEntry{
	{id: Manhattan, name: "Manhattan", prepare: heuristic.Manhattan,
		summary: "Adds up the rows and columns between each tile and its home."},
	{id: Misplaced, name: "Misplaced tiles", prepare: heuristic.Misplaced,
		summary: "Counts the tiles that are not at home."},
}

// Algorithms lists the algorithms, in the order in which to offer them.
func Algorithms() []Algorithm {
	ids := make([]Algorithm, len(algorithms))
	for i, entry := range algorithms {
		ids[i] = entry.id
	}
	return ids
}

func algorithmsThat(has func(Algorithm) bool) []Algorithm {
	return slices.DeleteFunc(Algorithms(), func(a Algorithm) bool { return !has(a) })
}

func (a Algorithm) entry() algorithmEntry {
	for _, entry := range algorithms {
		if entry.id == a {
			return entry
		}
	}
	return algorithmEntry{}
}

// Name returns the algorithm's name for people.
func (a Algorithm) Name() string { return a.entry().name }

// Summary describes the algorithm in one sentence.
func (a Algorithm) Summary() string { return a.entry().summary }

// Informed reports whether the algorithm takes a heuristic.
func (a Algorithm) Informed() bool { return a.entry().informed }

// Heuristics lists the heuristics, the default first.
func Heuristics() []Heuristic {
	ids := make([]Heuristic, len(heuristics))
	for i, entry := range heuristics {
		ids[i] = entry.id
	}
	return ids
}

func (h Heuristic) entry() heuristicEntry {
	for _, entry := range heuristics {
		if entry.id == h {
			return entry
		}
	}
	return heuristicEntry{}
}

// Name returns the heuristic's name for people.
func (h Heuristic) Name() string { return h.entry().name }

// Summary describes the heuristic in one sentence.
func (h Heuristic) Summary() string { return h.entry().summary }
