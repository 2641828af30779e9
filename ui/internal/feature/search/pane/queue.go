package pane

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// queue lines up the nodes that wait, with the next at its head. On request it lists the expanded ones in their place.
// A search that holds nothing but its path shows that.
type queue struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	choice       *widgets.Button
	title, order *widgets.Label // the title stands in for the choice where there is only one list
	list         *widgets.List
	wantsClosed  bool
	frame        *trace.Frame
	nodes        []trace.ID
}

func newQueue(ws *workspace.Workspace, state *search.State) *queue {
	q := &queue{ws: ws, state: state, order: widgets.NewLabel("", widgets.WrappedNote),
		title: widgets.NewLabel("", widgets.Style{Bold: true, Overflow: widgets.Wrap})}
	q.choice = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return widgets.MenuOf([]bool{false, true}, q.wantsClosed, listName, func(closed bool) {
			q.wantsClosed, q.frame = closed, nil
			q.show(state.Frame())
			widgets.Reflow(q.content)
		})
	})
	q.list = widgets.NewList(q.newRow, q.pick)
	q.content = widgets.Column(4, widgets.FixedHeight(30, widgets.Sized(0, 0, q.choice, q.title)), q.order,
		widgets.Grow(1, widgets.NewSurface(palette.Well, "", 9), widgets.Inset(3, 3, q.list)))
	return q
}

func listName(closed bool) string {
	if closed {
		return words.ClosedName
	}
	return words.FrontierName
}

func (q *queue) pick(index int) {
	if q.nodes[index] != q.state.Selected() {
		q.state.Select(q.nodes[index])
	} else {
		q.state.Select(trace.None)
	}
}

func (q *queue) show(frame *trace.Frame) {
	sameStep, closed := frame == q.frame, q.wantsClosed && frame.KeepsClosedList()
	q.frame, q.nodes = frame, frame.Frontier
	title, order := listName(closed), words.FrontierOrder(frame)
	switch {
	case frame.PathOnly():
		q.nodes, title, order = frame.Path(frame.CurrentNode()), words.PathTitle(frame), "back to the start"
		slices.Reverse(q.nodes)
	case closed:
		q.nodes, order = frame.Closed(), "latest first"
		slices.Reverse(q.nodes)
	}
	q.choice.SetText(title)
	q.title.SetText(title)
	widgets.SetVisible(frame.KeepsClosedList(), q.choice)
	widgets.SetVisible(!frame.KeepsClosedList(), q.title)
	q.order.SetText(words.Count(len(q.nodes), "board") + ", " + order)
	if selected := slices.Index(q.nodes, q.state.Selected()); sameStep {
		q.list.Set(len(q.nodes), selected)
	} else {
		q.list.Restart(len(q.nodes), selected)
	}
}

func (q *queue) newRow() (fyne.CanvasObject, func(int)) {
	var shown int
	board, head := views.NewGrowingThumbnail(func() { q.pick(shown) }), widgets.NewSurface("", "", 7)
	board.SetBoard(q.ws.Puzzle().Start) // the list takes the height of its rows from a fresh one
	key := widgets.NewLabel("", widgets.Style{Bold: true, Role: palette.InkTerms})
	detail := widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.MutedTerms})
	place := widgets.NewLabel("", widgets.Style{Size: theme.Small})
	texts := widgets.Sized(120, 0, widgets.Column(0, widgets.Grow(1), place, key, detail, widgets.Grow(1)))
	row := widgets.Sized(0, 0, head, widgets.Inset(4, 3, widgets.Row(8, board, texts)))
	return row, func(index int) {
		shown = index
		id := q.nodes[index]
		board.SetBoard(q.frame.Board(id))
		first, second := q.values(id)
		key.SetText(first)
		detail.SetText(second)
		head.SetEdge("")
		switch f := q.frame; {
		case id == f.Next():
			place.Set("← next", palette.Accent, true)
			head.SetEdge(palette.Accent)
		case f.Expanded(id):
			place.Set("expansion "+words.Number(f.Order(id)), palette.Muted, false)
		case f.WillBeSkipped(id):
			place.Set("to be skipped", palette.Muted, false)
		case f.FutureHidden || f.PathOnly():
			place.SetText("")
		default:
			place.Set(ordinal(index+1)+" in line", palette.Muted, false)
		}
	}
}

func ordinal(n int) string {
	ending := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		ending = [...]string{"st", "nd", "rd"}[last-1]
	}
	return words.Number(n) + ending
}

// values returns what gives a node its place, and a line more about it.
func (q *queue) values(id trace.ID) (key, detail string) {
	f, node := q.frame, q.frame.Node(id)
	switch {
	case f.TwoSided():
		detail = words.Side(node.Side)
	case node.Parent == trace.None:
		detail = "The start"
	default:
		detail = q.ws.Notation().Words(f.Board(id), node.Move)
	}
	switch {
	case f.StopsAtBound():
		return fmt.Sprintf("Priority %g", node.Priority), fmt.Sprintf("%s, h %g", words.SideAndLayer(node), node.H)
	case f.Traits.Family == solver.ClimbingFamily:
		return fmt.Sprintf("h = %g", node.H), detail
	case f.Informed():
		return fmt.Sprintf("%s = %g", words.PriorityName(f.Traits), node.Priority),
			fmt.Sprintf("g %d, h %g", node.G, node.H)
	case f.Traits.Frontier == solver.QueueFrontier:
		return fmt.Sprintf("Layer %d", node.Depth), detail
	}
	return "g = " + words.Number(node.G), detail
}
