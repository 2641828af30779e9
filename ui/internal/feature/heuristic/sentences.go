package heuristic

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// Admissibility gives the verdict on whether h ever overestimates.
func Admissibility(r Report) string {
	if r.Overestimates == 0 {
		return "Admissible: it never overestimates."
	}
	return fmt.Sprintf("Not admissible: it overestimates on %s.", words.Count(r.Overestimates, "board"))
}

// Consistency gives the verdict on whether h ever falls by more than a move costs.
func Consistency(r Report) string {
	switch {
	case r.InconsistentMoves == 0 && r.Cost == model.TileCost:
		return "Consistent: no move lowers h by more than it costs."
	case r.InconsistentMoves == 0:
		return "Consistent: no move lowers h by more than 1."
	case r.Cost == model.TileCost:
		return fmt.Sprintf("Not consistent: a move that costs %d can lower h from %g to %g.",
			r.Cost.Between(r.From.Board, r.To.Board), r.From.H, r.To.H)
	}
	return fmt.Sprintf("Not consistent: one move can lower h from %g to %g.", r.From.H, r.To.H)
}

// WhyInadmissible explains the board Over.
func WhyInadmissible(r Report) string {
	if r.Cost == model.TileCost {
		return fmt.Sprintf("Here h is %g, but the cheapest path costs only %d.", r.Over.H, r.Over.Distance)
	}
	return fmt.Sprintf("Here h is %g, but the goal is only %s away.", r.Over.H, words.Count(r.Over.Distance, "move"))
}

// WhyInconsistent explains the board From.
func WhyInconsistent(r Report) string {
	tile := r.From.Board.Tile(r.To.Board.Cell(model.Blank))
	price := "is one move"
	if r.Cost == model.TileCost {
		price = "costs " + words.Number(tile)
	}
	return fmt.Sprintf("Here h is %g. Slide tile %d, which %s, and h falls to %g.", r.From.H, tile, price, r.To.H)
}

// Overestimate gives the report's board on which h is too high, for a reader who cannot see it.
func Overestimate(r Report) string {
	if r.Cost == model.TileCost {
		return fmt.Sprintf("%v has h = %g, but costs %d.", r.Over.Board, r.Over.H, r.Over.Distance)
	}
	return fmt.Sprintf("%v has h = %g, but takes %s.", r.Over.Board, r.Over.H, words.Count(r.Over.Distance, "move"))
}

// InconsistentMove gives the report's move over which h falls too far, for a reader who cannot see it.
func InconsistentMove(r Report) string {
	return fmt.Sprintf("That move leads from %v to %v.", r.From.Board, r.To.Board)
}

// DominanceSentence says how h stands to the built-in admissible heuristics.
// Only one that is admissible itself is said to dominate.
func DominanceSentence(r Report) string {
	var sentences []string
	add := func(format string, heuristics []solver.Heuristic) {
		var names []string
		for _, h := range heuristics {
			names = append(names, h.Name())
		}
		if names != nil {
			sentences = append(sentences, fmt.Sprintf(format, english.WordSeries(names, "and")))
		}
	}
	add("It equals %s on every board.", r.Equals)
	if r.Overestimates == 0 {
		add("It dominates %s.", r.Dominates)
	} else {
		add("It is never below %s.", r.Dominates)
	}
	add("It is dominated by %s.", r.DominatedBy)
	if sentences == nil {
		return "It neither dominates a built-in heuristic nor is dominated by one."
	}
	return strings.Join(sentences, " ")
}

// WayHome works out the Manhattan distance of the tile in a cell of the start.
func WayHome(puzzle model.Puzzle, cell int) string {
	tile, cols := puzzle.Start.Tile(cell), puzzle.Start.Size().Cols
	name := "Tile " + words.Number(tile)
	if tile == model.Blank {
		name = "The blank"
	}
	home := puzzle.Goal.Cell(tile)
	across, down := home%cols-cell%cols, home/cols-cell/cols
	across = max(across, -across)
	way, moves := fmt.Sprintf("%d across", across), across+max(down, -down)
	switch {
	case home == cell:
		return name + " is at home, so it adds 0."
	case down < 0:
		way += fmt.Sprintf(" and %d up", -down)
	case down > 0:
		way += fmt.Sprintf(" and %d down", down)
	}
	if puzzle.Cost == model.TileCost {
		return fmt.Sprintf("%s must go %s, so it adds %d × %d = %d.", name, way, moves, tile, moves*tile)
	}
	return fmt.Sprintf("%s must go %s, so it adds %d.", name, way, moves)
}

// FormulaNames is the short guide to a formula's language.
func FormulaNames(cost model.Cost) string {
	named := "linear_conflict"
	if cost == model.TileCost {
		named = "misplaced, which count costs"
	}
	return "Use tiles, blank, and heuristics such as manhattan or " + named +
		". A tile has .number, .row, .col, .home_row, .home_col, .dx and .dy."
}

// Reopening explains the board that comes with the inconsistent formula.
const Reopening = "At expansion 59, A* finds a shorter path to the board of expansion 26, and reopens it. " +
	"If it never reopened, it would take 14 moves and not 12."

// AuditTable is a report as the command line prints it: rows of a label and a text.
func AuditTable(r Report) [][]string {
	name, isFormula := r.Heuristic.Formula()
	if !isFormula {
		name = r.Heuristic.Name()
	}
	table := [][]string{
		{"Heuristic", name}, {"Goal", r.Goal.String()}, {"Boards", words.Number(r.Boards)},
		{"Mean h", fmt.Sprintf("%.2f", r.MeanH)}, {"Mean distance", fmt.Sprintf("%.2f", r.MeanDistance)},
		{"Verdict", Admissibility(r)},
	}
	if r.Cost == model.TileCost {
		table = slices.Insert(table, 2, []string{"Cost", words.TileCosts})
	}
	if r.Overestimates > 0 {
		table = append(table, []string{"", Overestimate(r)})
	}
	table = append(table, []string{"", Consistency(r)})
	if r.InconsistentMoves > 0 {
		table = append(table, []string{"", InconsistentMove(r)})
	}
	return append(table, []string{"", DominanceSentence(r)})
}
