package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// stage is what stands round the picture on a projector:
// pseudocode, goal and counts at its left, and the lists below it.
type stage struct {
	ws          *workspace.Workspace
	state       *search.State
	left, below fyne.CanvasObject

	code                             *pseudocode
	goal                             *views.FigureView
	lists                            *views.PickedFigure
	expanded, generated, held, place *widgets.Label
}

func newStage(ws *workspace.Workspace, state *search.State) *stage {
	name := func(text string) *widgets.Label {
		return widgets.NewLabel(text, widgets.Style{Size: 16, Role: palette.Muted})
	}
	value := func() *widgets.Label {
		return widgets.NewLabel("",
			widgets.Style{Size: 17, Bold: true, Align: fyne.TextAlignTrailing})
	}
	count := func(name, value *widgets.Label) fyne.CanvasObject {
		return widgets.Grow(1, widgets.Row(6, name, widgets.Grow(1, value)))
	}
	s := &stage{
		ws: ws, state: state, code: newPseudocode(16,
			6), goal: views.NewFigureView(), lists: views.NewPickedFigure(state.Select),
		expanded: value(), generated: value(), held: value(), place: name(""),
	}
	counts := widgets.Column(0, count(name("Expanded"), s.expanded), count(name("Generated"), s.generated),
		count(s.place, s.held))
	facts := widgets.Column(2, name("Goal"), widgets.Row(22, widgets.Sized(74, 74, s.goal), widgets.Grow(1, counts)))
	s.left = widgets.Sized(328, 0, widgets.Column(8, widgets.Sized(0, 250, s.code.content), widgets.Inset(8, 0, facts)))
	s.below = widgets.Column(3, widgets.Rule(), widgets.Inset(5, 0, widgets.Sized(0, 102, s.lists)))
	return s
}

func (s *stage) show(frame *trace.Frame) {
	selected, lettered := s.state.Selected(), s.ws.Page() == search.TablePage
	s.code.show(frame)
	s.goal.Set(func(view figure.Point) figure.Figure { return figure.PlainBoard(frame.Puzzle.Goal, view) }, 0)
	s.lists.Set(func(view figure.Point) figure.Figure { return figure.Lists(frame, selected, lettered, view) }, 0)
	s.expanded.SetText(words.Number(frame.Counts.Expanded))
	s.generated.SetText(words.Number(frame.Counts.Generated))
	if frame.PathOnly() {
		s.place.SetText("On the path")
		s.held.SetText(words.Number(frame.Node(frame.CurrentNode()).G + 1))
	} else {
		s.place.SetText("In the frontier")
		s.held.SetText(words.Number(len(frame.Frontier)))
	}
}
