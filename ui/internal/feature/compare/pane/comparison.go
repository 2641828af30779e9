package pane

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// comparisonPane shows the chosen methods on this board, as a table and as bars.
type comparisonPane struct {
	tab     *tab
	content fyne.CanvasObject

	table            *widgets.Table
	chart            *views.Chart
	note             *widgets.Label
	stop, again, add *widgets.Button

	links fyne.CanvasObject

	query runner.Query[comparisonOf, []compare.Run]
	runs  []compare.Run // those shown
}

type comparisonOf struct {
	setting
	puzzle model.Puzzle
}

func newComparisonPane(t *tab) *comparisonPane {
	p := &comparisonPane{tab: t, chart: views.NewChart(nil), note: widgets.NewLabel("", widgets.WrappedNote)}
	p.stop, p.again = widgets.LinkButton("Stop", p.query.Stop), widgets.LinkButton("Run again", p.query.Forget)
	p.add = widgets.LinkButton("Add the chosen method", func() { t.add(p.chosen()) })
	p.table = widgets.NewTable(func(row int) { p.open(p.runs[row].Method) })
	define := views.Explainer("What is branching?", 460,
		func() []words.Passage { return []words.Passage{compare.AboutBranching} })
	p.links = widgets.Row(0, widgets.Sized(7, 0), widgets.Grow(1, p.note), p.add, define, p.stop, p.again)
	p.content = widgets.Column(4, widgets.Grow(1, p.chart), p.table, p.links)
	return p
}

func (p *comparisonPane) ask() {
	ws, methods := p.tab.ws, p.tab.state.Runnable()
	puzzle := ws.Puzzle()
	p.query.Ask(ws.Runner, comparisonOf{p.tab.setting(), puzzle}, runner.Job[[]compare.Run]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[[]compare.Run]) ([]compare.Run, error) {
			return compare.OnBoard(ctx, puzzle, methods,
				solver.Options{MaxMemory: run.Memory, Timeout: panes.Patience}, run.Report)
		},
		NeedsMoreMemory: func(runs []compare.Run) bool {
			return slices.ContainsFunc(runs, func(r compare.Run) bool { return r.Result.Cause == solver.MemoryLimit })
		},
	})
}

func (p *comparisonPane) refresh() {
	p.ask()
	p.stop.SetEnabled(p.query.InProgress())
	p.again.SetEnabled(!p.query.InProgress())
	runs, cost := p.query.Value, p.tab.ws.Puzzle().Cost
	if runs == nil { // not begun yet
		for _, method := range p.tab.state.Runnable() {
			runs = append(runs, compare.Run{Method: method, Search: method.Options(), Cost: cost})
		}
	}
	if len(p.runs) != len(runs) || &p.runs[0] != &runs[0] {
		p.runs = runs
		p.chart.SetChart(compare.CostsChart(runs))
	}

	rows, note := compare.ComparisonTable(runs), "Click a row to open that run."
	stored := slices.Index(rows[0], "Stored")
	rows[0][stored], rows[0][stored+1] = "In memory", "Branching" // the command line keeps the textbook's names
	for i, run := range runs {
		unfinished := run.Result.Status == "" && run.Err == nil
		switch {
		case p.query.Waiting() && (unfinished || run.Result.Cause == solver.MemoryLimit):
			rows[i+1][1] = "waiting…"
		case unfinished && p.query.InProgress():
			rows[i+1][1], note = "running…", fmt.Sprintf("Each run may take %.0f s.", panes.Patience.Seconds())
		case unfinished || !p.query.Done && !p.query.InProgress() && run.Result.Cause == solver.MemoryLimit:
			rows[i+1][1] = "stopped"
		case run.Err != nil:
			note = words.Sentence(run.Err.Error())
		case run.Result.Status == solver.Solved && !run.Result.Optimal:
			note = "* A " + words.Better(cost) + " solution may exist."
		}
	}
	if p.query.Waiting() {
		note = panes.WaitingForMemory
	}
	marked := slices.Index(p.tab.state.Runnable(), p.chosen())
	if p.tab.ws.OnStage() { // a class compares the moves and the expansions
		last := slices.Index(rows[0], "Expanded")
		for i := range rows {
			rows[i] = rows[i][:last+1]
		}
	}
	widgets.SetVisible(!p.tab.ws.OnStage(), p.links)
	p.table.Set(rows, marked)
	widgets.SetVisible(p.tab.canAdd(p.chosen()), p.add)
	p.note.SetText(note)
}

// chosen returns the method of the other tabs.
func (p *comparisonPane) chosen() study.Method { return study.MethodOf(p.tab.ws.Options()) }

// open solves by a compared method, and shows its solution.
func (p *comparisonPane) open(method study.Method) {
	p.tab.ws.Open(workspace.HomePage)
	p.tab.ws.Use(method)
}

func (p *comparisonPane) exports() []panes.Export {
	title := "Nodes expanded from " + words.AbridgedBoard(p.tab.ws.Puzzle().Start) + "."
	return p.tab.chartAndTable("comparison", compare.CostsChart(p.runs), title, compare.ComparisonRows(p.runs))
}
