package sheets

import (
	"cmp"
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// mostExplanations is how many fit the smallest window. The simplest come first.
const mostExplanations = 6

type matchSheet struct {
	*Sheets
	method solver.Options

	count  *widgets.Field
	find   *widgets.Button
	answer status
	rows   *fyne.Container
	task   runner.Task[study.Matches]
}

// countsPage answers "Why is my number different?", for the chosen search or for A* in place of Automatic.
func (s *Sheets) countsPage() page {
	method := solver.Options{Algorithm: s.ws.Chosen().Algorithm, Heuristic: s.ws.Heuristic(), Weight: s.ws.Chosen().Weight}
	if method.Algorithm == solver.Auto {
		method.Algorithm = solver.AStar
	}
	m := &matchSheet{Sheets: s, method: method.For(method.Algorithm), answer: s.newStatus(), rows: widgets.Column(6)}
	m.count, m.find = widgets.NewField("Your node count", m.ask), widgets.PrimaryButton("", m.askOrStop)
	prompt := fmt.Sprintf("Type the count that you got from %s on this board. Slidewise tries every counting rule and the usual ways of counting.",
		words.Method(m.method.Algorithm, m.method.Heuristic, m.method.Weight))
	return page{
		focus: m.count, refresh: m.refresh, busy: m.task.InProgress, closed: m.task.Clear,
		content: widgets.Column(10, widgets.NewLabel(prompt, widgets.Paragraph),
			widgets.Row(8, widgets.Sized(220, 0, m.count), widgets.Sized(100, 0, m.find)), m.answer.Label, m.rows),
	}
}

func (m *matchSheet) askOrStop() {
	if !m.task.InProgress() {
		m.ask()
		return
	}
	m.task.Clear()
	m.answer.say("Stopped.")
}

func (m *matchSheet) ask() {
	m.task.Clear()
	m.rows.RemoveAll()
	wanted, err := words.ParseNumber(m.count.Text)
	if err != nil {
		m.answer.fail(err)
		return
	}
	puzzle, options := m.ws.Puzzle(), m.method
	m.task.Start(m.ws.Runner, runner.Job[study.Matches]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[study.Matches]) (study.Matches, error) {
			options.MaxMemory = run.Memory
			return study.Match(ctx, puzzle, options, wanted)
		},
		Squeezed: func(matches study.Matches) bool { return matches.CutShort > 0 },
		Done: func(matches study.Matches, err error) {
			if err != nil {
				m.answer.fail(err)
			} else {
				m.list(matches, wanted)
			}
		},
	})
}

func (m *matchSheet) refresh() {
	switch {
	case m.task.Waiting():
		m.answer.say(panes.WaitingForMemory)
	case m.task.InProgress():
		m.answer.say("Trying the rules…")
	}
	if m.task.InProgress() {
		m.find.SetText("Stop")
	} else {
		m.find.SetText("Explain")
	}
}

func (m *matchSheet) list(matches study.Matches, wanted int64) {
	summary := words.MatchSummary(matches, wanted)
	if found := len(matches.Explanations); found > mostExplanations {
		summary += fmt.Sprintf(" These are the simplest %d of %d.", mostExplanations, found)
	}
	m.answer.say(summary)
	for _, e := range matches.Explanations[:min(len(matches.Explanations), mostExplanations)] {
		apply := widgets.TextButton("Apply", func() {
			m.close()
			m.ws.Choose(func(o *solver.Options) {
				*o = solver.Options{Algorithm: e.Options.Algorithm, Heuristic: cmp.Or(e.Options.Heuristic, o.Heuristic), Weight: e.Options.Weight, Rules: e.Options.Rules}
			})
		})
		m.rows.Add(widgets.Well(widgets.Row(12, widgets.Grow(1, widgets.Column(0,
			widgets.NewLabel(words.Number(e.Count)+" "+words.Way(e.Way), widgets.Style{Size: 16, Bold: true, Overflow: widgets.Shrink}),
			widgets.NewLabel("with "+words.MatchChanges(e), widgets.Footnote))), container.NewCenter(apply))))
	}
}
