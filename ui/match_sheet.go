package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// mostExplanations is how many fit the smallest window. The simplest come first.
const mostExplanations = 6

// matchSheet answers "Why is my number different?".
type matchSheet struct {
	ws     *workspace.Workspace
	sheets *sheets

	count  *widgets.Field
	find   *widgets.Button
	answer status
	rows   *fyne.Container

	task   workspace.Task[study.Matches]
	wanted int64
}

func newMatchSheet(ws *workspace.Workspace, sheets *sheets) sheet {
	m := &matchSheet{ws: ws, sheets: sheets, answer: newStatus(), rows: widgets.Column(6)}
	m.count, m.find = widgets.NewField("Your node count", m.ask), primaryButton("", m.askOrStop)
	method := ws.MatchMethod()
	prompt := fmt.Sprintf("Type the count that you got from %s on this board. Slidewise tries every counting rule and the usual ways of counting.",
		words.Method(method.Algorithm, method.Heuristic))
	return sheet{
		title: "Why is my number different?", size: fyne.NewSize(760, 0), focus: m.count, refresh: m.refresh, closed: m.task.Stop,
		content: widgets.Column(10, widgets.NewLabel(prompt, paragraph),
			widgets.Row(8, widgets.Sized(220, 0, m.count), widgets.Sized(100, 0, m.find)), m.answer.Label, m.rows),
	}
}

func (m *matchSheet) askOrStop() {
	if !m.task.Running() {
		m.ask()
		return
	}
	m.task.Stop()
	m.answer.say("Stopped.")
	m.ws.OnChange()
}

func (m *matchSheet) ask() {
	m.task.Clear()
	m.rows.RemoveAll()
	var err error
	if m.wanted, err = words.ParseNumber(m.count.Text); err != nil {
		m.answer.fail(err)
	} else {
		m.answer.say("Trying the rules…")
		m.ws.Match(&m.task, m.wanted)
	}
	m.ws.OnChange()
}

func (m *matchSheet) refresh() {
	m.find.SetText(map[bool]string{false: "Explain", true: "Stop"}[m.task.Running()])
	if !m.task.Done {
		return
	}
	matches, err := m.task.Value, m.task.Err
	m.task.Clear()
	if err != nil {
		m.answer.fail(err)
		return
	}
	summary := words.MatchSummary(matches, m.wanted)
	if found := len(matches.Explanations); found > mostExplanations {
		summary += fmt.Sprintf(" These are the simplest %d of %d.", mostExplanations, found)
	}
	m.answer.say(summary)
	for _, e := range matches.Explanations[:min(len(matches.Explanations), mostExplanations)] {
		apply := button("Apply", func() {
			m.sheets.close()
			m.ws.Adopt(e.Options)
		})
		m.rows.Add(well(widgets.Row(12, widgets.Grow(1, widgets.Column(0,
			widgets.NewLabel(words.Number(e.Count)+" "+words.Way(e.Way), widgets.Style{Size: 16, Bold: true, Overflow: widgets.Shrink}),
			widgets.NewLabel("with "+words.MatchChanges(e), footnote))), container.NewCenter(apply))))
	}
}
