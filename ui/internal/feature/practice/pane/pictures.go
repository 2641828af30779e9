package pane

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// pictures are the student's tree, a shelf of the nodes that the question turns on, and the boards that it is about.
type pictures struct {
	content, boardsRoom fyne.CanvasObject

	tree                *views.TreeView
	shelf               *views.PickedFigure
	boards              *views.FigureView
	shelfName           *widgets.Label
	shelfRoom, moreRoom fyne.CanvasObject
	ws                  *workspace.Workspace
	position            int
}

func newPictures(ws *workspace.Workspace, state *practice.State) *pictures {
	pick := func(id trace.ID) {
		if a := state.Attempt(); id != trace.None && !a.Over() && a.Question().Ask == exercise.AskNode {
			state.Answer(exercise.Answer(id))
		}
	}
	p := &pictures{
		ws: ws, tree: views.NewTreeView(), shelf: views.NewPickedFigure(pick), boards: views.NewFigureView(),
		shelfName: widgets.NewLabel("", widgets.Subhead), moreRoom: widgets.Sized(0, 190),
	}
	p.tree.OnPicked, p.tree.OnAimed = pick, func() {}
	p.boardsRoom = widgets.Sized(0, 132, p.boards)
	p.shelfRoom = widgets.Column(0, widgets.Rule(),
		widgets.Inset(12, 4, widgets.Column(0, p.shelfName, widgets.Sized(0, 110, p.moreRoom, p.shelf))))
	p.content = widgets.Column(0, widgets.Grow(1, widgets.Inset(6, 6, p.tree)), p.shelfRoom)
	return p
}

// show marks the node under the cursor, if the choices are nodes.
func (p *pictures) show(a *exercise.Attempt, cursor int) {
	const oneRow = 14
	frame, selected := a.Frame(), trace.None
	if a.Position() != p.position {
		p.position = a.Position()
		p.tree.SetAim(views.Following)
	}
	widgets.SetVisible(!a.Over(), p.shelfRoom, p.boardsRoom)
	if !a.Over() {
		q := a.Question()
		if q.Ask == exercise.AskNode && cursor >= 0 {
			selected = trace.ID(q.Choices()[cursor])
		}
		ids := shelved(q, frame)
		p.shelfName.SetText(practice.ShelfHeading(q))
		widgets.SetVisible(len(ids) > oneRow, p.moreRoom)
		p.shelf.Set(func(view figure.Point) figure.Figure { return figure.Shelf(frame, ids, selected, view) }, 0)
		p.boards.Set(func(view figure.Point) figure.Figure { return figure.SideBySide(boardsOf(q), view) }, 0)
	}
	options := figure.Options{Selected: selected, Named: true, Notation: p.ws.Notation(), FromAfar: p.ws.OnStage()}
	p.tree.Set(func(view figure.Point) figure.Figure { return figure.Search(frame, options, view) }, 0)
}

// shelved returns the nodes that wait, or all that a child must be compared with. A large tree shows only some of them.
func shelved(q exercise.Question, frame *trace.Frame) (ids []trace.ID) {
	choosing := q.Ask == exercise.AskNode || q.Ask == exercise.AskSide
	for side := range frame.Traits.Sides {
		for id := range trace.ID(frame.Nodes()) {
			state := frame.State(id)
			if int(frame.Node(id).Side) == side && (state == trace.Waiting || state == trace.Taken && !choosing) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func boardsOf(q exercise.Question) (boards []figure.Labelled) {
	record := q.Record()
	goal := figure.Labelled{Board: record.Puzzle.Goal, Label: "Goal"}
	switch q.Ask {
	case exercise.AskH:
		return []figure.Labelled{{Board: q.Board(), Label: "The child"}, goal}
	case exercise.AskFate:
		return []figure.Labelled{{Board: q.Board(), Label: fmt.Sprintf("The child, with g = %d", q.Child.G)}}
	case exercise.AskStop:
		for _, q.Child = range record.Children(q.Taken()) {
			boards = append(boards, figure.Labelled{Board: q.Board(), Label: words.TileMoves.Words(q.Board(), q.Child.Move)})
		}
		return boards
	}
	return []figure.Labelled{{Board: record.Puzzle.Start, Label: "Start"}, goal}
}
