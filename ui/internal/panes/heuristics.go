package panes

import (
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// commonHeuristics are those that every course has.
var commonHeuristics = []solver.Heuristic{solver.Manhattan, solver.Misplaced, solver.LinearConflict}

// common lists those of them that are for the puzzle.
func common(ws *workspace.Workspace) []solver.Heuristic {
	unfit := func(h solver.Heuristic) bool { return h.CheckCost(ws.Puzzle().Cost) != nil }
	return slices.DeleteFunc(slices.Clone(commonHeuristics), unfit)
}

// Heuristics lists the built-in ones that are for the puzzle: those that never overestimate, and those that can.
func Heuristics(ws *workspace.Workspace) (admissible, others []solver.Heuristic) {
	for _, h := range solver.Heuristics() {
		switch {
		case !(study.Method{Heuristic: h}).Fits(ws.Puzzle()):
		case h == solver.PDBLarge && !platform.HasLargeTables:
		case h.Admissible():
			admissible = append(admissible, h)
		default:
			others = append(others, h)
		}
	}
	return admissible, others
}

// HeuristicChoices makes the rows of a picker: the common heuristics and the user's own, and under them the rest in groups.
func HeuristicChoices(ws *workspace.Workspace, current solver.Heuristic, choose func(solver.Heuristic)) []widgets.Choice {
	admissible, others := Heuristics(ws)
	group := func(heading string, heuristics []solver.Heuristic) []widgets.Choice {
		choices := widgets.ChoicesOf(heuristics, current, choose)
		for i := range choices {
			choices[i].Group = heading
		}
		return choices
	}
	own := ws.OwnHeuristic()
	rarer := slices.DeleteFunc(admissible, func(h solver.Heuristic) bool { return slices.Contains(commonHeuristics, h) })
	return slices.Concat(group("", common(ws)),
		[]widgets.Choice{{Name: words.MyOwn + "…", Summary: "The formula in the Heuristic tab: " + own.Name(), Current: current == own, Choose: func() { choose(own) }}},
		group("Also admissible", rarer), group(words.CanOverestimate, others))
}
