package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// closedList lists the nodes that have been expanded, the latest first.
type closedList struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	title *widgets.Label
	list  *widgets.List
	frame *trace.Frame
	nodes []trace.ID
}

func newClosedList(ws *workspace.Workspace, state *search.State) *closedList {
	l := &closedList{ws: ws, state: state, title: widgets.NewLabel("", widgets.Footnote)}
	l.list = widgets.NewList(l.newRow, l.pick)
	heading := widgets.Column(0, widgets.NewLabel(words.ClosedName, listHeading), l.title)
	l.content = widgets.Sized(124, 0, widgets.Column(2, widgets.Inset(2, 0, heading), widgets.Grow(1, l.list)))
	return l
}

func (l *closedList) pick(index int) { toggleSelection(l.state, l.nodes[index]) }

func (l *closedList) show(frame *trace.Frame) {
	widgets.SetVisible(frame.KeepsClosedList(), l.content)
	if !frame.KeepsClosedList() {
		return
	}
	sameStep := frame == l.frame
	l.frame, l.nodes = frame, frame.Closed()
	slices.Reverse(l.nodes)
	l.title.SetText(words.Number(len(l.nodes)) + ", latest first")
	if selected := slices.Index(l.nodes, l.state.Selected()); sameStep {
		l.list.Set(len(l.nodes), selected)
	} else {
		l.list.Restart(len(l.nodes), selected)
	}
}

func (l *closedList) newRow() (fyne.CanvasObject, func(int)) {
	var shown int
	board, order := views.NewThumbnail(56, func() { l.pick(shown) }), widgets.NewLabel("", widgets.Footnote)
	return widgets.Inset(2, 1, widgets.Row(6, board, widgets.Grow(1, order))), func(index int) {
		shown = index
		board.SetBoard(l.frame.Board(l.nodes[index]))
		order.SetText("#" + words.Number(l.frame.Order(l.nodes[index])))
	}
}
