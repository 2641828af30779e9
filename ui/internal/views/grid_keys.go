package views

import (
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/widgets"
)

var arrows = map[fyne.KeyName]model.Move{
	fyne.KeyUp: model.Up, fyne.KeyDown: model.Down, fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right,
}

// CellToSlide returns the cell whose tile an arrow key slides that way, or the blank's if there is none.
func CellToSlide(board model.Board, key fyne.KeyName) (cell int, isArrow bool) {
	way, isArrow := arrows[key]
	if cell, ok := board.Size().Neighbour(board.Cell(model.Blank), way.Opposite()); ok {
		return cell, isArrow
	}
	return board.Cell(model.Blank), isArrow
}

// TakeKeys gives the grid the focus.
func (g *Grid) TakeKeys() { widgets.OnCanvas(g, func(c fyne.Canvas) { c.Focus(g) }) }

func (g *Grid) FocusGained() {
	g.focused = true
	g.prompt("")
	g.Refresh()
}

func (g *Grid) FocusLost() {
	g.focused, g.picked = false, noCell
	if g.draft.keys != "" {
		widgets.CommitIfLeft(g, func() {
			g.commitDraft()
			g.Refresh()
		})
	}
	g.prompt("")
	g.Refresh()
}

// TypedKey acts on the keys that mean something in the grid's mode, and passes on the rest.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	move, isArrow := arrows[key.Name]
	board, typing := g.state.Board, g.draft.keys != ""
	switch {
	case g.state.Mode == Locked && widgets.IsEnter(key):
		g.OnTouched()
	case g.state.Mode == Sliding && isArrow:
		cell, _ := CellToSlide(board, key.Name)
		g.OnSlide(cell)
	case g.state.Mode != Swapping || widgets.IsWindowKey(key):
		g.commitDraft()
		widgets.PassKey(g, key)
	case isArrow:
		g.commitDraft()
		g.prompt("")
		if cell, ok := board.Size().Neighbour(g.cursor, move); ok {
			g.cursor = cell
		}
	case widgets.IsEnter(key) && typing:
		g.finishTyping()
	case widgets.IsEnter(key):
		g.pick(g.cursor)
	case key.Name == fyne.KeyBackspace && typing:
		keys := strings.TrimRight(g.draft.keys, " ")
		g.retype(keys[:max(0, len(keys)-1)])
	case key.Name == fyne.KeyDelete:
		g.TypedRune('x')
	case key.Name == fyne.KeyEscape:
		g.draft = draft{}
		widgets.PassKey(g, key)
	}
	g.Refresh()
}
