package trace

import (
	"cmp"
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// Replay runs a finished search again, to record it. Searches are deterministic,
// so this is the same search, and solving need not pay for a record that nobody opens.
func Replay(ctx context.Context, puzzle model.Puzzle, options solver.Options, result solver.Result) (*Record, error) {
	search, stop := context.WithCancel(ctx)
	defer stop()
	r := recorder{Record: &Record{Puzzle: puzzle, Result: result, goal: None, steps: []step{{node: None}}}, stop: stop}
	options.Algorithm, options.Heuristic = result.Algorithm, result.Heuristic
	options.Observer, options.Progress, options.Timeout = r.observe, nil, 0
	if _, err := solver.Solve(search, puzzle, options); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	r.markSolution()
	r.sortQueue()
	return r.Record, nil
}

type recorder struct {
	*Record
	stop    func()
	full    bool
	waiting int32
}

func (r *recorder) observe(e solver.Event) {
	if e.Kind == solver.Expanded && !r.full {
		// A search that was stopped by hand or by the clock must end here where it ended then.
		if r.full = len(r.children)+len(r.steps) > MaxEvents || int64(r.Expansions()) == r.Result.Expanded; r.full {
			r.stop()
		}
	}
	if r.full {
		return
	}
	switch e.Kind {
	case solver.Planted:
		r.add(e, None)
	case solver.Expanded:
		r.steps = append(r.steps, r.steps[len(r.steps)-1])
		r.steps[r.Expansions()].node, r.nodes[e.Node].taken = e.Node, int32(r.Expansions())
		r.waiting--
	case solver.Reached:
		if r.Result.Status == solver.Solved {
			r.goal, r.nodes[e.Node].taken = e.Node, int32(r.Length())
		}
	default:
		r.children = append(r.children, e)
		r.steps[r.Expansions()].children++
		if e.Node != None {
			r.add(e, r.steps[r.Expansions()].node)
		}
	}
}

func (r *recorder) add(e solver.Event, parent ID) {
	at := int32(r.Expansions())
	now := &r.steps[at]
	r.nodes = append(r.nodes, Node{Parent: parent, G: e.G, H: e.H, Move: e.Move, Side: e.Side, born: at, taken: never, replaced: never})
	if int(e.G) == len(r.layers[e.Side]) {
		r.layers[e.Side] = append(r.layers[e.Side], 0)
	}
	r.layers[e.Side][e.G]++
	now.nodes++
	r.waiting++
	if e.Kind == solver.Replaced {
		old := &r.nodes[e.Other]
		if old.replaced = at; old.taken == never {
			r.waiting--
		}
	} else if e.Kind != solver.Planted || e.Side == solver.FromStart || r.Puzzle.Start != r.Puzzle.Goal {
		now.stored++
	}
	now.peakFrontier = max(now.peakFrontier, r.waiting)
}

// markSolution follows the solution down from each root, as far as the record goes.
func (r *Record) markSolution() {
	if r.Result.Status != solver.Solved {
		return
	}
	follow := func(id ID, moves []model.Move) {
		r.nodes[id].onSolution = true
		for _, move := range moves {
			children := r.Children(id)
			i := slices.IndexFunc(children, func(child solver.Event) bool { return child.Move == move })
			if i < 0 || children[i].Node == None {
				return
			}
			id = children[i].Node
			r.nodes[id].onSolution = true
		}
	}
	follow(0, r.Result.Moves)
	if r.Result.Bidirectional() {
		var back []model.Move
		for _, move := range slices.Backward(r.Result.Moves) {
			back = append(back, move.Opposite())
		}
		follow(1, back)
	}
}

// sortQueue orders the nodes once for all steps, which it can because a node's priority never changes.
func (r *Record) sortQueue() {
	r.queue = make([]ID, len(r.nodes))
	for id := range r.queue {
		r.queue[id] = ID(id)
	}
	slices.SortFunc(r.queue, func(a, b ID) int {
		x, y := &r.nodes[a], &r.nodes[b]
		if r.Informed() {
			return cmp.Or(cmp.Compare(x.F(), y.F()), cmp.Compare(x.H, y.H), cmp.Compare(b, a))
		}
		// Which side goes next depends on layers yet to be made, so the record tells.
		return cmp.Or(cmp.Compare(x.taken, y.taken), cmp.Compare(a, b))
	})
}
