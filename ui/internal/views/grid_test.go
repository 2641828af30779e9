package views

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/model"
	"slidewise/ui/internal/theme"
)

// editor returns a grid on a solved board, which makes the swaps that it asks for.
func editor(t *testing.T, side int) *Grid {
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{Zoom: 1})
	g := NewGrid()
	show := func(board model.Board) { g.Set(GridState{Board: board, Mode: Swapping}, 0) }
	g.OnEdit, g.OnPrompt = show, func(string) {}
	show(model.BlankLast.Board(model.Size{Rows: side, Cols: side}))
	test.NewTempWindow(t, g).Resize(fyne.NewSquareSize(400))
	return g
}

func (g *Grid) centre(cell int) fyne.Position {
	face := &g.parts.tiles[g.state.Board.Tile(cell)].face
	return face.Position().AddXY(face.Size().Width/2, face.Size().Height/2)
}

func (g *Grid) click(cell int) { g.Tapped(&fyne.PointEvent{Position: g.centre(cell)}) }

func (g *Grid) dragTo(cell int, to fyne.Position) {
	from := g.centre(cell)
	g.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: to}, Dragged: fyne.NewDelta(to.X-from.X, to.Y-from.Y)})
	g.DragEnd()
}

func (g *Grid) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		g.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestWaysToEdit(t *testing.T) {
	for name, c := range map[string]struct {
		side int
		act  func(*Grid)
		want string
	}{
		"two clicks":       {3, func(g *Grid) { g.click(0); g.click(8) }, "0 2 3/4 5 6/7 8 1"},
		"a change of mind": {3, func(g *Grid) { g.click(0); g.click(0); g.click(8) }, "1 2 3/4 5 6/7 8 0"},
		"a drag":           {3, func(g *Grid) { g.dragTo(1, g.centre(5)) }, "1 6 3/4 5 2/7 8 0"},
		"a drag outside":   {3, func(g *Grid) { g.dragTo(1, fyne.NewPos(-50, 20)) }, "1 2 3/4 5 6/7 8 0"},
		"a wobbly click":   {3, func(g *Grid) { g.dragTo(0, g.centre(0).AddXY(3, 3)); g.click(1) }, "2 1 3/4 5 6/7 8 0"},
		"keys":             {3, func(g *Grid) { g.press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyLeft, fyne.KeyReturn) }, "4 2 3/1 5 6/7 8 0"},
	} {
		t.Run(name, func(t *testing.T) {
			g := editor(t, c.side)
			c.act(g)
			if got := g.State().Board.String(); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestOnlyASwappingGridSwaps(t *testing.T) {
	g, slid, touched := editor(t, 3), -1, 0
	board := g.State().Board
	g.OnSlide, g.OnTouched = func(cell int) { slid = cell }, func() { touched++ }
	g.Set(GridState{Board: board, Mode: Locked}, 0)
	g.dragTo(0, g.centre(1))
	g.TypedRune('5')
	g.Set(GridState{Board: board, Mode: Sliding}, 0)
	g.press(fyne.KeyRight)
	if g.State().Board != board || touched != 1 || slid != 7 {
		t.Errorf("%v, touched %d times, slid cell %d", g.State().Board, touched, slid)
	}
}
