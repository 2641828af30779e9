package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// solutionTab gives the answer and its cost: a headline, the counters, and the path or why there is none.
type solutionTab struct {
	ws             *workspace.Workspace
	content, tools fyne.CanvasObject

	headline, remark, method, rules *widgets.Label
	counters                        []*widgets.Label
	notice                          *notice
	moves                           *moveList
	chart                           *pathChart
	path                            fyne.CanvasObject
}

func newSolutionTab(ws *workspace.Workspace, sheets *sheets, clipboard fyne.Clipboard) *solutionTab {
	t := &solutionTab{
		ws:       ws,
		headline: widgets.NewLabel("", widgets.Style{Size: theme.Heading, Bold: true}),
		remark:   widgets.NewLabel("", widgets.Style{Size: 17}),
		method:   widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink}),
		rules:    widgets.NewLabel("", changed),
		notice:   newNotice(ws, sheets),
		moves:    newMoveList(ws, clipboard),
		chart:    newPathChart(ws),
	}
	t.tools = widgets.NewMenuButton("Check my work", func() []*fyne.MenuItem {
		match := fyne.NewMenuItem("Why is my number different?", func() { sheets.show(newMatchSheet(ws, sheets)) })
		match.Disabled = !ws.Puzzle().Solvable()
		return []*fyne.MenuItem{match, fyne.NewMenuItem("Check my moves", func() { sheets.show(verifySheet(ws, sheets)) })}
	})
	cards := widgets.Row(10)
	for _, counter := range words.Counters() {
		value := widgets.NewLabel("", widgets.Style{Size: theme.Figure, Bold: true, Overflow: widgets.Shrink})
		t.counters = append(t.counters, value)
		cards.Add(widgets.Grow(1, counterCard(counter, value)))
	}
	t.path = widgets.Row(24, widgets.Grow(4, t.moves.content), widgets.Grow(5, t.chart.content))
	t.content = widgets.Inset(20, 8, widgets.Column(8,
		widgets.Row(12, t.headline, widgets.Column(0, widgets.Sized(0, 7), widgets.Grow(1, t.remark)),
			widgets.Grow(1, widgets.Column(0, widgets.Sized(0, 8), widgets.Grow(1, t.method)))),
		cards, t.rules,
		widgets.Grow(1, t.notice.content, t.path)))
	return t
}

func counterCard(counter words.Counter, value *widgets.Label) fyne.CanvasObject {
	define := explainer("?", 340, func() []words.Passage { return []words.Passage{{Heading: counter.Name, Text: counter.Definition}} })
	name := widgets.NewLabel(counter.Name, widgets.Style{Role: palette.Muted, Overflow: widgets.Shrink})
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Well, "", 9), widgets.Inset(6, 5, widgets.Row(0,
		widgets.Sized(8, 0), widgets.Grow(1, widgets.Column(0, widgets.Row(0, widgets.Grow(1, name), define), value)))))
}

func (t *solutionTab) refresh() {
	t.refreshHeadline()
	// An unsolvable board is not searched, so its counts are known: all 0.
	known := t.ws.Running() || t.ws.Outcome() != nil && t.ws.Outcome().Checked == nil || !t.ws.Puzzle().Solvable()
	showRules(t.rules, t.ws.Options())
	counts := t.ws.Counts()
	for i, counter := range words.Counters() {
		if known {
			t.counters[i].Set(words.Number(counter.Of(counts)), palette.Ink, true)
		} else {
			t.counters[i].Set("–", palette.Faint, true)
		}
	}
	hasPath := t.ws.Length() > 0
	widgets.SetVisible(hasPath, t.path)
	widgets.SetVisible(!hasPath, t.notice.content)
	if hasPath {
		t.moves.refresh()
		t.chart.refresh()
	} else {
		t.notice.refresh()
	}
}

// showRules says beside the counts how the rules differ from the defaults, if they do.
func showRules(label *widgets.Label, options solver.Options) {
	changes := words.ChangedRules(options)
	label.SetText("Rules changed: " + changes)
	widgets.SetVisible(changes != "", label)
}

func (t *solutionTab) refreshHeadline() {
	headline, remark, role, method := "Not solved yet", "", palette.Good, ""
	switch outcome := t.ws.Outcome(); {
	case outcome != nil && outcome.Checked != nil:
		headline, remark = "Your "+words.Count(len(outcome.Moves), "move"), words.VerdictInBrief(*outcome.Checked)
		if !outcome.Checked.Shortest() {
			role = palette.Second
		}
	case !t.ws.Puzzle().Solvable():
		headline, remark, role = "No solution", "proven by parity, without a search", palette.Bad
	case t.ws.Running():
		headline, method = "Searching…", words.Method(t.ws.Options().Algorithm, t.ws.Options().Heuristic)
	case outcome != nil && outcome.Err == nil:
		headline, remark, role = "Stopped", "no answer yet", palette.Muted
		if outcome.Status == solver.Solved {
			headline, remark, role = words.Count(len(outcome.Moves), "move"), words.HowNearShortest(outcome.Result, outcome.Shortest), palette.Second
		}
		if outcome.Optimal {
			remark, role = "shortest possible", palette.Good
		}
		method = fmt.Sprintf("%s · %s", words.Method(outcome.Algorithm, outcome.Heuristic), words.Duration(outcome.Elapsed))
	}
	t.headline.SetText(headline)
	t.remark.Set(remark, role, false)
	t.method.SetText(method)
}
