package pane

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/check"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// mostCauses is how many fit the smallest window.
const mostCauses = 3

const tryingRules = "Trying the rules, the simplest first…"

func (m *matcher) refresh() {
	report, running := m.task.Value, m.task.InProgress()
	widgets.SetVisible(running, m.meter)
	m.meter.Set(float64(report.Tried) / float64(max(1, report.Planned)))
	if running {
		m.check.SetText("Stop")
	} else {
		m.check.SetText("Check")
	}
	switch {
	case m.task.Waiting():
		m.answer.say(panes.WaitingForMemory)
	case running && !report.Impossible():
		m.answer.say(tryingRules)
	case m.task.Err != nil:
		m.answer.fail(m.task.Err)
	case m.task.Done || report.Impossible():
		m.answer.judge(report.Grade(), check.MatchVerdict(report, m.method))
	case m.answer.reason.Text() == tryingRules || m.answer.reason.Text() == panes.WaitingForMemory:
		m.answer.say(fmt.Sprintf("Stopped after %s.", words.Count(report.Tried, "search")))
	}
	switch {
	case len(report.Trace) > 0 && report.Trace[0] != m.ws.Puzzle().Start:
		m.note.Say(fmt.Sprintf("Your trace starts from %s, which is not the board in the window, so it is checked from there.", report.Trace[0]))
	case len(report.Counts) > 0 && !m.task.Done && !report.Impossible(): // the range is known long before the verdict
		m.note.Say(check.CorrectRange(report, m.method))
	default:
		m.note.Say("")
	}
	m.list(report)
}

func (m *matcher) list(report check.Report) {
	causes := report.Causes[:min(len(report.Causes), mostCauses)]
	strays := m.task.Done && len(report.Trace) > 0 &&
		(report.Fault != nil || len(causes) == 0 && !report.Mixed && report.Grade() != study.Correct)
	text := fmt.Sprint(strays, report.Usual.Agrees)
	for _, c := range causes {
		text += check.CauseStanding(c) + check.CauseChanges(c) + check.CauseCounting(c) + c.Puzzle.Start.String()
	}
	if text == m.listed {
		return
	}
	m.listed = text
	m.rows.RemoveAll()
	if strays {
		m.rows.Add(widgets.Row(0, m.stepButton(report)))
	}
	for i, c := range causes {
		m.rows.Add(m.causeRow(c, causes[:i]))
	}
}

// stepButton goes to the step at which the trace leaves the last correct search that has followed it.
func (m *matcher) stepButton(report check.Report) *widgets.Button {
	step := report.Usual.Steps + 1
	text := fmt.Sprintf("Show step %s in the Search tab", words.Number(report.Usual.Agrees+1))
	if report.Fault != nil && report.Fault.Step > report.Usual.Agrees+1 {
		step += report.Fault.Step - report.Usual.Agrees - 1
		text = fmt.Sprintf("Show step %s of the most similar correct search", words.Number(report.Fault.Step))
	}
	return widgets.TextButton(text, func() {
		m.apply(report.Usual.Search)
		m.watchSearch()
		m.ws.Player.Seek(step)
	})
}

func (m *matcher) causeRow(c check.Cause, above []check.Cause) fyne.CanvasObject {
	note := widgets.Footnote
	note.Overflow = widgets.Wrap
	text := widgets.Column(0, widgets.NewLabel(check.CauseChanges(c), widgets.Style{Size: 15, Bold: true, Overflow: widgets.Shrink}))
	for _, line := range []string{check.CauseCounting(c), check.CauseProgram(c, above)} {
		if line != "" {
			text.Add(widgets.NewLabel(line, note))
		}
	}
	standing := widgets.NewLabel(check.CauseStanding(c), widgets.Quiet)
	if c.Likely && c.Mistake() {
		standing.Set(standing.Text(), palette.Bad, true)
	} else if c.Likely { // green is for the verdict alone
		standing.Set(standing.Text(), palette.Ink, true)
	}
	apply := widgets.TextButton("Apply", func() { m.apply(c.Search) })
	return widgets.Well(widgets.Row(12, widgets.Grow(1, text), container.NewCenter(standing), container.NewCenter(apply)))
}

// apply closes the sheet, and runs a search in the window.
func (m *matcher) apply(search check.Search) {
	m.Close()
	if search.Puzzle != m.ws.Puzzle() {
		m.ws.Editor.SetPuzzle(search.Puzzle)
	}
	chosen := search.Options
	m.ws.Choose(func(o *solver.Options) {
		*o = solver.Options{
			Algorithm: chosen.Algorithm, Heuristic: cmp.Or(chosen.Heuristic, o.Heuristic), DepthLimit: o.DepthLimit,
			Weight: chosen.Weight, Rules: chosen.Rules,
		}
	})
}
