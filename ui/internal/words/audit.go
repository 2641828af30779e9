package words

import (
	"fmt"

	"slidewise/model"
	"slidewise/ui/internal/course/study"
)

// Admissibility gives the verdict on whether h ever overestimates.
func Admissibility(r study.Report) string {
	if r.Overestimates == 0 {
		return "Admissible: it never overestimates."
	}
	return fmt.Sprintf("Not admissible: it overestimates on %s.", Count(r.Overestimates, "board"))
}

// Consistency gives the verdict on whether h ever falls faster than the moves made.
func Consistency(r study.Report) string {
	if r.InconsistentMoves == 0 {
		return "Consistent: no move lowers h by more than 1."
	}
	return fmt.Sprintf("Not consistent: one move can lower h from %d to %d.", r.From.H, r.To.H)
}

// WhyInadmissible explains the board Over.
func WhyInadmissible(r study.Report) string {
	return fmt.Sprintf("Here h is %d, but the goal is only %s away.", r.Over.H, Count(r.Over.Distance, "move"))
}

// WhyInconsistent explains the board From.
func WhyInconsistent(r study.Report) string {
	tile := r.From.Board.Tile(r.To.Board.Cell(model.Blank))
	return fmt.Sprintf("Here h is %d. Slide tile %d, which is one move, and h falls to %d.", r.From.H, tile, r.To.H)
}

// Overestimate gives the report's board on which h is too high, for a reader who cannot see it.
func Overestimate(r study.Report) string {
	return fmt.Sprintf("%v has h = %d, but takes %s.", r.Over.Board, r.Over.H, Count(r.Over.Distance, "move"))
}

// InconsistentMove gives the report's move over which h falls too far, for a reader who cannot see it.
func InconsistentMove(r study.Report) string {
	return fmt.Sprintf("That move leads from %v to %v.", r.From.Board, r.To.Board)
}
