package check

import (
	"cmp"
	"context"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// FaultKind says why no correct search would take a step.
type FaultKind uint8

// The kinds of fault.
const (
	NotGenerated FaultKind = iota + 1 // the board is no child of an earlier one
	NotLowest                         // a board of lower priority waited
	Repeated                          // the board had been expanded, and no copy of it was due
	PastGoal                          // the goal had been taken
)

// Fault is a step of a trace that is wrong however ties are broken.
type Fault struct {
	Kind         FaultKind
	Step         int  // counted from 1
	Took, Waited Node // only NotLowest has more than Took's board
}

// Node is a board as a search holds it.
type Node struct {
	Board       model.Board
	G           int // by the cost that the search heeds
	H, Priority float64
}

// frontier is what any correct search could hold after the steps of a trace so far.
type frontier struct {
	copies   map[model.Board][]Node // every path found and not yet taken, the cheapest first
	expanded map[model.Board]bool
	due      map[float64]int // by priority, how many boards wait that have never been expanded
}

func (f *frontier) add(node Node) {
	copies := f.copies[node.Board]
	at, _ := slices.BinarySearchFunc(copies, node, func(a, b Node) int { return cmp.Compare(a.G, b.G) })
	if at == 0 && !f.expanded[node.Board] {
		f.due[node.Priority]++
		if len(copies) > 0 {
			f.leave(copies[0].Priority)
		}
	}
	f.copies[node.Board] = slices.Insert(copies, at, node)
}

func (f *frontier) leave(priority float64) {
	f.due[priority]--
	if f.due[priority] == 0 {
		delete(f.due, priority)
	}
}

func (f *frontier) take(node Node) {
	if !f.expanded[node.Board] {
		f.leave(node.Priority)
	}
	f.expanded[node.Board], f.copies[node.Board] = true, f.copies[node.Board][1:]
}

func (f *frontier) lowest() float64 {
	lowest := math.Inf(1)
	for priority := range f.due {
		lowest = min(lowest, priority)
	}
	return lowest
}

// waitingAt returns a board that is due at a priority: always the same one, though a map has no order.
func (f *frontier) waitingAt(priority float64) Node {
	var waiting []Node
	for board, copies := range f.copies {
		if !f.expanded[board] && copies[0].Priority == priority {
			waiting = append(waiting, copies[0])
		}
	}
	return slices.MinFunc(waiting, func(a, b Node) int { return slices.Compare(a.Board.Tiles(), b.Board.Tiles()) })
}

// takesLowest reports whether a correct search always takes a board of the lowest priority from one frontier.
func takesLowest(traits solver.Traits) bool {
	return traits.Sides == 1 && (traits.Frontier == solver.PriorityFrontier || traits.Frontier == solver.QueueFrontier)
}

// referee follows a trace with no rule for ties or duplicates, and returns its first fault, if any.
// It also reports whether a correct search may end where the trace does.
func referee(ctx context.Context, puzzle model.Puzzle, options solver.Options, trace []model.Board) (*Fault, bool, error) {
	traits := options.Algorithm.Traits()
	newNode, err := nodeMaker(ctx, puzzle, options)
	if err != nil {
		return nil, false, err
	}
	ordered, cost := takesLowest(traits), costHeeded(puzzle, options)
	f := frontier{map[model.Board][]Node{}, map[model.Board]bool{}, map[float64]int{}}
	f.add(newNode(puzzle.Start, 0))
	if traits.Sides == 2 {
		f.add(newNode(puzzle.Goal, 0))
	}
	for i, board := range trace {
		fault := &Fault{Step: i + 1, Took: Node{Board: board}}
		copies, lowest := f.copies[board], f.lowest()
		switch {
		case ctx.Err() != nil:
			return nil, false, nil //nolint:nilerr // the searches that follow report the limit
		case i > 0 && trace[i-1] == puzzle.Goal && traits.Sides == 1:
			fault.Kind = PastGoal
		case len(copies) == 0 && !f.expanded[board]:
			fault.Kind = NotGenerated
		case ordered && f.expanded[board] && (len(copies) == 0 || copies[0].Priority > lowest):
			fault.Kind = Repeated
		case ordered && copies[0].Priority > lowest:
			fault.Kind, fault.Took, fault.Waited = NotLowest, copies[0], f.waitingAt(lowest)
		}
		if fault.Kind != 0 {
			return fault, false, nil
		}
		if len(copies) == 0 { // a new round
			continue
		}
		f.take(copies[0])
		for move := model.Up; move <= model.Right; move++ {
			if child, legal := board.Move(move); legal {
				f.add(newNode(child, copies[0].G+cost.Between(board, child)))
			}
		}
	}
	goals := f.copies[puzzle.Goal]
	goalIsDue := len(goals) > 0 && (traits.Frontier == solver.QueueFrontier || goals[0].Priority <= f.lowest())
	return nil, ordered && (f.expanded[puzzle.Goal] || goalIsDue), nil
}

// nodeMaker returns a function that gives a board its h and its priority.
func nodeMaker(ctx context.Context, puzzle model.Puzzle, options solver.Options) (func(model.Board, int) Node, error) {
	if !options.Algorithm.Informed() {
		return func(board model.Board, g int) Node { return Node{Board: board, G: g, Priority: float64(g)} }, nil
	}
	estimator, err := solver.EstimatorFor(context.WithoutCancel(ctx), puzzle, options.Heuristic) // Match has prepared its tables
	greedy := options.Algorithm.Traits().Priority == solver.PriorityH
	return func(board model.Board, g int) Node {
		h, _ := estimator.H(board) // the searches report a formula's fault
		node := Node{Board: board, G: g, H: h, Priority: h}
		if !greedy {
			node.Priority = math.Round((float64(g)+cmp.Or(options.Weight, 1)*h)*1e6) / 1e6 // so that equal ones tie
		}
		return node
	}, err
}
