package search

import (
	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// searchSummary is the whole search at a glance: its nodes by depth, and its counters at this step.
type searchSummary struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	overview      *widgets.FigureView
	counters      []*widgets.Label
	oneWay, rules *widgets.Label
}

func newSearchSummary(ws *workspace.Workspace) *searchSummary {
	s := &searchSummary{ws: ws, overview: widgets.NewFigureView()}
	rows := widgets.Column(0)
	for _, counter := range words.Counters() {
		value := widgets.NewLabel("", widgets.Style{Bold: true, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
		rows.Add(widgets.Row(6, widgets.NewLabel(counter.Name, widgets.Quiet), widgets.Grow(1, value)))
		s.counters = append(s.counters, value)
	}
	s.oneWay = widgets.NewLabel("", widgets.Style{Size: theme.Small, Bold: true, Overflow: widgets.Wrap})
	s.rules = widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Second, Overflow: widgets.Wrap})
	rows.Add(s.oneWay)
	rows.Add(s.rules)
	s.content = widgets.Column(4, widgets.Rule(), widgets.Inset(4, 0, widgets.Column(2,
		widgets.NewLabel("Nodes by depth", widgets.Subhead), widgets.Sized(0, 62, s.overview), rows)))
	return s
}

func (s *searchSummary) show(frame *trace.Frame) {
	s.overview.Set(func(view figure.Point) figure.Figure { return figure.Overview(frame, view) }, 0)
	for i, counter := range words.Counters() {
		s.counters[i].SetText(words.Number(counter.Of(frame.Counts)))
	}
	panes.ShowRules(s.rules, frame.Options)
	widgets.SetVisible(frame.TwoSided() && !frame.FutureHidden, s.oneWay)
	if oneWay := s.ws.OneWay(); oneWay.Status == solver.Solved {
		s.oneWay.SetText("One-way BFS expands " + words.Number(oneWay.Expanded))
	} else {
		s.oneWay.SetText("One-way BFS expands more than " + words.Number(oneWay.Expanded))
	}
}
