package play

import (
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/study"
)

func TestAWinIsSetAgainstTheBestSolutionKnown(t *testing.T) {
	for want, got := range map[string]string{
		"You took 9 moves.":                                                  Win(model.UnitCost, 9, study.Unknown, false),
		"You took 9 moves, the fewest possible.":                             Win(model.UnitCost, 9, 9, true),
		"You took 9 moves, which is 2 more than the fewest.":                 Win(model.UnitCost, 9, 7, true),
		"You took 9 moves, and beat the best solution that Slidewise found.": Win(model.UnitCost, 9, 11, false),
		"You took 9 moves. The best solution that Slidewise found has 9.":    Win(model.UnitCost, 9, 9, false),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
