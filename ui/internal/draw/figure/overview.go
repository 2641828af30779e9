package figure

import (
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// mostBars is how many fit. A deeper search has several depths to a bar.
const mostBars = 90

// Overview shows a frame's nodes by depth: solid where expanded, pale and outlined
// where not. Its scale is that of the finished search, so the bars only grow, unless the future is hidden.
func Overview(frame *trace.Frame, view Point) Figure {
	a := artist{Figure: Whole(view)}
	depths := len(frame.Depths[solver.FromStart]) + len(frame.Depths[solver.FromGoal])
	perBar := (depths + mostBars - 1) / mostBars
	var bars [2][]trace.Layer
	tallest := 1
	for side, layers := range frame.Depths {
		bars[side] = trace.BinLayers(layers, perBar)
		for bin := range slices.Chunk(frame.Layers(solver.Side(side)), perBar) {
			finalSize := 0
			for _, nodes := range bin {
				finalSize += len(nodes)
			}
			tallest = max(tallest, finalSize)
		}
	}

	const top = 2
	floor, pitch := view.Y-lineHeight-2, view.X/float64(len(bars[0])+len(bars[1]))
	a.Lines = append(a.Lines,
		Line{Point{0, floor + 0.5}, Point{view.X, floor + 0.5}, Pen{Role: palette.Faint, Width: 1}})
	for side, layers := range bars {
		strong, wash := SideColours(solver.Side(side))
		for i, layer := range layers {
			left := (float64(i) + 0.1) * pitch
			if solver.Side(side) == solver.FromGoal {
				left = view.X - left - 0.8*pitch
			}
			bar := func(count int) Rect {
				return Rect{Point{left, floor - max(2, (floor-top)*float64(count)/float64(tallest))},
					Point{left + 0.8*pitch, floor}}
			}
			if layer.Waiting > 0 {
				a.Boxes = append(a.Boxes,
					Box{Rect: bar(layer.Taken + layer.Waiting), Fill: wash, Edge: Pen{Role: strong, Width: 1}})
			}
			if layer.Taken > 0 {
				a.Boxes = append(a.Boxes, Box{Rect: bar(layer.Taken), Fill: strong})
			}
		}
	}

	left, key, right := "0", "", words.CompactNumber(depths-1)
	if frame.TwoSided() {
		left, right = "from the start", "from the goal"
	} else {
		key = "■ expanded  □ " + words.Unexpanded(frame.Traits)
	}
	y := view.Y - lineHeight/2
	a.text(Point{0, y}, left, noteSize, palette.Muted, Leading, false)
	a.text(Point{view.X / 2, y}, key, noteSize, palette.Muted, Centred, false)
	a.text(Point{view.X, y}, right, noteSize, palette.Muted, Trailing, false)
	return a.Figure
}
