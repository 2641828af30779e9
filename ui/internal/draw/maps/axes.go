package maps

import (
	"math"

	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
)

// tickStep returns the least of 1, 2, 5, 10, 20… that cuts a span into no more than so many parts.
func tickStep(span, parts float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, step := range []float64{power, 2 * power, 5 * power} {
			if span <= step*max(1, parts) {
				return step
			}
		}
	}
}

// axes numbers g along the bottom of a plot, and h up its left side.
func (a *Artist) axes() {
	frame, size, pen := a.ground.Frame, a.TextSize, figure.Pen{Role: palette.Faint, Width: 1}
	left, bottom := frame.Min.X+2.4*size, frame.Max.Y-2.2*size
	far := a.ground.At(atlas.Place{X: a.Corner.X + 0.5, Y: a.Corner.Y + 0.5})
	right, top := min(far.X, frame.Max.X-2*size), max(far.Y, frame.Min.Y+12)
	origin, unit := figure.Point{X: left, Y: bottom}, a.ground.Unit()
	a.Lines = append(a.Lines, figure.Line{From: origin, To: figure.Point{X: right, Y: bottom}, Pen: pen},
		figure.Line{From: origin, To: figure.Point{X: left, Y: top}, Pen: pen})
	a.label("g", right+0.8*size, bottom, figure.Centred)
	a.label("h", left-0.5*size, top, figure.Trailing)

	step := tickStep(4*size/unit.X, 1)
	for g := max(0, math.Ceil(a.ground.Low.X/step)*step); g < a.ground.High.X; g += step {
		if x := a.ground.At(atlas.Place{X: float32(g)}).X; x >= left && x <= right {
			a.label(words.CompactNumber(int(g)), x, bottom+size, figure.Centred)
		}
	}
	step = tickStep(2*size/unit.Y, 1)
	for h := max(0, math.Ceil(a.ground.Low.Y/step)*step); h < a.ground.High.Y; h += step {
		if y := a.ground.At(atlas.Place{Y: float32(h)}).Y; y >= top+1.2*size && y <= bottom {
			a.label(words.CompactNumber(int(h)), left-0.5*size, y, figure.Trailing)
		}
	}
}
