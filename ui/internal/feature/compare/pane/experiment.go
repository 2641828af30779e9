package pane

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// experimentPane shows the textbook's table and plot: each method's mean cost by solution depth.
type experimentPane struct {
	tab     *tab
	content fyne.CanvasObject

	choice, stop, again *widgets.Button
	note                *widgets.Label
	meter               *widgets.Meter
	table               *widgets.Table
	chart               *views.Chart

	query   runner.Query[experimentOn, compare.Table]
	seed    uint64
	measure compare.Measure
	drawn   drawnMeans
}

type experimentOn struct {
	setting
	goal model.Board
	seed uint64
}

// drawnMeans tells one state of the chart from another.
type drawnMeans struct {
	last    *compare.Mean
	methods int
	measure compare.Measure
}

func newExperimentPane(t *tab) *experimentPane {
	p := &experimentPane{
		tab: t, seed: 1, note: widgets.NewLabel("", widgets.WrappedNote),
		meter: widgets.NewMeter(), table: widgets.NewTable(nil), chart: views.NewChart(nil),
	}
	p.stop = widgets.TextButton("Stop", p.query.Stop)
	p.again = widgets.TextButton("New boards", func() {
		p.seed++
		p.query.Forget()
	})
	p.choice = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		measures := []compare.Measure{compare.NodesGenerated, compare.NodesExpanded, compare.BranchingFactor}
		return widgets.MenuOf(measures, p.measure, compare.MeasureName, func(m compare.Measure) {
			p.measure = m
			t.redraw()
		})
	})
	p.content = widgets.Column(6,
		widgets.FixedHeight(32, widgets.Row(10, p.choice, widgets.Grow(1, p.note), p.meter, p.stop, p.again)),
		widgets.Grow(1, widgets.Row(14, widgets.Grow(1, p.chart), widgets.Sized(440, 0, p.table))))
	return p
}

// ask sets no time limit, since a time would not repeat.
func (p *experimentPane) ask() {
	ws := p.tab.ws
	plan := compare.Plan{
		Goal: ws.Puzzle().Goal, Cost: ws.Puzzle().Cost,
		Methods: p.tab.state.Runnable(), Boards: compare.DefaultBoards, Seed: p.seed,
	}
	p.query.Ask(ws.Runner, experimentOn{p.tab.setting(), plan.Goal, plan.Seed}, runner.Job[compare.Table]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[compare.Table]) (compare.Table, error) {
			plan.Depths, plan.Limits.MaxMemory = compare.EvenDepths(plan.Goal, compare.DefaultDepth), run.Memory
			return compare.Experiment(ctx, plan, run.Report)
		},
		NeedsMoreMemory: func(table compare.Table) bool {
			return slices.ContainsFunc(table.Means, func(m compare.Mean) bool { return m.Stopped == solver.MemoryLimit })
		},
	})
}

func (p *experimentPane) refresh() {
	p.ask()
	table := p.query.Value
	p.choice.SetText(compare.MeasureName(p.measure))
	p.meter.Set(table.Done())
	widgets.SetVisible(p.query.InProgress(), p.meter, p.stop)
	switch {
	case p.query.Err != nil:
		p.note.SetText(words.Sentence(p.query.Err.Error()))
	case p.query.Waiting():
		p.note.SetText(panes.WaitingForMemory)
	default:
		p.note.SetText(fmt.Sprintf("%d random %v boards of each depth, seed %d", compare.DefaultBoards,
			p.tab.ws.Puzzle().Goal.Size(), p.seed))
	}

	rows := compare.ExperimentTable(table, p.measure)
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
		p.chart.SetChart(compare.MeansChart(table, p.measure))
	}
}

func (p *experimentPane) exports() []panes.Export {
	table := p.query.Value
	title := fmt.Sprintf("%s, over %d random boards of each depth (seed %d).", compare.MeasureName(p.measure),
		table.Boards, table.Seed)
	return p.tab.chartAndTable("experiment", compare.MeansChart(table, p.measure), title, table.Rows())
}

// twoLines fits a method's name over a column of numbers. The chart's legend has it in full.
func twoLines(name string) string {
	name = strings.NewReplacer("Bidirectional", "Bidir.", " tiles", "", "Linear conflict", "Linear", "Pairwise conflict", "Pairwise",
		"Manhattan + blank", "+blank", "(", "", ")", "").Replace(name)
	return strings.Replace(name, " ", "\n", 1)
}
