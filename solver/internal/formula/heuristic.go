package formula

import (
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/expr-lang/expr/vm"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
)

// Named is a heuristic that a formula uses.
type Named struct {
	heuristic.Heuristic
	Name       string
	Fractional bool
}

// Heuristic is a formula prepared for one goal. Its values have thousandths.
type Heuristic struct {
	formula *Formula
	goal    model.Board
	named   []Named
	scratch sync.Pool
	// Steps is the most work that one board can take.
	Steps int
	// OnFault, if set, hears why Of had no value for a board, and so gave 0.
	OnFault func(error)
}

// scratch is what one run of a formula works in.
type scratch struct {
	machine vm.VM
	names   map[string]any
	tiles   []*tile // by number, the blank first
}

// For prepares the formula, given the heuristics that it Uses.
func (f *Formula) For(goal model.Board, named []Named) (*Heuristic, error) {
	h := &Heuristic{formula: f, goal: goal, named: named}
	h.scratch.New = func() any { return newScratch(goal) }
	var err error
	h.Steps, err = f.steps(goal.Size().Cells() - 1)
	return h, err
}

func newScratch(goal model.Board) *scratch {
	s, size := new(scratch), goal.Size()
	for number := range size.Cells() {
		home := goal.Cell(number)
		s.tiles = append(s.tiles, &tile{Number: number, HomeRow: home / size.Cols, HomeCol: home % size.Cols})
	}
	s.names = map[string]any{"blank": s.tiles[model.Blank], "tiles": s.tiles[1:]}
	return s
}

// Try returns a board's value, or an error that names the board.
func (h *Heuristic) Try(tiles []uint8) (heuristic.Value, error) {
	value, err := h.run(tiles)
	if err == nil {
		return heuristic.Rounded(value), nil
	}
	numbers := make([]int, len(tiles))
	for cell, number := range tiles {
		numbers[cell] = int(number)
	}
	board, _ := model.NewBoard(h.goal.Size(), numbers)
	return heuristic.Value{}, fmt.Errorf("on the board %v, %w", board, err)
}

func (h *Heuristic) run(tiles []uint8) (float64, error) {
	s, cols := h.scratch.Get().(*scratch), h.goal.Size().Cols
	defer h.scratch.Put(s)
	for cell, number := range tiles {
		t := s.tiles[number]
		t.Row, t.Col = cell/cols, cell%cols
		t.DX, t.DY = max(t.Col-t.HomeCol, t.HomeCol-t.Col), max(t.Row-t.HomeRow, t.HomeRow-t.Row)
	}
	for _, named := range h.named {
		if value := named.Of(tiles); named.Fractional {
			s.names[named.Name] = value.WithFraction()
		} else {
			s.names[named.Name] = int(value.H)
		}
	}
	result, err := s.machine.Run(h.formula.program, s.names)
	if err != nil {
		return 0, withPosition(err)
	}
	switch value, isNumber := result.(float64); {
	case !isNumber || math.IsNaN(value):
		return 0, errors.New("the formula gives no number")
	case math.IsInf(value, 0):
		return 0, errors.New("the formula is infinite")
	case math.Round(1000*value) < 0:
		return 0, fmt.Errorf("the formula is negative: it gives %.6g", value)
	case value > math.MaxUint16:
		return 0, fmt.Errorf("the formula is too large: it gives %.6g, and h may be at most %d", value, math.MaxUint16)
	default:
		return value, nil
	}
}

// Of estimates a board.
func (h *Heuristic) Of(tiles []uint8) heuristic.Value {
	value, err := h.Try(tiles)
	if err != nil && h.OnFault != nil {
		h.OnFault(err)
	}
	return value
}

// After estimates the board that a move leads to.
func (h *Heuristic) After(_ heuristic.Value, tiles []uint8, from, blank uint8) heuristic.Value {
	return h.Of(heuristic.Moved(tiles, from, blank))
}

// Explain has nothing to show, since a formula need not be a sum.
func (h *Heuristic) Explain([]uint8) heuristic.Working { return heuristic.Working{} }
