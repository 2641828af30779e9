package trace

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"slidewise/model"
	"slidewise/solver"
)

// CanReplay reports whether a result came from a search that can be run again by name.
func CanReplay(result solver.Result) bool {
	return slices.Contains(solver.Algorithms(), result.Algorithm)
}

// Unrecorded says why a result has no record.
func Unrecorded(result solver.Result) error {
	return fmt.Errorf("this board is too far from its goal to prove a shortest path, "+
		"so the answer comes from a rougher method (%s), whose steps are not recorded", result.Algorithm.Name())
}

// Replay runs a finished search again, to record it. Searches are deterministic,
// so this is the same search, and solving need not pay for a record that nobody opens.
func Replay(ctx context.Context, puzzle model.Puzzle, options solver.Options, result solver.Result) (*Record, error) {
	if !CanReplay(result) {
		return nil, Unrecorded(result)
	}
	result.Heuristic = cmp.Or(result.BeganWith, result.Heuristic) // a record is full long before the change
	search, stop := context.WithCancel(ctx)
	defer stop()
	options.Algorithm, options.Heuristic, options.Progress, options.Timeout = result.Algorithm, result.Heuristic, nil, 0
	r := recorder{stop: stop, Record: &Record{
		Puzzle: puzzle, Options: options, Result: result, Traits: result.Algorithm.Traits(), goal: None, steps: []step{{node: None}},
	}}
	options.Observer, options.FrontierOrder = r.observe, r.enqueue
	if _, err := solver.Solve(search, puzzle, options); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.finish(), nil
}

func (r *recorder) finish() *Record {
	r.groupFamilies()
	r.markSolution()
	r.findExpandedCopies()
	for id := range ID(len(r.nodes)) {
		r.enqueue(id) // what the solver has not ordered stays oldest first
	}
	r.shuffled = sync.OnceValue(r.shuffle)
	return r.Record
}

type recorder struct {
	*Record
	stop    func()
	full    bool
	waiting int32

	latestTwins map[ID]ID // as twins, but both ways, and kept up as nodes are replaced

	remembered      [][]ID // by depth, the nodes that a search that backs values up has not forgotten
	rememberedCount int32  // how many those are
}

func (r *recorder) observe(e solver.Event) {
	if e.Kind == solver.Expanded && !r.full {
		// A search that was stopped by hand or by the clock must end here where it ended then.
		r.full = len(r.children)+len(r.steps) > MaxEvents || int64(r.Expansions()) == r.Result.Expanded
		if !r.full && r.bytes() > cmp.Or(r.Options.MaxMemory, solver.DefaultMaxMemory) {
			r.full, r.outOfMemory = true, true
		}
		if r.full {
			r.stop()
		}
	}
	if r.full {
		return
	}
	if r.Traits.Family == solver.RecursiveFamily {
		defer r.recurse(e)
	}
	switch now := &r.steps[r.Expansions()]; e.Kind {
	case solver.BackedUp: // which is no child
	case solver.RootAdded:
		r.addRoot(e)
	case solver.Expanded:
		r.steps = append(r.steps, step{e.Node, now.children, 0, int32(len(r.nodes)), now.peakFrontier, now.stored})
		r.nodes[e.Node].taken = int32(r.Expansions())
		r.waiting--
		r.enqueue(e.Node)
	case solver.Reached:
		if r.StopsAtBound() && e.Other != None { // an earlier meeting is chosen, and no node is taken
			if r.Result.Status == solver.Solved {
				r.finalMeeting = &FinalMeeting{Side: e.Side, Near: e.Node, Far: e.Other, Twins: true}
			}
			return
		}
		if r.Result.Status == solver.Solved {
			r.goal, r.nodes[e.Node].taken = e.Node, int32(r.Length())
			r.enqueue(e.Node)
		}
		if r.goal != None && e.Other != None {
			r.finalMeeting = &FinalMeeting{Side: e.Side, Near: e.Node, Far: e.Other, Twins: true}
		}
	case solver.Skipped:
		r.skip(e.Node)
	default:
		r.children = append(r.children, e)
		now.children++
		switch {
		case e.Kind == solver.Met:
			r.finalMeeting = &FinalMeeting{Side: e.Side, Near: e.Parent, Far: e.Other}
		case e.Node != None:
			r.add(e)
		case r.PathOnly():
			r.drops = append(r.drops, drop{r.Expansions(), e, ID(len(r.nodes))})
		}
	}
}

