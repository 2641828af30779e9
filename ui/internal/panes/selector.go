package panes

import (
	"cmp"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// AlgorithmChoices lists the algorithms for a picker: the two main ones and Automatic, and then the rest in
// groups. Uniform cost and weighted A* are settings of A*, but people look for them by name.
func AlgorithmChoices(current solver.Options, choose func(change func(*solver.Options))) []widgets.Choice {
	const blind, informed = "Without a heuristic", "With a heuristic"
	var choices []widgets.Choice
	add := func(name, summary, group string, change func(*solver.Options)) {
		choices = append(choices, widgets.Choice{Name: name, Summary: summary, Group: group, Current: name == AlgorithmName(current), Choose: func() {
			choose(func(o *solver.Options) {
				if isUniformCost(*o) {
					o.Heuristic = solver.Manhattan
				}
				change(o)
			})
		}})
	}
	for _, algorithm := range solver.Algorithms() {
		group := blind
		switch {
		case algorithm == solver.BidirectionalBFS || algorithm == solver.AStar || algorithm == solver.Auto:
			group = ""
		case algorithm.Informed():
			group = informed
		}
		add(algorithm.Name(), algorithm.Summary(), group, func(o *solver.Options) {
			o.Algorithm = algorithm
			if algorithm.Weighted() {
				o.Weight = 0
			}
		})
	}
	add(uniformCost, "Takes the lowest g. It is A* with an h that is always 0.", blind, func(o *solver.Options) {
		o.Algorithm, o.Heuristic, o.Weight = solver.AStar, solver.Zero, 0
	})
	add(words.Algorithm(solver.AStar, usualWeight), "Takes the lowest g + w·h: quicker than A*, but may not be shortest.", informed, func(o *solver.Options) {
		o.Algorithm = solver.AStar
		if cmp.Or(o.Weight, 1) == 1 {
			o.Weight = usualWeight
		}
	})
	return choices
}

const uniformCost, usualWeight = "Uniform cost", 2

func isUniformCost(o solver.Options) bool {
	return o.Algorithm == solver.AStar && o.Heuristic == solver.Zero
}

// AlgorithmName returns the name under which AlgorithmChoices lists a search.
func AlgorithmName(o solver.Options) string {
	if isUniformCost(o) {
		return uniformCost
	}
	return words.Algorithm(o.Algorithm, o.Weight)
}

// NewMethodButton returns the button behind which all methods stand: the algorithms, A*'s common heuristics, and the
// sheet that has the rest.
func NewMethodButton(ws *workspace.Workspace, sheets Sheets, links Links) *widgets.Button {
	return widgets.NewPickerButton(func() []widgets.Choice {
		choices := AlgorithmChoices(ws.Options(), ws.Choose)
		for _, h := range append(slices.Clip(commonHeuristics[1:]), ws.OwnHeuristic()) {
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
		return append(choices, widgets.Choice{
			Name: "Heuristic and counting rules…", Summary: "For the chosen algorithm: rarer heuristics, move order, ties and duplicates.",
			Choose: sheets.Rules,
		})
	})
}
