package pdb

import (
	"slidewise/model"
	"slidewise/solver/internal/heuristic"
)

// Heuristic is the sum over a Set's tables, in whichever view makes it greater.
// A Value's Memo is how far the first view's sum lies above the second's.
type Heuristic struct {
	Tables []*Table
	Views  []View
}

// For prepares tables for a goal that has their Key.
func (s *Set) For(goal model.Board) *Heuristic { return &Heuristic{s.Tables, s.views(goal)} }

// GroupStates returns how each group stands in a view, and the sum of their moves.
func (h *Heuristic) GroupStates(view int, tiles []uint8) (states [MaxGroups]GroupState, sum int32) {
	for g, t := range h.Tables {
		cells, blank, order := h.Views[view].find(uint8(g), tiles)
		states[g] = t.stateMod4(cells, blank, order)
		states[g].Moves = t.exactMoves(states[g], blank)
		sum += states[g].Moves
	}
	return states, sum
}

func (h *Heuristic) valueOf(sums [2]int32) heuristic.Value {
	first, second := sums[0], sums[len(h.Views)-1]
	return heuristic.Value{H: uint16(max(first, second)), Memo: int16(first - second)}
}

func (h *Heuristic) Of(tiles []uint8) heuristic.Value {
	var sums [2]int32
	for view := range h.Views {
		_, sums[view] = h.GroupStates(view, tiles)
	}
	return h.valueOf(sums)
}

func (h *Heuristic) After(before heuristic.Value, tiles []uint8, from, blank uint8) heuristic.Value {
	sums := [2]int32{int32(before.H) + int32(min(0, before.Memo)), int32(before.H) - int32(max(0, before.Memo))}
	for i := range h.Views {
		view := &h.Views[i]
		group := view.Group[tiles[from]]
		t := h.Tables[group]
		state := t.stateMod4(view.find(group, tiles))
		sums[i] += t.after(state, EdgeOf(view.Cell[from], view.Cell[blank])).Moves - state.Moves
	}
	return h.valueOf(sums)
}

func (h *Heuristic) Explain(tiles []uint8) heuristic.Working {
	view := 0
	if h.Of(tiles).Memo < 0 {
		view = 1
	}
	states, _ := h.GroupStates(view, tiles)
	groups := make([]heuristic.Group, len(h.Tables))
	for tile := 1; tile < len(tiles); tile++ {
		g := h.Views[view].Group[tile]
		groups[g].Tiles, groups[g].Moves = append(groups[g].Tiles, tile), int(states[g].Moves)
	}
	return heuristic.Working{Groups: groups}
}
