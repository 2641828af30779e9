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
}

func newCounts(state *search.State) *counts {
	s := &counts{state: state, content: widgets.Column(0), oneWay: widgets.NewLabel("", widgets.WrappedNote),
		rules: widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Second, Overflow: widgets.Wrap})}
	for _, counter := range words.Counters() {
		name := widgets.NewLabel(counter.Name, widgets.Style{Size: theme.Small, Role: palette.Muted})
		value := widgets.NewLabel("", widgets.Style{Size: theme.Small, Bold: true})
		s.content.Add(widgets.Row(3, widgets.Grow(1, name), value))
		s.counters = append(s.counters, value)
	}
	s.content.Add(s.oneWay)
	s.content.Add(s.rules)
	return s
}

func (s *counts) show(frame *trace.Frame) {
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
