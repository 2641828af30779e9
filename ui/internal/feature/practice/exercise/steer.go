package exercise

import (
	"cmp"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Steer records the same search again, but takes the given nodes first, as a person would who broke its ties
// in their own way. It then goes on as the solver would, for at most so many expansions in all.
//
// The search must keep a frontier, have no weight, and follow the default rules, except for the order of moves.
func Steer(r *trace.Record, picks []trace.ID, most int, h func(model.Board) float64) *trace.Record {
	s := steering{of: r, h: h, holders: map[model.Board]trace.ID{}}
	s.result = solver.Result{Algorithm: r.Result.Algorithm, Heuristic: r.Result.Heuristic, Status: solver.Stopped}
	for side, root := range []model.Board{r.Puzzle.Start, r.Puzzle.Goal}[:r.Traits.Sides] {
		s.keep(s.valued(solver.Event{Kind: solver.RootAdded, Side: solver.Side(side), Parent: trace.None, Other: trace.None}, root), root)
	}
	for step := 0; s.result.Status != solver.Solved && step <= most; step++ {
		s.chooseSide()
		id := slices.MinFunc(s.waiting, s.compare)
		if step < len(picks) {
			id = picks[step]
		}
		if !r.TwoSided() && s.boards[id] == r.Puzzle.Goal {
			s.take(solver.Reached, id)
			s.result.Status, s.result.Moves = solver.Solved, s.moves(id)
		} else if step < most {
			s.expand(id)
		}
	}
	return r.Rerun(s.events, slices.SortedFunc(slices.Values(s.waiting), s.compare), s.result)
}

// steering is a small search whose next node can be chosen from outside.
type steering struct {
	of *trace.Record
	h  func(model.Board) float64

	nodes   []solver.Event // that made each
	boards  []model.Board
	holders map[model.Board]trace.ID
	waiting []trace.ID
	side    solver.Side
	layer   int32 // that the side is expanding

	events []solver.Event
	result solver.Result
}

func (s *steering) valued(e solver.Event, board model.Board) solver.Event {
	if s.of.Informed() {
		e.H = s.h(board)
	}
	e.Priority = e.H
	if s.of.Traits.Priority != solver.PriorityH {
		e.Priority += float64(e.G)
	}
	return e
}

func (s *steering) keep(e solver.Event, board model.Board) {
	e.Node = trace.ID(len(s.nodes))
	s.nodes, s.boards, s.waiting = append(s.nodes, e), append(s.boards, board), append(s.waiting, e.Node)
	s.holders[board], s.events = e.Node, append(s.events, e)
}

func (s *steering) remove(id trace.ID) {
	s.waiting = slices.DeleteFunc(s.waiting, func(other trace.ID) bool { return other == id })
}

func (s *steering) take(kind solver.EventKind, id trace.ID) {
	e := s.nodes[id]
	e.Kind, e.Other = kind, trace.None
	s.events = append(s.events, e)
	s.remove(id)
}

// chooseSide turns to the smaller frontier, once a layer is finished.
func (s *steering) chooseSide() {
	var sizes, layers [2]int32
	for _, id := range s.waiting {
		node := s.nodes[id]
		if !s.of.TwoSided() || node.Side == s.side && node.G == s.layer {
			return
		}
		sizes[node.Side]++
		layers[node.Side] = node.G
	}
	s.side = solver.FromStart
	if sizes[solver.FromGoal] < sizes[solver.FromStart] {
		s.side = solver.FromGoal
	}
	s.layer = layers[s.side]
}

// compare puts first the node that the solver would take.
func (s *steering) compare(a, b trace.ID) int {
	x, y := s.nodes[a], s.nodes[b]
	switch {
	case x.Side != y.Side && x.Side == s.side:
		return -1
	case x.Side != y.Side:
		return 1
	case s.of.Traits.Frontier == solver.QueueFrontier:
		return cmp.Compare(a, b)
	case s.of.Traits.Frontier == solver.StackFrontier:
		return cmp.Or(cmp.Compare(y.G, x.G), cmp.Compare(a, b))
	}
	return cmp.Or(cmp.Compare(x.Priority, y.Priority), cmp.Compare(x.H, y.H), cmp.Compare(b, a))
}

var movesByLetter = map[rune]model.Move{'u': model.Up, 'd': model.Down, 'l': model.Left, 'r': model.Right}

func (s *steering) expand(id trace.ID) {
	s.take(solver.Expanded, id)
	s.result.Expanded++
	parent := s.nodes[id]
	for _, letter := range s.of.Options.Value(solver.OrderRule) {
		move := movesByLetter[letter]
		board, legal := s.boards[id].Move(move)
		if !legal || parent.Parent != trace.None && move == parent.Move.Opposite() {
			continue
		}
		s.result.Generated++
		child := s.valued(solver.Event{Kind: solver.Dropped, Side: parent.Side, Move: move, Node: trace.None, Parent: id, G: parent.G + 1}, board)
		holder, held := s.holders[board]
		child.Other = holder
		switch {
		case !held:
			child.Kind, child.Other = solver.Kept, trace.None
			s.keep(child, board)
		case s.nodes[holder].Side != parent.Side:
			child.Kind = solver.Met
			s.events = append(s.events, child)
			s.join(child)
			return
		case s.of.Traits.Replaces && child.G < s.nodes[holder].G:
			child.Kind = solver.Replaced
			s.remove(holder)
			s.keep(child, board)
		default:
			s.events = append(s.events, child)
		}
	}
}

func (s *steering) moves(id trace.ID) []model.Move {
	if node := s.nodes[id]; node.Parent != trace.None {
		return append(s.moves(node.Parent), node.Move)
	}
	return nil
}

func (s *steering) join(child solver.Event) {
	var paths [2][]model.Move
	paths[child.Side], paths[1-child.Side] = append(s.moves(child.Parent), child.Move), s.moves(child.Other)
	s.result.Status, s.result.Moves, s.result.Meeting = solver.Solved, paths[solver.FromStart], len(paths[solver.FromStart])
	for _, move := range slices.Backward(paths[solver.FromGoal]) {
		s.result.Moves = append(s.result.Moves, move.Opposite())
	}
}
