package panes

import (
	"cmp"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// AlgorithmChoices lists the algorithms for a picker: the two main ones and Automatic, and then the rest in
// groups. It leaves out any that cannot take the cost. Weighted A* is a setting of A*, but people look for it by name.
func AlgorithmChoices(cost model.Cost, current solver.Options,
	choose func(change func(*solver.Options))) []widgets.Choice {
	const blind, informed = "Without a heuristic", "With a heuristic"
	var choices []widgets.Choice
	add := func(name, summary, group string, change func(*solver.Options)) {
		choices = append(choices, widgets.Choice{Name: name, Summary: summary, Group: group, Current: name == AlgorithmName(current), Choose: func() {
			choose(change)
		}})
	}
	for _, algorithm := range solver.Algorithms() {
		group := blind
		switch {
		case !(study.Method{Algorithm: algorithm}).Fits(model.Puzzle{Cost: cost}):
			continue
		case algorithm == solver.BidirectionalBFS || algorithm == solver.AStar || algorithm == solver.Auto:
			group = ""
		case algorithm.Informed():
			group = informed
		}
		summary := strings.ReplaceAll(algorithm.Summary(), words.Best(model.UnitCost), words.Best(cost))
		add(algorithm.Name(), summary, group, func(o *solver.Options) {
			o.Algorithm = algorithm
			if algorithm.Weighted() {
				o.Weight = 0
			}
		})
	}
	weighted := "Takes the lowest g + w·h: quicker than A*, but may not be " + words.Best(cost) + "."
	add(words.Algorithm(solver.AStar, usualWeight), weighted, informed, func(o *solver.Options) {
		o.Algorithm = solver.AStar
		if cmp.Or(o.Weight, 1) == 1 {
			o.Weight = usualWeight
		}
	})
	return choices
}

const usualWeight = 2

// AlgorithmName returns the name under which AlgorithmChoices lists a search.
func AlgorithmName(o solver.Options) string {
	return words.Algorithm(o.Algorithm, o.Weight)
}

// NewMethodButton returns the button behind which all methods stand: the algorithms, A*'s common heuristics, what a
// move costs, and the sheet that has the rest.
func NewMethodButton(ws *workspace.Workspace, sheets Sheets, links Links) *widgets.Button {
	return widgets.NewPickerButton(func() []widgets.Choice {
		choices := AlgorithmChoices(ws.Puzzle().Cost, ws.Options(), ws.Choose)
		for _, h := range append(common(ws)[1:], ws.OwnHeuristic()) {
			choices = append(choices, widgets.Choice{
				Name: words.Heuristic(h), Summary: h.Summary(), Group: "A* with another heuristic",
				Choose: func() {
					ws.Choose(func(o *solver.Options) { o.Algorithm, o.Heuristic, o.Weight = solver.AStar, h, 0 })
					if h == ws.OwnHeuristic() {
						links.EditFormula()
					}
				},
			})
		}
		return append(choices, otherCost(ws), widgets.Choice{
			Name: "Heuristic and counting rules…", Summary: "For the chosen algorithm: rarer heuristics, " +
				"move order, ties and duplicates.",
			Choose: sheets.Rules,
		})
	})
}

// otherCost offers the cost that is not in use.
func otherCost(ws *workspace.Workspace) widgets.Choice {
	name, other := "A move costs its tile’s number", model.TileCost
	summary := "Sliding tile 7 costs 7. The map, the race and the databases cannot take costs."
	if ws.Puzzle().Cost == model.TileCost {
		name, other = "Every move costs 1", model.UnitCost
		summary = "The usual puzzle, which the map, the race and the databases need."
	}
	return widgets.Choice{Name: name, Summary: summary, Choose: func() { ws.Editor.SetCost(other) }}
}
