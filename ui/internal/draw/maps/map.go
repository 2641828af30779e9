// Package maps lays out a whole search in one picture, and a race of several.
// Like those of package figure, its functions are pure.
package maps

import (
	"math"

	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
)

// Options say how a map is looked at.
type Options struct {
	Lens         figure.Lens
	FutureHidden bool // a plot's axes and dots then tell nothing of later steps
}

// Map draws a search at a step from 0 to its Length, to fill a view.
func Map(s *atlas.Spread, step int, options Options, view figure.Point) figure.Figure {
	f := Empty(view)
	a := newArtist(&f, s, step, options, view)
	a.Draw(step >= s.Length())
	if s.Map != nil {
		f.Anchor = square(a.ground.At(atlas.Place{}), 0) // zooming keeps the base line in view
	}
	return f
}

// Empty is a figure that fills a view, with nothing on it yet.
func Empty(view figure.Point) figure.Figure {
	all := figure.Rect{Max: view}
	return figure.Figure{Drawn: all, Bounds: all, Focus: all, Anchor: all}
}

// Artist draws one search into part of a figure.
type Artist struct {
	*figure.Figure
	Spread   *atlas.Spread
	Step     int
	ground   figure.Ground
	Corner   atlas.Place // of a plot's axes
	TextSize float64
	radius   float64 // of an expanded board's dot
	Power    float64 // of the lens
}

func newArtist(f *figure.Figure, s *atlas.Spread, step int, options Options, view figure.Point) *Artist {
	a := &Artist{Figure: f, Spread: s, Step: step, Corner: s.Corner, TextSize: max(14, min(view.X/55, 19)),
		Power: options.Lens.Power()}
	dots := s.Expansions
	if options.FutureHidden && step < s.Length() {
		dots, a.Corner = step, atlas.Place{}
		for _, side := range s.Sides {
			for _, place := range side.Until(step).Places {
				a.Corner = a.Corner.Max(place)
			}
		}
		a.Corner = atlas.Place{X: roundedUp(a.Corner.X), Y: roundedUp(a.Corner.Y)}
	}
	a.Fit(figure.Rect{Max: view}, 12, dots)
	a.ground = options.Lens.Show(a.ground)
	return a
}

// roundedUp keeps axes that grow with the search from changing at every step.
func roundedUp(value float32) float32 {
	step := tickStep(float64(value), 3)
	return float32((math.Floor(float64(value)/step) + 1) * step)
}

// Fit makes the whole map fill a frame, below some headroom, with dots of a size that suits so many.
func (a *Artist) Fit(frame figure.Rect, headroom float64, dots int) {
	inner := figure.Rect{
		Min: figure.Point{X: frame.Min.X + 2.4*a.TextSize, Y: frame.Min.Y + headroom},
		Max: figure.Point{X: frame.Max.X - 2*a.TextSize, Y: frame.Max.Y - 2.2*a.TextSize},
	}
	if a.Spread.Map != nil && a.Spread.Map.InRows() && frame.Size().Y > 300 {
		inner.Max.Y -= mostPitch // for the boards on the base line, once they are drawn
	}
	inner.Max = figure.Point{X: max(inner.Max.X, inner.Min.X+1), Y: max(inner.Max.Y, inner.Min.Y+1)}
	low, high := figure.Point{X: -0.5, Y: -0.5}, figure.Point{X: float64(a.Corner.X) + 0.5,
		Y: float64(a.Corner.Y) + 0.5}
	m := a.Spread.Map
	if m != nil {
		low.Y, high = 0, figure.Point{X: float64(m.Shortest) + 0.5, Y: float64(m.Height) + 0.5}
	}
	a.ground = figure.GroundOf(frame, inner, low, high)
	switch size := math.Sqrt(inner.Size().X*inner.Size().Y) / 500; {
	case dots <= 100 || m != nil && m.InRows():
		a.radius = max(2, 3.5*size)
	case dots <= 2000:
		a.radius = max(1.4, 1.8*size)
	default:
		a.radius = max(1, 1.1*size)
	}
}

