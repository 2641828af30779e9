package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// comparisonPane shows the chosen methods on this board, as a table and as bars.
type comparisonPane struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	table      *widgets.Table
	chart      *widgets.Chart
	note       *widgets.Label
	again, add *widgets.Button
	runs       []study.Run
}

func newComparisonPane(ws *workspace.Workspace) *comparisonPane {
	p := &comparisonPane{ws: ws, chart: widgets.NewChart(nil), note: widgets.NewLabel("", footnote), again: link("", nil)}
	p.add = link("", func() { ws.ToggleMethod(p.chosen()) })
	p.table = widgets.NewTable(func(row int) { ws.Open(p.runs[row].Method) })
	define := explainer("What is b*?", 460, func() []words.Passage { return []words.Passage{words.Branching} })
	p.content = widgets.Column(4, p.table, widgets.Row(0, widgets.Sized(7, 0), widgets.Grow(1, p.note), p.add, define, p.again), widgets.Grow(1, p.chart))
	return p
}

func (p *comparisonPane) refresh() {
	task := p.ws.Comparison()
	stopOrAgain(p.again, p.ws, task, "Run again", p.ws.CompareAgain)
	runs := task.Value
	if runs == nil { // not begun yet
		for _, method := range p.ws.Methods() {
			runs = append(runs, study.Run{Method: method})
		}
	}
	if len(p.runs) != len(runs) || &p.runs[0] != &runs[0] {
		p.runs = runs
		p.chart.SetChart(chart.Costs(runs))
	}

	rows, note := words.ComparisonTable(runs), "Click a row to open that run."
	for i, run := range runs {
		switch {
		case run.Result.Status == "" && run.Err == nil:
			rows[i+1][1] = map[bool]string{true: "running…", false: "stopped"}[task.Running()]
			if task.Running() {
				note = fmt.Sprintf("Each run may take %.0f s.", p.ws.Common().Timeout.Seconds())
			}
		case run.Result.Status == solver.Solved && !run.Result.Optimal:
			note = "*: may not be shortest."
		}
	}
	marked := slices.Index(p.ws.Methods(), p.chosen())
	p.table.Set(rows, marked)
	p.add.SetText("Add " + words.MethodLabel(p.chosen()))
	widgets.SetVisible(marked < 0 && len(runs) < workspace.MostMethods, p.add)
	p.note.SetText(note)
}

// chosen returns the method in the toolbar.
func (p *comparisonPane) chosen() study.Method {
	return study.Method{Algorithm: p.ws.Options().Algorithm, Heuristic: p.ws.Options().Heuristic}
}
