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
	g.prompt()
	g.Refresh()
}

func (g *Grid) FocusLost() {
	g.focused, g.picked = false, noCell
	g.prompt()
	g.Refresh()
}

// TypedKey acts on the keys that mean something in the grid's mode, and passes on the rest.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	move, isArrow := arrows[key.Name]
	board := g.state.Board
	switch {
	case g.state.Mode == Locked && widgets.IsEnter(key):
		g.OnTouched()
	case g.state.Mode == Sliding && isArrow:
		cell, _ := CellToSlide(board, key.Name)
		g.OnSlide(cell)
	case g.state.Mode != Swapping || widgets.IsWindowKey(key):
		widgets.PassKey(g, key)
	case isArrow:
		if cell, ok := board.Size().Neighbour(g.cursor, move); ok {
			g.cursor = cell
		}
	case widgets.IsEnter(key):
		g.pick(g.cursor)
	case key.Name == fyne.KeyEscape:
		widgets.PassKey(g, key)
	}
	g.Refresh()
}

// TypedRune hands on a tile, which begins a whole new board wherever the cursor is.
func (g *Grid) TypedRune(r rune) {
	if g.state.Mode == Swapping && strings.ContainsRune("0123456789xX_", r) {
		g.OnType(string(r))
	}
}

// prompt says what the keys do while the grid has them.
func (g *Grid) prompt() {
	if g.focused && g.state.Mode == Swapping {
		g.OnPrompt("To swap two tiles, click or press Enter on each. Or type a whole board. Esc leaves.")
	} else {
		g.OnPrompt("")
	}
}
