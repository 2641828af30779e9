// Package kernel has tuned rounds of IDA* for boards of up to 16 cells. They visit the
// same nodes in the same order as the solver's plain loop, unless told to PruneCycles, and tell no observer.
//
// Both rely on every move changing h by exactly 1, so that f rises by 0 or 2.
package kernel

import (
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

const (
	// MaxCells is what fits in a word, at four bits a cell.
	MaxCells = 16
	// BoundStep is how far the bound rises from one round to the next.
	BoundStep = 2

	maxDepth     = 256 // no board of this size needs 200 moves
	movesPerCell = 8   // room for each move, and for store.NoMove
)

// Search is what a kernel shares with the solver.
type Search struct {
	Start, Goal []uint8
	Steps       func(blank uint8, last model.Move) []store.Step
	// MayExpand is asked before each expansion whose number is a multiple of PollEvery, a power of two.
	MayExpand func() bool
	PollEvery int64
	// Workers is how many goroutines may share a long round. With more than one,
	// MayExpand is asked by the clock, so only a search that is not stopped repeats exactly.
	Workers int
	// PauseAfter, unless 0, makes Patterns leave a round unfinished soon after that many expansions
	// in all, and set Paused. It does so at the same node for any number of Workers.
	PauseAfter int64
	Paused     bool

	Counts
	Solved bool
	Moves  []model.Move

	path   [maxDepth]blankState
	cycles cycles // nil until PruneCycles
}

// Counts measure work. Until a search ends, Generated runs ahead by the children that wait on the current path.
type Counts struct {
	Expanded, Generated int64
	Deepest             int
}

func (c *Counts) add(other Counts) {
	*c = Counts{c.Expanded + other.Expanded, c.Generated + other.Generated, max(c.Deepest, other.Deepest)}
}

// Round searches within a bound on f, and reports whether the search has ended.
type Round func(bound int) bool

// blankState is the blank's cell and the move that brought it there, which together decide the steps to try.
type blankState uint8

const blankStates = MaxCells * movesPerCell

func blankStateOf(blank uint8, last model.Move) blankState {
	return blankState(blank*movesPerCell) + blankState(last)
}

func (s blankState) blank() uint8     { return uint8(s / movesPerCell) }
func (s blankState) last() model.Move { return model.Move(s % movesPerCell) }

func (s *Search) rootState() blankState {
	return blankStateOf(uint8(slices.Index(s.Start, model.Blank)), store.NoMove)
}

// eachBlankState visits the steps of every blankState.
func (s *Search) eachBlankState(visit func(at blankState, steps []store.Step)) {
	for blank := range uint8(len(s.Start)) {
		for last := range store.NoMove + 1 {
			visit(blankStateOf(blank, last), s.Steps(blank, last))
		}
	}
}

// end finishes the search at a depth of the current path. Children are counted when their
// parent is expanded, so those that the plain loop would not yet have produced are taken back.
func (s *Search) end(depth int, solved bool) bool {
	s.Solved, s.Moves = solved, make([]model.Move, depth)
	for g, at := range s.path[:depth] {
		s.Moves[g] = s.path[g+1].last()
		steps := s.Steps(at.blank(), at.last())
		taken := slices.IndexFunc(steps, func(step store.Step) bool { return step.Move == s.Moves[g] })
		s.Generated -= int64(len(steps) - 1 - taken)
	}
	return true
}

func pack(tiles []uint8) (board uint64) {
	for cell, tile := range tiles {
		board |= uint64(tile) << (4 * cell)
	}
	return board
}

// shift is what a tile's number is multiplied by, to move it on a packed board by one addition.
func shift(from, to uint8) uint64 { return 1<<(4*to) - 1<<(4*from) }
