package figure

import (
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// Overview shows a frame's nodes by depth: solid where expanded, pale and outlined
// where waiting. Its scale is that of the finished search, so the bars only grow.
func Overview(frame *trace.Frame, view Point) Figure {
	a := artist{Figure: whole(view)}
	columns, tallest := 0, 1
	for side := range frame.Roots() {
		layers := frame.Layers(solver.Side(side))
		columns, tallest = columns+len(layers), max(tallest, slices.Max(layers))
	}
	const top = 2
	floor, pitch := view.Y-lineHeight-2, view.X/float64(columns)
	height := func(count int) float64 {
		if count == 0 {
			return 0
		}
		return max(2, (floor-top)*float64(count)/float64(tallest))
	}
	a.Lines = append(a.Lines, Line{Point{0, floor + 0.5}, Point{view.X, floor + 0.5}, Pen{Role: palette.Faint, Width: 1}})
	for side, layers := range frame.Depths {
		strong, wash := sideRoles(solver.Side(side))
		for depth, layer := range layers {
			left := (float64(depth) + 0.1) * pitch
			if solver.Side(side) == solver.FromGoal {
				left = view.X - left - 0.8*pitch
			}
			bar := func(count int) Rect { return Rect{Point{left, floor - height(count)}, Point{left + 0.8*pitch, floor}} }
			if layer.Waiting > 0 {
				a.Boxes = append(a.Boxes, Box{Rect: bar(layer.Taken + layer.Waiting), Fill: wash, Edge: Pen{Role: strong, Width: 1}})
			}
			if layer.Taken > 0 {
				a.Boxes = append(a.Boxes, Box{Rect: bar(layer.Taken), Fill: strong})
			}
		}
	}

	left, right := "0", words.Number(columns-1)
	if frame.Result.Bidirectional() {
		left, right = "start", "goal"
	}
	y := view.Y - lineHeight/2
	a.text(Point{0, y}, left, noteSize, palette.Muted, Leading, false)
	a.text(Point{view.X / 2, y}, "■ expanded   □ waiting", noteSize, palette.Muted, Centred, false)
	a.text(Point{view.X, y}, right, noteSize, palette.Muted, Trailing, false)
	return a.Figure
}
