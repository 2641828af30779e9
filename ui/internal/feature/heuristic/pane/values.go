package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// valuesTable lists some heuristics, each with its h for the big board.
type valuesTable struct {
	*widgets.Table
	heuristics []solver.Heuristic
}

func newValuesTable(inspect func(solver.Heuristic)) *valuesTable {
	v := &valuesTable{}
	v.Table = widgets.NewTable(func(row int) {
		if row < len(v.heuristics) {
			inspect(v.heuristics[row])
		}
	})
	v.ValueRole = palette.H
	return v
}

// newValues sets the heuristics that can overestimate apart, in a table of their own.
func (t *tab) newValues(sheets panes.Sheets) fyne.CanvasObject {
	inspect := func(h solver.Heuristic) { t.inspect(h, sheets) }
	t.values, t.overestimates = newValuesTable(inspect), newValuesTable(inspect)
	t.overestimatesBox = widgets.Grow(4.4, t.overestimates.Table)
	return widgets.Sized(196, 0, widgets.Column(6, widgets.Grow(10, t.values.Table), t.overestimatesBox))
}

func (t *tab) showValues(ownH string) {
	admissible, others := panes.Heuristics(t.ws)
	t.values.heuristics, t.overestimates.heuristics = slices.Concat(admissible,
		[]solver.Heuristic{t.ws.OwnHeuristic()}), others
	t.values.Set(append(t.rows("For this board", admissible), []string{words.MyOwn + "…", ownH}, []string{"True distance", t.askDistance()}),
		slices.Index(t.values.heuristics, t.inspected()))
	widgets.SetVisible(len(others) > 0, t.overestimatesBox)
	t.overestimates.Set(t.rows(words.CanOverestimate, others), slices.Index(others, t.inspected()))
}

func (t *tab) rows(heading string, heuristics []solver.Heuristic) [][]string {
	rows := [][]string{{heading, "h"}}
	for _, heuristic := range heuristics {
		row := []string{heuristic.Name(), noValue}
		if estimator := t.estimators.Value[heuristic]; estimator != nil {
			row[1], _ = t.valueOf(estimator) // only a formula can fail
		} else if heuristic == solver.PDBLarge && panes.LacksLargeTables(t.ws.Puzzle().Goal) {
			row[1] = "not built"
		}
		rows = append(rows, row)
	}
	return rows
}
