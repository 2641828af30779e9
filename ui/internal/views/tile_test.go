package views

import (
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/disintegration/imaging"

	"slidewise/model"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/theme"
)

// pictureGrid returns a grid, and a white picture whose top left ninth is black.
func pictureGrid(t testing.TB) (*Grid, *picture.Picture) {
	path := filepath.Join(t.TempDir(), "picture.png")
	pixels := imaging.Paste(imaging.New(90, 90, color.White), imaging.New(30, 30, color.Black), image.Point{})
	if err := imaging.Save(pixels, path); err != nil {
		t.Fatal(err)
	}
	p, err := picture.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	test.NewTempApp(t).Settings().SetTheme(theme.Theme{Zoom: 1})
	g := NewGrid()
	test.NewTempWindow(t, g).Resize(fyne.NewSquareSize(900))
	return g, p
}

func TestATileShowsThePieceAtItsPlaceInTheGoal(t *testing.T) {
	g, p := pictureGrid(t)
	board := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	for _, goal := range []model.Board{board, board.Swap(0, 4)} {
		g.Set(GridState{Board: board, Goal: goal, Picture: p}, 0)
		for tile := 1; tile < 9; tile++ {
			red, _, _, _ := g.parts.tiles[tile].piece.Image.At(200, 200).RGBA()
			if (red == 0) != (tile == goal.Tile(0)) {
				t.Errorf("with the goal %v, tile %d has the wrong piece", goal, tile)
			}
		}
	}
}

func BenchmarkStepWithAPicture(b *testing.B) {
	g, p := pictureGrid(b)
	goal := model.BlankLast.Board(model.Size{Rows: 10, Cols: 10})
	board := goal
	for b.Loop() {
		board = board.Swap(98, 99)
		g.Set(GridState{Board: board, Goal: goal, Picture: p}, 0)
	}
}
