package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"

	"slidewise/model"
)

var arrows = map[fyne.KeyName]model.Move{
	fyne.KeyUp: model.Up, fyne.KeyDown: model.Down, fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right,
}

// TakeKeys gives the grid the focus.
func (g *Grid) TakeKeys() { onCanvas(g, func(c fyne.Canvas) { c.Focus(g) }) }

func (g *Grid) FocusGained() {
	g.focused = true
	g.Refresh()
}

func (g *Grid) FocusLost() {
	g.commitTyped()
	g.focused, g.picked, g.typing = false, noCell, false
	g.Refresh()
}

// TypedKey acts on the keys that mean something in the grid's mode, and passes on the rest.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	move, isArrow := arrows[key.Name]
	isEnter := key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter
	board := g.state.Board
	switch {
	case g.state.Mode == Locked && isEnter:
		g.OnTouched()
	case g.state.Mode == Sliding && isArrow: // the arrow is the way that a tile goes
		if cell, ok := board.Size().Neighbour(board.Cell(model.Blank), move.Opposite()); ok {
			g.OnSlide(cell)
		}
	case g.state.Mode != Swapping || isWindowKey(key):
		passKey(g, key)
	case isArrow:
		g.moveCursor(move)
	case isEnter || key.Name == fyne.KeySpace:
		g.confirm(isEnter)
	case key.Name == fyne.KeyBackspace && g.typed != "":
		g.typed = ""
	case key.Name == fyne.KeyDelete:
		g.enterTile(model.Blank)
	case key.Name == fyne.KeyEscape:
		g.typed = ""
		passKey(g, key)
	}
	g.Refresh()
}

func (g *Grid) moveCursor(move model.Move) {
	from := g.cursor
	g.commitTyped()
	g.cursor, g.typing = from, false
	if cell, ok := g.state.Board.Size().Neighbour(from, move); ok {
		g.cursor = cell
	}
}

// confirm ends a number, or else picks the cell under the cursor.
func (g *Grid) confirm(isEnter bool) {
	switch {
	case g.typed != "":
		g.commitTyped()
	case !g.typing:
		g.pick(g.cursor)
	case isEnter: // after a number that was already whole
		g.typing = false
	}
}

// TypedRune builds a tile number, and puts the tile in place once no longer number fits.
func (g *Grid) TypedRune(r rune) {
	if g.state.Mode != Swapping {
		return
	}
	cells := g.state.Board.Size().Cells()
	switch tile, err := strconv.Atoi(g.typed + string(r)); {
	case r == 'x' || r == 'X' || r == '_':
		g.commitTyped()
		g.enterTile(model.Blank)
	case err != nil:
		return
	case tile >= cells:
		g.typed = ""
	case tile == model.Blank || tile*10 >= cells:
		g.enterTile(tile)
	default:
		g.typed = strconv.Itoa(tile)
	}
	g.typing = true
	g.Refresh()
}

func (g *Grid) commitTyped() {
	if tile, err := strconv.Atoi(g.typed); err == nil {
		g.enterTile(tile)
	}
}

// enterTile swaps a tile into the cursor's cell and moves on, so that a whole board can be typed in order.
func (g *Grid) enterTile(tile int) {
	cell := g.cursor
	g.typed, g.picked, g.cursor = "", noCell, (cell+1)%g.state.Board.Size().Cells()
	if from := g.state.Board.Cell(tile); from != cell {
		g.OnSwap(cell, from)
	}
}
