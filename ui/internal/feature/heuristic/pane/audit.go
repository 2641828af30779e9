package pane

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// auditPane plots the inspected heuristic against the truth on every board, and gives its verdicts.
type auditPane struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	title, dominance, absence *widgets.Label
	chart                     *views.Chart
	verdicts                  [2]*widgets.Label
	examples                  [2]*widgets.Button
	report                    fyne.CanvasObject

	query runner.Query[auditOf, audit]
	drawn *[]int
}

type auditOf struct {
	target    model.Puzzle // without a start
	inspected solver.Heuristic
}

// audit has no report until it is done.
type audit struct {
	heuristic.Report
	done float64
}

// target is the puzzle without its start, on which no heuristic depends.
func target(ws *workspace.Workspace) model.Puzzle { return ws.Puzzle().From(model.Board{}) }

func newAuditPane(ws *workspace.Workspace) *auditPane {
	p := &auditPane{
		ws: ws, title: widgets.NewLabel("", widgets.Style{Bold: true, Overflow: widgets.Wrap}),
		dominance: widgets.NewLabel("", widgets.WrappedNote), chart: views.NewChart(nil),
		absence: widgets.NewLabel("", widgets.Style{Size: 16, Role: palette.Muted, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
	}
	report := widgets.Column(2, p.title, widgets.Grow(1, p.chart))
	for i := range p.verdicts {
		p.verdicts[i], p.examples[i] = widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap}),
			widgets.LinkButton("Show one", nil)
		report.Add(widgets.Sized(0, 26, widgets.Row(0, widgets.Grow(1, p.verdicts[i]), p.examples[i])))
	}
	report.Add(p.dominance)
	p.report = report
	p.content = widgets.Sized(0, 0, p.report, widgets.Inset(24, 0, p.absence))
	return p
}

func (p *auditPane) refresh(inspected solver.Heuristic) {
	q, task := auditOf{target(p.ws), inspected}, &p.query
	task.Ask(p.ws.Runner, q, runner.Job[audit]{
		Work: func(ctx context.Context, run runner.Run[audit]) (audit, error) {
			progress := func(done float64) { run.Report(audit{done: done}) }
			report, err := heuristic.Audit(ctx, q.target, q.inspected, progress)
			return audit{report, 1}, err
		},
	})
	ready := task.Done && task.Err == nil
	widgets.SetVisible(ready, p.report)
	widgets.SetVisible(!ready, p.absence)
	widgets.SetVisible(!p.ws.OnStage(), p.dominance) // it names heuristics that a class may not have met
	switch {
	case task.Err != nil:
		p.absence.Set(words.Sentence(task.Err.Error()), palette.Bad, false)
	case !ready:
		p.absence.Set(fmt.Sprintf("Visiting every board… %.0f%%", 100*task.Value.done), palette.Muted, false)
	case p.drawn != &task.Value.Counts[0]:
		p.show(task.Value.Report)
	}
}

func (p *auditPane) show(r heuristic.Report) {
	p.drawn = &r.Counts[0]
	p.title.SetText(fmt.Sprintf("On all %s, mean h is %.2f against a true %.2f.",
		words.Count(r.Boards, "board"), r.MeanH, r.MeanDistance))
	p.chart.SetChart(heuristic.AuditChart(r))
	p.dominance.SetText(heuristic.DominanceSentence(r))
	verdict := func(i int, text string, counterexample model.Board, why func(heuristic.Report) string) {
		holds := counterexample == model.Board{}
		if holds {
			p.verdicts[i].Set("✓ "+text, palette.Good, true)
		} else {
			p.verdicts[i].Set("✗ "+text, palette.Bad, true)
		}
		p.examples[i].OnTapped = func() {
			p.ws.Load(model.Puzzle{Start: counterexample, Goal: r.Goal, Cost: r.Cost})
			p.ws.Tell(why(r))
		}
		widgets.SetVisible(!holds, p.examples[i])
	}
	verdict(0, heuristic.Admissibility(r), r.Over.Board, heuristic.WhyInadmissible)
	verdict(1, heuristic.Consistency(r), r.From.Board, heuristic.WhyInconsistent)
}

func (p *auditPane) exports() []panes.Export {
	if !p.query.Done || p.query.Err != nil {
		return nil
	}
	r := p.query.Value.Report
	title := fmt.Sprintf("%s against the true distance, on all %s.", r.Heuristic.Name(),
		words.Count(r.Boards, "solvable board"))
	verdicts := heuristic.Admissibility(r) + " " + heuristic.Consistency(r)
	return []panes.Export{{
		Label: "The chart",
		Item:  export.Chart("audit", heuristic.AuditChart(r), title, verdicts, words.PuzzleCaption(target(p.ws))),
	}}
}
