package figure

import (
	"fmt"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
)

// BesideBoard is what stands beside the big board on the stage: the goal, and the latest of the moves played.
// If no moves lead to the goal, it shows the inversions that prove it.
func BesideBoard(puzzle model.Puzzle, played []model.Move, notation words.Notation) Figure {
	const width, height, goalScale, mostMoves = 600, 500, 0.75, 9
	f, goal := Whole(Point{width, height}), Board(puzzle.Goal, "", model.Blank, 0)
	if !puzzle.Solvable() {
		f.inversions("This board", puzzle.Start, Point{0, 24}, width)
		f.inversions("The goal", puzzle.Goal, Point{0, 290}, width)
		return f
	}
	f.Texts = append(f.Texts, Text{Point{170 * goalScale, 100}, "Goal", 26, palette.Ink, Centred, true})
	f.Place(goal, Point{0, 120}, goalScale)
	board, first := puzzle.Start, max(0, len(played)-mostMoves)
	for i, move := range played {
		if board, _ = board.Move(move); i < first {
			continue
		}
		line := Text{Point{290, 140 + 40*float64(i-first)}, fmt.Sprintf("%d.  %s", i+1, notation.Words(board, move)),
			24, palette.Muted, Leading, i == len(played)-1}
		if line.Bold {
			line.Role = palette.Accent
		}
		f.Texts = append(f.Texts, line)
	}
	return f
}

// inversions writes a board's tiles in one row, and joins each pair that is out of order with an arc.
func (f *Figure) inversions(name string, board model.Board, corner Point, width float64) {
	const mostTiles, highestArc, sides = 15, 100, 24
	f.Texts = append(f.Texts, Text{corner, name + ", row by row", 24, palette.Ink, Leading, true},
		Text{Point{corner.X, corner.Y + 195}, words.ParitySum(board), 24, palette.Ink, Leading, false})
	if words.EvenWidth(board) {
		f.Texts[len(f.Texts)-1].Size = 16 // the sum has the blank's row too
	}
	tiles := slices.DeleteFunc(board.Tiles(), func(tile int) bool { return tile == model.Blank })
	if len(tiles) > mostTiles {
		f.Texts[len(f.Texts)-2].Text, f.Texts[len(f.Texts)-1].At.Y = name, corner.Y+40
		return
	}
	pitch, top := min(64, width/float64(len(tiles))), corner.Y+116
	x := func(place float64) float64 { return corner.X + (place+0.5)*pitch }
	for i, tile := range tiles {
		centre := Point{x(float64(i)), top + pitch/2 - 4}
		f.Boxes = append(f.Boxes, Box{Rect: Around(centre, Point{pitch - 8, pitch - 8}), Radius: 6, Fill: palette.Tray})
		f.Texts = append(f.Texts, Text{centre, words.Number(tile), pitch / 2, palette.Ink, Centred, true})
		for j := i + 1; j < len(tiles); j++ {
			radius := float64(j-i) / 2
			on := func(side int) Point {
				sin, cos := math.Sincos(math.Pi * float64(side) / sides)
				return Point{x(float64(i) + radius*(1-cos)), top - sin*highestArc*radius/(radius+1)}
			}
			for side := 0; side < sides && tiles[j] < tile; side++ {
				f.Lines = append(f.Lines, Line{on(side), on(side + 1), Pen{Role: palette.Bad, Width: 2.5}})
			}
		}
	}
}
