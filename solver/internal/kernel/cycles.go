package kernel

import (
	"math"

	"slidewise/solver/internal/store"
)

// longestRun is the most moves in a run that is compared with others. Two such runs make a cycle of twice as many.
// Longer runs save few more nodes, and take longer to list.
const longestRun = 10

// cycles is an automaton that reads a path step by step (Taylor and Korf, 1993). It refuses a step that
// completes a run of moves with the same effect as a shorter run, or as an equally short one that is tried
// earlier. The first shortest solution has no such run.
//
// It gives the next state by the state and the step's place among the steps to try.
// A path begins in the state that is its blank's cell.
type cycles [][4]cycleState

type cycleState uint16

const refused cycleState = math.MaxUint16

// noCycles refuses nothing.
var noCycles = make(cycles, MaxCells)

// moveRun is some moves that are the first to have their effect.
type moveRun struct {
	board   uint64 // what they make of a board that has each cell's number in it
	at      blankState
	from    uint8 // the blank's cell before them
	matters bool  // they begin a run that is refused, and no shorter part of which is
	parent  int32
	tail    int32    // the same without the first move
	next    [4]int32 // by move; 0 if refused
}

// listRuns searches breadth-first from every cell at once. The empty runs come first, by cell.
func (s *Search) listRuns() []moveRun {
	var runs []moveRun
	var numbered uint64
	seen := make([]map[uint64]bool, len(s.Start))
	for cell := range uint8(len(s.Start)) {
		numbered |= uint64(cell) << (4 * cell)
	}
	for cell := range uint8(len(s.Start)) {
		runs = append(runs, moveRun{board: numbered, at: blankStateOf(cell, store.NoMove), from: cell, matters: true})
		seen[cell] = map[uint64]bool{}
	}
	for length, first := 0, 0; length < longestRun; length++ {
		for end := len(runs); first < end; first++ {
			r := runs[first]
			for _, step := range s.Steps(r.at.blank(), r.at.last()) {
				tail := int32(step.To)
				if length > 0 {
					tail = runs[r.tail].next[step.Move]
				}
				board := r.board + (r.board>>(4*step.To)&15-uint64(r.from))*shift(step.To, r.at.blank())
				switch {
				case length > 0 && tail == 0: // a shorter part is refused already
				case seen[r.from][board]:
					for i := int32(first); !runs[i].matters; i = runs[i].parent {
						runs[i].matters = true
					}
				default:
					seen[r.from][board], runs[first].next[step.Move] = true, int32(len(runs))
					runs = append(runs, moveRun{
						board: board, at: blankStateOf(step.To, step.Move),
						from: r.from, parent: int32(first), tail: tail,
					})
				}
			}
		}
	}
	return runs
}

// PruneCycles makes the later rounds of Patterns skip paths that an earlier one makes needless.
// They find the same solution by fewer nodes.
func (s *Search) PruneCycles() {
	if s.cycles != nil {
		return
	}
	// A path's state is the longest run that matters with which it ends.
	// A single move always does, since it decides the steps to try.
	runs := s.listRuns()
	states, kept := make([]cycleState, len(runs)), []moveRun{}
	for i, r := range runs {
		states[i] = states[r.tail]
		if r.matters || int(r.parent) < len(s.Start) {
			states[i], kept = cycleState(len(kept)), append(kept, r)
		}
	}
	s.cycles = make(cycles, len(kept))
	for state, r := range kept {
		for i, step := range s.Steps(r.at.blank(), r.at.last()) {
			s.cycles[state][i] = refused
			if next := r.next[step.Move]; next != 0 {
				s.cycles[state][i] = states[next]
			}
		}
	}
}
