package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// counts has the counters of the search at one step.
type counts struct {
	state   *search.State
	content *fyne.Container

	counters      []*widgets.Label
	oneWay, rules *widgets.Label
	oneWayRow     fyne.CanvasObject
}

func newCounts(state *search.State) *counts {
	s := &counts{state: state, content: widgets.Column(0),
		rules: widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Second, Overflow: widgets.Wrap})}
	addRow := func(name string) (row fyne.CanvasObject, value *widgets.Label) {
		value = widgets.NewLabel("", widgets.Style{Size: theme.Small, Bold: true})
		label := widgets.NewLabel(name, widgets.Style{Size: theme.Small, Role: palette.Muted})
		row = widgets.Row(3, widgets.Grow(1, label), value)
		s.content.Add(row)
		return row, value
	}
	for _, counter := range words.Counters() {
		_, value := addRow(counter.Name)
		s.counters = append(s.counters, value)
	}
	s.oneWayRow, s.oneWay = addRow("BFS would expand")
	s.content.Add(s.rules)
	return s
}

func (s *counts) show(frame *trace.Frame) {
	for i, counter := range words.Counters() {
		s.counters[i].SetText(words.Number(counter.Of(frame.Counts)))
	}
	panes.ShowRules(s.rules, frame.Options)
	oneWay, known := s.state.OneWay()
	widgets.SetVisible(known, s.oneWayRow)
	if oneWay.Status == solver.Solved {
		s.oneWay.SetText(words.Number(oneWay.Expanded))
	} else {
		s.oneWay.SetText(words.CompactNumber(int(oneWay.Expanded)) + "+")
	}
}
