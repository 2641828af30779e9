package solver

import (
	"context"
	"time"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/store"
)

// search is what all algorithms share: the nodes, the counting rules, the
// limits and the observer. An algorithm decides only what to expand and keep.
type search struct {
	ctx      context.Context
	puzzle   model.Puzzle
	options  Options
	began    time.Time
	steps    stepTable
	estimate heuristic.Heuristic // nil if the algorithm takes none

	nodes   *store.Store
	node    *store.Node // the one being expanded
	waiting int64
	counts  Counts
	result  Result
}

func newSearch(ctx context.Context, puzzle model.Puzzle, options Options) *search {
	s := &search{
		ctx: ctx, puzzle: puzzle, options: options,
		steps:  newStepTable(puzzle.Start.Size()),
		nodes:  store.New(puzzle.Start.Size().Cells()),
		result: Result{Algorithm: options.Algorithm, Heuristic: options.Heuristic},
	}
	if options.Heuristic != "" {
		s.estimate = options.Heuristic.entry().prepare(puzzle.Goal)
	}
	s.began = time.Now()
	return s
}

// plant puts a side's root in the frontier.
func (s *search) plant(board model.Board, side Side) store.ID {
	id := s.nodes.Plant(board, uint8(side))
	if s.estimate != nil {
		s.nodes.Node(id).H = uint16(heuristic.Value(s.estimate, s.nodes.Tiles()))
	}
	if side == FromStart || board != s.puzzle.Start {
		s.counts.Stored++
	}
	s.waiting++
	s.measureFrontier()
	s.tellNode(Planted, id)
	return id
}

// expand takes a node from the frontier and returns its children. Each
// counts as generated when the algorithm deals with it.
func (s *search) expand(id store.ID) []store.Child {
	s.node = s.nodes.Open(id)
	s.node.State = store.Expanded
	s.counts.Expanded++
	s.waiting--
	if s.options.Observer != nil {
		s.tellNode(Expanded, id)
	}
	return s.nodes.Children(s.steps.from(s.node.Blank, s.node.Move))
}

// h estimates the moves left from a child.
func (s *search) h(child *store.Child) int {
	if s.estimate == nil {
		return 0
	}
	return s.estimate.After(int(s.node.H), s.nodes.Tiles(), child.To, s.node.Blank)
}

// keep puts a child in the frontier, in place of any node that had its board.
func (s *search) keep(child *store.Child, h int) store.ID {
	s.counts.Generated++
	kind := Kept
	if child.Held == store.None {
		s.counts.Stored++
	} else {
		old := s.nodes.Node(child.Held)
		if old.State == store.Waiting {
			s.waiting--
		}
		kind, old.State = Replaced, store.Replaced
	}
	s.waiting++
	id := s.nodes.Keep(child, h)
	if s.options.Observer != nil {
		s.tellChild(kind, child, id)
	}
	return id
}

// drop lets go of a child whose board is already held.
func (s *search) drop(child *store.Child) {
	s.counts.Generated++
	if s.options.Observer != nil {
		s.tellChild(Dropped, child, store.None)
	}
}

func (s *search) measureFrontier() {
	s.counts.PeakFrontier = max(s.counts.PeakFrontier, s.waiting)
}

// reaches tests a node, and ends the search there if it is the goal.
func (s *search) reaches(id store.ID) bool {
	// Every heuristic is 0 at the goal. That and the blank rule out most nodes at once.
	if node := s.nodes.Node(id); node.H > 0 || s.puzzle.Goal.Tile(int(node.Blank)) != model.Blank {
		return false
	}
	s.nodes.Open(id)
	for cell, tile := range s.nodes.Tiles() {
		if int(tile) != s.puzzle.Goal.Tile(cell) {
			return false
		}
	}
	s.tellNode(Reached, id)
	s.solved(s.nodes.Moves(id))
	return true
}

func (s *search) solved(moves []model.Move) {
	s.result.Status, s.result.Moves, s.result.Optimal = Solved, moves, true
}

func (s *search) tellNode(kind EventKind, id store.ID) {
	if s.options.Observer != nil {
		node := s.nodes.Node(id)
		s.options.Observer(Event{Kind: kind, Side: Side(node.Side), Node: int32(id), Other: int32(store.None), G: node.G, H: int32(node.H)})
	}
}

func (s *search) tellChild(kind EventKind, child *store.Child, id store.ID) {
	if s.options.Observer != nil {
		s.options.Observer(Event{
			Kind: kind, Side: Side(s.node.Side), Move: child.Move,
			Node: int32(id), Other: int32(child.Held), G: s.node.G + 1, H: int32(s.h(child)),
		})
	}
}
