package ui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// experimentPane shows the textbook's table and plot: each method's mean cost by solution depth.
type experimentPane struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	choice, again *widgets.Button
	note          *widgets.Label
	meter         *widgets.Meter
	table         *widgets.Table
	chart         *widgets.Chart

	measure study.Measure
	drawn   drawnMeans
}

// drawnMeans tells one state of the chart from another.
type drawnMeans struct {
	last    *study.Mean
	methods int
	measure study.Measure
}

func newExperimentPane(ws *workspace.Workspace) *experimentPane {
	p := &experimentPane{
		ws: ws, again: button("", nil), note: widgets.NewLabel("", footnote),
		meter: widgets.NewMeter(), table: widgets.NewTable(nil), chart: widgets.NewChart(nil),
	}
	p.choice = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return choices([]study.Measure{study.NodesGenerated, study.NodesExpanded, study.BranchingFactor}, p.measure, words.Measure, func(m study.Measure) {
			p.measure = m
			ws.OnChange()
		})
	})
	p.content = widgets.Column(6,
		widgets.FixedHeight(32, widgets.Row(10, p.choice, widgets.Grow(1, p.note), p.meter, p.again)),
		widgets.Grow(1, widgets.Row(14, widgets.Grow(9, p.table), widgets.Grow(8, p.chart))))
	return p
}

func (p *experimentPane) refresh() {
	task := p.ws.Experiment()
	table := task.Value
	stopOrAgain(p.again, p.ws, task, map[bool]string{true: "New boards", false: "Run again"}[task.Done], p.ws.ExperimentAgain)
	p.choice.SetText(words.Measure(p.measure))
	p.meter.Set(table.Done())
	widgets.SetVisible(task.Running(), p.meter)
	p.note.SetText(fmt.Sprintf("%d random %v boards of each depth, seed %d", study.DefaultBoards, p.ws.Puzzle().Goal.Size(), max(1, table.Seed)))
	if task.Err != nil {
		p.note.SetText(words.Sentence(task.Err.Error()))
	}

	rows := words.ExperimentTable(table, p.measure)
	for i, heading := range rows[0] {
		rows[0][i] = twoLines(heading)
	}
	p.table.Set(rows, -1)
	now := drawnMeans{methods: len(table.Methods), measure: p.measure}
	if n := len(table.Means); n > 0 {
		now.last = &table.Means[n-1]
	}
	if now != p.drawn {
		p.drawn = now
		p.chart.SetChart(chart.Means(table, p.measure))
	}
}

// twoLines fits a method's name over a column of numbers. The chart's legend has it in full.
func twoLines(name string) string {
	name = strings.NewReplacer("Bidirectional", "Bidir.", " tiles", "", "Linear conflict", "Linear", "Pairwise conflict", "Pairwise",
		"Manhattan + blank", "+blank", "(", "", ")", "").Replace(name)
	return strings.Replace(name, " ", "\n", 1)
}