// Draw draws the search at its step, with the solution if that is the closing one.
func (a *Artist) Draw(closing bool) {
	m := a.Spread.Map
	switch {
	case m == nil:
		a.axes()
	case m.InRows() && (a.Power > 1 || a.tilePitch() >= leastPitch): // from afar, the moves would only cloud the dots
		a.moves()
	default:
		a.line(m.Places[0], m.Places[m.Goal], figure.Pen{Role: palette.Faint, Width: 1})
	}
	boards := a.tilePitch() >= leastPitch
	if !boards {
		a.dots()
	}
	if closing {
		a.solution()
	}
	if boards {
		a.boards()
	} else if m != nil {
		a.mark(m.Places[0], palette.Accent)
		a.mark(m.Places[m.Goal], palette.Second)
	}
	if m != nil {
		a.nameEnds()
	}
}

func (a *Artist) cloud(dots []atlas.Place, radius float64, role palette.Role) {
	if len(dots) > 0 {
		a.Clouds = append(a.Clouds,
			figure.Cloud{Ground: a.ground, Dots: dots, Radius: radius * math.Sqrt(a.Power), Role: role})
	}
}

func (a *Artist) dots() {
	switch m := a.Spread.Map; {
	case m == nil:
	case m.InRows():
		a.cloud(m.Places, 0.8*a.radius, palette.Faint)
	default: // as fine as lets the crowded middle shade into the sparse rim
		size := a.ground.Frame.Size()
		a.cloud(m.Places, min(1, 0.3*math.Sqrt(size.X*size.Y/float64(len(m.Places)))), palette.Faint)
	}
	for side, visits := range a.Spread.Sides {
		role, _ := figure.SideColours(solver.Side(side))
		a.cloud(visits.Until(a.Step).Places, a.radius, role)
	}
}

// mostJoined is the longest solution that is still a line to the eye. A longer one is drawn as dots.
const mostJoined = 300

func (a *Artist) solution() {
	path := a.Spread.Solution
	if len(path) > mostJoined {
		a.cloud(path, a.radius, palette.Good)
		return
	}
	for i := 1; i < len(path); i++ {
		a.line(path[i-1], path[i], figure.Pen{Role: palette.Good, Width: 3})
	}
}

func (a *Artist) line(from, to atlas.Place, pen figure.Pen) {
	a.Lines = append(a.Lines, figure.Line{From: a.ground.At(from), To: a.ground.At(to), Pen: pen})
}

func (a *Artist) mark(place atlas.Place, role palette.Role) {
	radius := 0.4 * a.TextSize
	a.Boxes = append(a.Boxes, figure.Box{Rect: square(a.ground.At(place), radius), Radius: radius, Fill: role})
}

func square(centre figure.Point, half float64) figure.Rect {
	return figure.Rect{Min: figure.Point{X: centre.X - half, Y: centre.Y - half},
		Max: figure.Point{X: centre.X + half, Y: centre.Y + half}}
}

func (a *Artist) label(text string, x, y float64, align figure.Align) {
	a.Texts = append(a.Texts,
		figure.Text{At: figure.Point{X: x, Y: y}, Text: text, Size: a.TextSize, Role: palette.Muted, Align: align})
}

func (a *Artist) nameEnds() {
	m, below := a.Spread.Map, 1.2*a.TextSize
	if a.tilePitch() >= leastPitch {
		below += a.tilePitch() * float64(m.Puzzle.Start.Size().Rows) / 2
	}
	start, goal := a.ground.At(m.Places[0]), a.ground.At(m.Places[m.Goal])
	if m.Shortest == 0 {
		a.label("Start and goal", start.X, start.Y+below, figure.Centred)
		return
	}
	a.label("Start", start.X, start.Y+below, figure.Centred)
	a.label("Goal", goal.X, goal.Y+below, figure.Centred)
}
