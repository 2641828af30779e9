package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// searchSummary is the whole search at a glance: its pseudocode or its nodes by depth, and its counters at this step.
type searchSummary struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	code          *pseudocode
	overview      *views.FigureView
	swap, lines   *widgets.Button
	byDepth       bool // the overview stands in the place of the pseudocode
	counters      []*widgets.Label
	oneWay, rules *widgets.Label
}

// newSearchSummary returns a summary, which calls resized when it wants more or less room.
func newSearchSummary(ws *workspace.Workspace, state *search.State, resized func()) *searchSummary {
	s := &searchSummary{ws: ws, state: state, code: newPseudocode(13, 3), overview: views.NewFigureView(),
		lines: widgets.TextButton("Line by line", state.ToggleLineByLine)}
	s.swap = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return widgets.MenuOf([]bool{false, true}, s.byDepth, summaryName, func(byDepth bool) {
			s.byDepth = byDepth
			s.show(state.Frame())
			resized()
		})
	})
	columns := [...]*fyne.Container{widgets.Column(0), widgets.Column(0)}
	for i, counter := range words.Counters() {
		value := widgets.NewLabel("",
			widgets.Style{Size: theme.Small, Bold: true, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
		columns[i/2].Add(widgets.Row(3, widgets.NewLabel(counter.Name, widgets.Style{Size: 13, Role: palette.Muted}),
			widgets.Grow(1, value)))
		s.counters = append(s.counters, value)
	}
	s.oneWay = widgets.NewLabel("", widgets.Style{Size: theme.Small, Bold: true, Overflow: widgets.Wrap})
	s.rules = widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Second, Overflow: widgets.Wrap})
	s.content = widgets.Column(4, widgets.Rule(),
		widgets.FixedHeight(28, widgets.Row(3, s.swap, widgets.Grow(1), s.lines)),
		widgets.Sized(0, 100, s.code.content, s.overview),
		widgets.Inset(2, 0, widgets.Column(0,
			widgets.Row(10, widgets.Grow(1, columns[0]), widgets.Grow(1.05, columns[1])), s.oneWay, s.rules)))
	return s
}

func summaryName(byDepth bool) string {
	if byDepth {
		return "Nodes by depth"
	}
	return "Pseudocode"
}

func (s *searchSummary) show(frame *trace.Frame) {
	s.swap.SetText(summaryName(s.byDepth))
	widgets.SetVisible(s.byDepth, s.overview)
	widgets.SetVisible(!s.byDepth, s.code.content)
	if s.byDepth {
		s.overview.Set(func(view figure.Point) figure.Figure { return figure.Overview(frame, view) }, 0)
	} else {
		s.code.show(frame)
	}
	for i, counter := range words.Counters() {
		s.counters[i].SetText(words.Number(counter.Of(frame.Counts)))
	}
	panes.ShowRules(s.rules, frame.Options)
	oneWay, known := s.state.OneWay()
	widgets.SetVisible(known, s.oneWay)
	if oneWay.Status == solver.Solved {
		s.oneWay.SetText("One-way BFS expands " + words.Number(oneWay.Expanded))
	} else {
		s.oneWay.SetText("One-way BFS expands more than " + words.Number(oneWay.Expanded))
	}
}
