package pane

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

var listHeading = widgets.Style{Size: 13, Bold: true, Role: palette.Muted, Overflow: widgets.Shrink}

// frontierList lists the nodes that wait, or the current path of a search that holds nothing else.
type frontierList struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	title, order *widgets.Label
	list         *widgets.List
	frame        *trace.Frame
	nodes        []trace.ID
}

func newFrontierList(ws *workspace.Workspace, state *search.State) *frontierList {
	l := &frontierList{ws: ws, state: state, title: widgets.NewLabel("", listHeading),
		order: widgets.NewLabel("", widgets.Footnote)}
	l.list = widgets.NewList(l.newRow, l.pick)
	l.content = widgets.Column(2, widgets.Inset(4, 0, widgets.Column(0, l.title, l.order)), widgets.Grow(1, l.list))
	return l
}

func (l *frontierList) pick(index int) { toggleSelection(l.state, l.nodes[index]) }

func toggleSelection(state *search.State, id trace.ID) {
	if id != state.Selected() {
		state.Select(id)
	} else {
		state.Select(trace.None)
	}
}

func (l *frontierList) show(frame *trace.Frame) {
	sameStep := frame == l.frame
	l.frame, l.nodes = frame, frame.Frontier
	title, order := words.FrontierName, words.FrontierOrder(frame)
	if frame.PathOnly() {
		l.nodes = frame.Path(frame.CurrentNode())
		slices.Reverse(l.nodes)
		title, order = words.PathTitle(frame), "back to the start"
	}
	l.title.SetText(title)
	l.order.SetText(words.Number(len(l.nodes)) + ", " + order)
	if selected := slices.Index(l.nodes, l.state.Selected()); sameStep {
		l.list.Set(len(l.nodes), selected)
	} else {
		l.list.Restart(len(l.nodes), selected)
	}
}

func (l *frontierList) newRow() (fyne.CanvasObject, func(int)) {
	var shown int
	board := views.NewThumbnail(56, func() { l.pick(shown) })
	key, detail := widgets.NewLabel("", widgets.Style{Bold: true, Overflow: widgets.Shrink}), widgets.NewLabel("",
		widgets.Footnote)
	next := widgets.NewLabel("", widgets.Style{Size: 13, Role: palette.Accent, Bold: true})
	row := widgets.Inset(4, 1, widgets.Row(6, board,
		widgets.Grow(1, widgets.Column(0, widgets.Grow(1), key, detail, next, widgets.Grow(1)))))
	return row, func(index int) {
		shown = index
		id := l.nodes[index]
		node := l.frame.Node(id)
		board.SetBoard(l.frame.Board(id))
		switch {
		case l.frame.StopsAtBound():
			key.SetText(fmt.Sprintf("Priority %g", node.Priority))
			detail.SetText(fmt.Sprintf("%s: g %d, h %g", [...]string{"Start", "Goal"}[node.Side], node.G, node.H))
		case l.frame.Traits.Family == solver.ClimbingFamily:
			key.SetText(fmt.Sprintf("h = %g", node.H))
			detail.SetText(origin(l.frame, node))
		case l.frame.Informed():
			key.SetText(fmt.Sprintf("%s = %g", words.PriorityName(l.frame.Traits), node.Priority))
			detail.SetText(fmt.Sprintf("g %d, h %g", node.G, node.H))
		case l.frame.Traits.Frontier == solver.QueueFrontier:
			key.SetText(fmt.Sprintf("Layer %d", node.G))
			detail.SetText(origin(l.frame, node))
		default:
			key.SetText("g = " + words.Number(node.G))
			detail.SetText(origin(l.frame, node))
		}
		switch {
		case id == l.frame.Next():
			next.SetText("next")
		case l.frame.WillBeSkipped(id):
			next.SetText("skip")
		default:
			next.SetText("")
		}
		widgets.SetVisible(next.Text() != "", next)
	}
}

// origin gives a node's side where there are two, and otherwise its last move.
func origin(frame *trace.Frame, node trace.Node) string {
	switch {
	case frame.TwoSided():
		return words.Side(node.Side)
	case node.Parent == trace.None:
		return "The start"
	}
	return "Blank " + node.Move.String()
}
