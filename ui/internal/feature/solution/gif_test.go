package solution

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/raster"
	"slidewise/ui/internal/trace/tracetest"
)

func filmOf(t *testing.T, start model.Board, moves []model.Move) *gif.GIF {
	t.Helper()
	data, err := Item(start, moves, "blank").Encode(t.Context(), export.GIF)
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return film
}

// unlikePixels counts those that differ from a picture's by more than a GIF's few colours explain.
func unlikePixels(frame *image.Paletted, picture figure.Figure) (count int) {
	camera := figure.Camera{Centre: picture.Drawn.Centre(), Scale: float64(frame.Rect.Dx()) / picture.Drawn.Size().X}
	want := new(raster.Painter).Paint(&picture, camera, export.Colours, frame.Rect.Size())
	for i, index := range frame.Pix {
		if by := int(frame.Palette[index].(color.RGBA).R) - int(want.Pix[4*i]); by < -24 || by > 24 {
			count++
		}
	}
	return count
}

// pickedOutAt returns the middle of the tile that is picked out.
func pickedOutAt(frame *image.Paletted) image.Point {
	accent := uint8(frame.Palette.Index(export.Colours.Color(palette.Accent)))
	var tile image.Rectangle
	for i, index := range frame.Pix {
		if x, y := i%frame.Stride, i/frame.Stride; index == accent {
			tile = tile.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return tile.Min.Add(tile.Max).Div(2)
}

func TestAGIFSlidesEachTileAndRestsOnEachBoard(t *testing.T) {
	start, moves := tracetest.Puzzle(t, tracetest.Nilsson).Start, tracetest.NilssonsMoves[:3]
	film := filmOf(t, start, moves)
	want := []int{150, 4, 4, 4, 55, 4, 4, 4, 55, 4, 4, 4, 300}
	if !slices.Equal(film.Delay, want) || film.LoopCount != 0 {
		t.Fatalf("the delays are %v, and the loop count is %d", film.Delay, film.LoopCount)
	}
	labels, moved := []string{"Start", "Move 1 of 3", "Move 2 of 3", "Move 3 of 3"}, []int{model.Blank, 6, 8, 2}
	for i, board := range start.Path(moves) {
		if unlike := unlikePixels(film.Image[4*i], figure.Board(board, labels[i], moved[i], 0)); unlike > 0 {
			t.Errorf("%s differs from %v in %d pixels", labels[i], board, unlike)
		}
	}
	for move, way := range []image.Point{{Y: 1}, {Y: 1}, {X: 1}} { // the tile goes against the blank
		for frame := 4*move + 1; frame < 4*move+4; frame++ {
			by := pickedOutAt(film.Image[frame+1]).Sub(pickedOutAt(film.Image[frame]))
			if by.X*way.X+by.Y*way.Y < 10 {
				t.Errorf("after frame %d the tile moves by %v, want it to go towards %v", frame, by, way)
			}
		}
	}
}
