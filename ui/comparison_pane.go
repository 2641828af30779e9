package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/chart"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// comparisonPane shows the chosen methods on this board, as a table and as bars.
type comparisonPane struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	table *widgets.Table
	chart *widgets.Chart
	note  *widgets.Label
	again *widgets.Button
	runs  []study.Run
}

func newComparisonPane(ws *workspace.Workspace) *comparisonPane {
	p := &comparisonPane{ws: ws, chart: widgets.NewChart(nil), note: widgets.NewLabel("", footnote), again: link("", nil)}
	p.table = widgets.NewTable(func(row int) { ws.Open(p.runs[row].Method) })
	define := explainer("What is b*?", 460, func() []words.Passage { return []words.Passage{words.Branching} })
	p.content = widgets.Column(4, p.table, widgets.Row(0, widgets.Sized(7, 0), widgets.Grow(1, p.note), define, p.again), widgets.Grow(1, p.chart))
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

	rows, note := study.ComparisonTable(runs), "Click a row to open its search."
	for i, run := range runs {
		switch {
		case run.Result.Status == "" && run.Err == nil:
			rows[i+1][1] = map[bool]string{true: "running…", false: "stopped"}[task.Running()]
		case run.Result.Status == solver.Solved && !run.Result.Optimal:
			note = "Click a row to open its search. *: may not be shortest."
		}
	}
	options := p.ws.Options()
	p.table.Set(rows, slices.Index(p.ws.Methods(), study.Method{Algorithm: options.Algorithm, Heuristic: options.Heuristic}))
	p.note.SetText(note)
}