// bytes is an allowance for the record, the search that makes it and one Frame. It is
// reckoned from counts, so that a record always ends at the same step.
func (r *recorder) bytes() int64 {
	const perNode, perChild, perStep = 96, 32, 24
	held := len(r.nodes)*(perNode+r.Puzzle.Start.Size().Cells()) + len(r.children)*perChild +
		(len(r.steps)+len(r.recursions))*perStep
	return 2 * int64(held) // a slice that grows is there twice for a while
}

func (r *recorder) addRoot(e solver.Event) {
	r.roots = append(r.roots, e.Node)
	if !r.Traits.Rounds || len(r.roots) == 1 {
		r.add(e)
		return
	}
	// A new round belongs to the step that expands its root.
	if first := &r.nodes[0]; first.taken == never {
		first.cutOff = true
	}
	before := r.steps[r.Expansions()]
	r.add(e)
	r.steps[r.Expansions()] = before
	r.nodes[e.Node].born++
}

func (r *recorder) add(e solver.Event) {
	at := int32(r.Expansions())
	now, layers := &r.steps[at], &r.layers[e.Side]
	r.nodes = append(r.nodes, Node{
		Priority: e.Priority, Parent: e.Parent, Depth: e.Depth, G: e.G, H: e.H, Move: e.Move, Side: e.Side,
		cutOff: e.Kind == solver.CutOff, born: at, taken: never, replaced: never, skipped: never,
	})
	r.noteCopy(e)
	if int(e.Depth) == len(*layers) {
		*layers = append(*layers, nil)
	}
	(*layers)[e.Depth] = append((*layers)[e.Depth], e.Node)
	now.nodes++
	if r.Traits.Family == solver.RecursiveFamily {
		return // recurse counts what it holds
	}
	if r.PathOnly() {
		if e.Kind != solver.CutOff || r.Traits.Priority == solver.PriorityDepth { // a node at a depth limit is visited, but one past a bound on f is not
			now.peakFrontier = max(now.peakFrontier, e.Depth+1)
		}
		now.stored = now.peakFrontier
		return
	}
	r.waiting++
	if r.StopsAtBound() {
		r.noteMeeting(e)
	}
	if e.Kind == solver.Replaced {
		old := &r.nodes[e.Other]
		old.replaced = at
		if old.taken == never {
			r.waiting--
		}
	} else if e.Other == None &&
		(e.Kind != solver.RootAdded || e.Side == solver.FromStart || r.Puzzle.Start != r.Puzzle.Goal) {
		now.stored++
	}
	now.peakFrontier = max(now.peakFrontier, r.waiting)
}

// groupFamilies brings siblings together, which iterative deepening produces steps apart.
func (r *Record) groupFamilies() {
	for _, child := range r.children {
		r.steps[r.nodes[child.Parent].taken].family++
	}
	for i := 1; i < len(r.steps); i++ {
		r.steps[i].family += r.steps[i-1].family
	}
	if r.Traits.Rounds {
		slices.SortStableFunc(r.children, func(a, b solver.Event) int { return cmp.Compare(a.Parent, b.Parent) })
	}
}

// markSolution follows the solution down from each root, as far as the record goes.
func (r *Record) markSolution() {
	if r.Result.Status != solver.Solved {
		return
	}
	if r.Traits.Family == solver.RecursiveFamily {
		r.markEveryVisit()
		return
	}
	moves := [2][]model.Move{r.Result.Moves}
	if r.TwoSided() {
		moves[solver.FromStart] = r.Result.Moves[:r.Result.Meeting]
		for _, move := range slices.Backward(r.Result.Moves[r.Result.Meeting:]) {
			moves[solver.FromGoal] = append(moves[solver.FromGoal], move.Opposite())
		}
	}
	for _, id := range r.roots {
		r.nodes[id].onSolution = true
		for _, move := range moves[r.nodes[id].Side] {
			children := r.Children(id)
			i := slices.IndexFunc(children, func(child solver.Event) bool { return child.Move == move })
			if i < 0 || children[i].Node == None {
				break
			}
			id = children[i].Node
			r.nodes[id].onSolution = true
		}
	}
}

// enqueue notes that a node is the next to leave the frontier. Any two nodes that wait together
// leave in the order in which they stood, so this one list orders the frontier of every step.
func (r *recorder) enqueue(id ID) {
	if int(id) < len(r.nodes) && !r.nodes[id].queued { // a search runs a little past the record's end
		r.nodes[id].queued = true
		r.queue = append(r.queue, id)
	}
}
