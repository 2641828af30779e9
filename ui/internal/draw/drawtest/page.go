// Package drawtest reads back what a PDF or a chart shows, for the tests of the packages that draw them.
package drawtest

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
)

// Point is a place. Its y grows upwards.
type Point struct{ X, Y float64 }

// Text is a line of text, placed by the middle of its baseline.
type Text struct {
	Point
	Text string
	Size float64
}

// Shape is a path that was filled, or else stroked.
type Shape struct {
	Points []Point
	Filled bool
	Colour color.NRGBA
}

// Bounds returns the lower left and upper right corners.
func (s Shape) Bounds() (low, high Point) {
	low, high = s.Points[0], s.Points[0]
	for _, p := range s.Points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Holds reports whether a point is within the shape's bounds.
func (s Shape) Holds(p Point) bool {
	low, high := s.Bounds()
	return low.X <= p.X && p.X <= high.X && low.Y <= p.Y && p.Y <= high.Y
}

// Page is what was drawn, in the order of drawing.
type Page struct {
	Texts    []Text
	Shapes   []Shape
	Pictures int // made of pixels
}

// Text returns all the texts with a space between them, which joins the lines of a paragraph again.
func (p Page) Text() string {
	var lines []string
	for _, text := range p.Texts {
		lines = append(lines, text.Text)
	}
	return strings.Join(lines, " ")
}

// Find returns the first text that is exactly the one given.
func (p Page) Find(text string) (Text, bool) {
	i := slices.IndexFunc(p.Texts, func(t Text) bool { return t.Text == text })
	if i < 0 {
		return Text{}, false
	}
	return p.Texts[i], true
}

// Filled returns the shapes that are filled with a role's colour on paper.
func (p Page) Filled(role palette.Role) []Shape { return p.Painted(palette.Light.Color(role), true) }

// Stroked returns the lines and outlines that have a role's colour on paper.
func (p Page) Stroked(role palette.Role) []Shape { return p.Painted(palette.Light.Color(role), false) }

// Painted returns the filled, or else the stroked, shapes of a colour.
func (p Page) Painted(colour color.NRGBA, filled bool) []Shape {
	return slices.DeleteFunc(slices.Clone(p.Shapes),
		func(s Shape) bool { return s.Colour != colour || s.Filled != filled })
}

// Boards returns the boards of one size, as "1 2/3 0". It reads each from where its numbers stand, as a person would.
func (p Page) Boards(size model.Size) (boards []string) {
	tiles := size.Cells() - 1
	for i := 0; i+tiles <= len(p.Texts); i++ {
		if board, ok := readBoard(p.Texts[i:i+tiles], size); ok {
			boards, i = append(boards, board.String()), i+tiles-1
		}
	}
	return boards
}

func readBoard(numbers []Text, size model.Size) (model.Board, bool) {
	var xs, ys []float64
	for _, number := range numbers {
		xs, ys = append(xs, number.X), append(ys, -number.Y)
	}
	level := func(a, b float64) bool { return math.Abs(a-b) < numbers[0].Size/4 }
	slices.Sort(xs)
	slices.Sort(ys)
	xs, ys = slices.CompactFunc(xs, level), slices.CompactFunc(ys, level)
	if len(xs) != size.Cols || len(ys) != size.Rows {
		return model.Board{}, false
	}
	tiles := make([]int, size.Cells())
	for _, number := range numbers {
		row := slices.IndexFunc(ys, func(y float64) bool { return level(y, -number.Y) })
		col := slices.IndexFunc(xs, func(x float64) bool { return level(x, number.X) })
		tile, err := strconv.Atoi(number.Text)
		if err != nil || row < 0 || col < 0 {
			return model.Board{}, false
		}
		tiles[row*size.Cols+col] = tile
	}
	board, err := model.NewBoard(size, tiles)
	return board, err == nil
}
