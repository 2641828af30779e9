// Package pane is the Solution tab. It gives the answer and its cost: a headline, the counters, and the path or why there is none.
package pane

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	ws             *workspace.Workspace
	state          *solution.State
	content, tools fyne.CanvasObject

	headline, remark, method, rules, advice *widgets.Label
	counters                                []*widgets.Label
	notice                                  *panes.Notice
	moves                                   *moveList
	shorter                                 *shorterRow
	chart                                   *pathChart
	path, others                            fyne.CanvasObject
}

// New returns the tab.
func New(ws *workspace.Workspace, state *solution.State, sheets panes.Sheets, clipboard fyne.Clipboard, links panes.Links) panes.Tab {
	t := &tab{
		ws: ws, state: state,
		headline: widgets.NewLabel("", widgets.Style{Size: theme.Heading, Bold: true}),
		remark:   widgets.NewLabel("", widgets.Style{Size: 17}),
		method:   widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink}),
		rules:    widgets.NewLabel("", widgets.Caution),
		advice:   widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap}),
		notice:   panes.NewNotice(ws, sheets, links),
		moves:    newMoveList(ws, clipboard, links.FollowAlong),
		chart:    newPathChart(ws),
		shorter:  newShorterRow(ws, state),
	}
	t.tools = widgets.TextButton("Check my work", links.CheckWork)
	cards := widgets.Row(10)
	for _, counter := range words.Counters() {
		value := widgets.NewLabel("", widgets.Style{Size: theme.Figure, Bold: true, Overflow: widgets.Shrink})
		t.counters = append(t.counters, value)
		cards.Add(widgets.Grow(1, counterCard(counter, value)))
	}
	t.path = widgets.Row(24, widgets.Grow(4, t.moves.content), widgets.Grow(5, t.chart.content))
	t.others = widgets.Column(0, widgets.Sized(0, 7), widgets.Grow(1, widgets.Row(0,
		widgets.LinkButton("Previous", func() { state.NextSolution(-1) }), widgets.LinkButton("Next", func() { state.NextSolution(1) }))))
	t.content = widgets.Inset(20, 8, widgets.Column(8,
		widgets.Row(12, t.headline, widgets.Column(0, widgets.Sized(0, 7), widgets.Grow(1, t.remark)), t.others,
			widgets.Grow(1, widgets.Column(0, widgets.Sized(0, 8), widgets.Grow(1, t.method)))),
		t.shorter.content, cards, t.rules, t.advice,
		widgets.Grow(1, t.notice.Content, t.path)))
	return panes.Tab{
		Name: "Solution", Pages: []workspace.PageName{workspace.HomePage}, GivesAnswers: true,
		Content: t.content, Tools: t.tools, Refresh: t.refresh, Exports: t.exports,
	}
}

func counterCard(counter words.Counter, value *widgets.Label) fyne.CanvasObject {
	define := views.Explainer("?", 440, counter.Explained)
	name := widgets.NewLabel(counter.Name, widgets.Style{Role: palette.Muted, Overflow: widgets.Shrink})
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Well, "", 9), widgets.Inset(6, 5, widgets.Row(0,
		widgets.Sized(8, 0), widgets.Grow(1, widgets.Column(0, widgets.Row(0, widgets.Grow(1, name), define), value)))))
}

func (t *tab) refresh() {
	t.refreshHeadline()
	t.shorter.refresh()
	// An unsolvable board is not searched, so its counts are known: all 0.
	known := t.ws.Searching() || t.ws.Outcome() != nil && t.ws.Outcome().Checked == nil || !t.ws.Puzzle().Solvable()
	panes.ShowRules(t.rules, t.ws.Options())
	counts := t.ws.Progress().Counts
	for i, counter := range words.Counters() {
		if known {
			t.counters[i].Set(words.Number(counter.Of(counts)), palette.Ink, true)
		} else {
			t.counters[i].Set("–", palette.Faint, true)
		}
	}
	hasPath := t.ws.Player.Length() > 0
	stuck := hasPath && t.ws.Outcome().Stuck()
	if stuck {
		t.advice.SetText("No child of the last board has a lower h. " + words.WhatToTry(t.ws.Outcome().Result))
	}
	widgets.SetVisible(stuck, t.advice)
	widgets.SetVisible(hasPath, t.path)
	widgets.SetVisible(!hasPath, t.notice.Content)
	if hasPath {
		t.moves.refresh()
		t.chart.refresh()
	} else {
		t.notice.Refresh()
	}
}

func (t *tab) refreshHeadline() {
	headline, remark, role, method := "Not solved yet", "", palette.Good, ""
	switch outcome := t.ws.Outcome(); {
	case outcome != nil && outcome.Checked != nil:
		headline, remark = "Your "+words.Count(len(outcome.Moves), "move"), words.VerdictInBrief(*outcome.Checked)
		if !outcome.Checked.Shortest() {
			role = palette.Second
		}
	case !t.ws.Puzzle().Solvable():
		headline, remark, role = "No solution", "proven by parity, without a search", palette.Bad
	case t.ws.Searching():
		headline, method = "Searching…", words.Method(t.ws.Options().Algorithm, t.ws.Options().Heuristic, t.ws.Options().Weight)
	case outcome != nil && outcome.Err == nil:
		headline, remark, role = "Stopped", "no answer yet", palette.Muted
		if t.ws.Options().RanAway(outcome.Result) {
			headline, remark, role = "Ran away", "stopped at a limit", palette.Second
		}
		switch outcome.Cause {
		case solver.Stuck:
			headline, remark, role = "Stuck", "after "+words.Count(len(outcome.Moves), "move")+", short of the goal", palette.Second
		case solver.DepthLimit:
			headline, remark, role = "Cut off", "no solution within "+words.Count(t.ws.Options().Depth(), "move"), palette.Second
		}
		if outcome.Status == solver.Solved {
			headline, remark, role = words.Count(len(outcome.Moves), "move"), words.HowNearShortest(outcome.Result, outcome.Shortest), palette.Second
		}
		if outcome.Optimal {
			remark, role = "shortest possible", palette.Good
		}
		method = fmt.Sprintf("%s · %s", words.Method(outcome.Algorithm, outcome.Heuristic, t.ws.Options().Weight), words.Duration(outcome.Elapsed))
		if outcome.BeganWith != "" {
			method += ", not counting the tables"
		}
	}
	shown, count := t.state.Solutions()
	if count > 1 {
		remark, role = fmt.Sprintf("%s of %s shortest", words.Number(shown), words.Number(count)), palette.Good
	}
	widgets.SetVisible(count > 1, t.others)
	t.headline.SetText(headline)
	t.remark.Set(remark, role, false)
	t.method.SetText(method)
}

func (t *tab) exports() []panes.Export {
	if t.ws.Player.Length() == 0 {
		return nil
	}
	title, picture := solution.PathChart(t.ws.Outcome().Result, t.ws.Outcome().H, t.ws.Outcome().Distances)
	return []panes.Export{{Label: "The chart", Item: export.Chart("chart", picture, append([]string{title}, t.ws.AnswerCaption()...)...)}}
}
