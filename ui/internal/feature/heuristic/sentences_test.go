package heuristic

import (
	"testing"

	"slidewise/ui/internal/trace/tracetest"
)

func TestCounterexamplesAreToldWithTheirOwnNumbers(t *testing.T) {
	sample := func(board string, h float64, distance int) Sample {
		return Sample{Board: tracetest.Puzzle(t, [2]string{board, "last"}).Start, H: h, Distance: distance}
	}
	r := Report{
		Overestimates: 7, Over: sample("0 2/1 3", 4, 2),
		InconsistentMoves: 9, From: sample("1 2/0 3", 2.5, 1), To: sample("1 2/3 0", 0, 0),
	}
	for want, got := range map[string]string{
		"Not admissible: it overestimates on 7 boards.":                     Admissibility(r),
		"Here h is 4, but the goal is only 2 moves away.":                   WhyInadmissible(r),
		"0 2/1 3 has h = 4, but takes 2 moves.":                             Overestimate(r),
		"Not consistent: one move can lower h from 2.5 to 0.":               Consistency(r),
		"Here h is 2.5. Slide tile 3, which is one move, and h falls to 0.": WhyInconsistent(r),
		"That move leads from 1 2/0 3 to 1 2/3 0.":                          InconsistentMove(r),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
