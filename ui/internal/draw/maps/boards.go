package maps

import (
	"math"

	"slidewise/model"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// The least and the most room for a tile of a board that stands on the map. Below the least, boards are dots.
const leastPitch, mostPitch = 10, 26

// tilePitch returns the room for a tile if every board were drawn in its place.
func (a *Artist) tilePitch() float64 {
	m := a.Spread.Map
	if m == nil {
		return 0
	}
	unit, size := a.ground.Unit(), m.Puzzle.Start.Size()
	room := min(unit.X*float64(m.Room.X)/float64(size.Cols), unit.Y*float64(m.Room.Y)/float64(size.Rows))
	return math.Floor(min(0.8*room, 12*a.Power, mostPitch))
}

// moves joins each board to its neighbours.
func (a *Artist) moves() {
	m, pen := a.Spread.Map, figure.Pen{Role: palette.Border, Width: 1}
	if a.tilePitch() >= leastPitch {
		pen.Role = palette.Faint
	}
	for dot, place := range m.Places {
		for _, other := range m.Neighbours(atlas.Dot(dot)) {
			if int(other) > dot {
				a.line(place, m.Places[other], pen)
			}
		}
	}
}

func (a *Artist) boards() {
	m, pitch := a.Spread.Map, a.tilePitch()
	for dot, place := range m.Places {
		at := a.ground.At(place)
		if !square(at, 2*pitch).Overlaps(a.ground.Frame) {
			continue
		}
		edge, fill := palette.Faint, palette.Card
		if step, side := a.Spread.ExpandedAt(atlas.Dot(dot)); step > 0 && step <= a.Step {
			edge, fill = figure.SideColours(side)
		}
		a.board(m.Board(atlas.Dot(dot)), at, pitch, edge, fill)
	}
}

func (a *Artist) board(board model.Board, centre figure.Point, pitch float64, edge, fill palette.Role) {
	size := board.Size()
	corner := figure.Point{X: centre.X - pitch*float64(size.Cols)/2, Y: centre.Y - pitch*float64(size.Rows)/2}
	digits := 0.8
	if size.Cells() > 10 {
		digits = 0.6
	}
	a.DrawBoard(board, corner, pitch, figure.BoardStyle{
		Tray: figure.Box{Radius: 4, Fill: fill, Edge: figure.Pen{Role: edge, Width: 1.2}}, Margin: 2,
		TextSize: digits * pitch, Ink: palette.Ink,
	})
}

// Pointed is Map, with a card that shows the board whose dot is under the pointer, if one is.
// The spread must be of the record.
func Pointed(s *atlas.Spread, record *trace.Record, step int, options Options, view, pointer figure.Point) figure.Figure {
	f := Map(s, step, options, view)
	a := newArtist(&f, s, step, options, view)
	reach := max(14, 1.5*a.tilePitch())
	// An expanded board is preferred to the grey ones that it covers.
	var visits atlas.Visits
	found, nearest := -1, reach
	for _, side := range s.Sides {
		if i, distance := a.nearest(side.Until(step).Places, pointer); distance < nearest {
			visits, found, nearest = side, i, distance
		}
	}
	if s.Map == nil {
		if found >= 0 {
			node, place := record.Node(visits.IDs[found]), visits.Places[found]
			if !record.Informed() {
				node.H = math.Floor(float64([...]float32{place.Y, place.X}[node.Side]) + 0.5)
			}
			a.card(place, record.Board(visits.IDs[found]), words.PlottedFacts(int(visits.Steps[found]), node.G, node.H))
		}
		return f
	}
	dot, distance := a.nearest(s.Map.Places, pointer)
	if found >= 0 && nearest <= a.radius+1 {
		dot = int(visits.IDs[found])
	}
	if distance < reach {
		a.card(s.Map.Places[dot], s.Map.Board(atlas.Dot(dot)), words.DotFacts(s, atlas.Dot(dot), step))
	}
	return f
}

func (a *Artist) nearest(places []atlas.Place, to figure.Point) (index int, distance float64) {
	origin, unit, least := a.ground.At(atlas.Place{}), a.ground.Unit(), math.Inf(1)
	for i, place := range places {
		dx, dy := origin.X+float64(place.X)*unit.X-to.X, origin.Y-float64(place.Y)*unit.Y-to.Y
		if squared := dx*dx + dy*dy; squared < least {
			index, least = i, squared
		}
	}
	return index, math.Sqrt(least)
}

// card rings a dot, and sets its board and some facts beside it, on the side that has more room.
func (a *Artist) card(place atlas.Place, board model.Board, facts []string) {
	const pad = 10
	at, frame, cells := a.ground.At(place), a.ground.Frame, board.Size()
	pitch := min(1.7*a.TextSize, 11*a.TextSize/float64(max(cells.Rows, cells.Cols)))
	boardHeight, lineHeight := pitch*float64(cells.Rows), 1.35*a.TextSize
	size := figure.Point{X: max(pitch*float64(cells.Cols), 9*a.TextSize) + 2*pad,
		Y: boardHeight + lineHeight*float64(len(facts)) + 2.5*pad}
	gap := max(18, 2*a.tilePitch())
	corner := figure.Point{X: at.X + gap, Y: max(frame.Min.Y, min(at.Y-size.Y/2, frame.Max.Y-size.Y))}
	if at.X > frame.Centre().X {
		corner.X = at.X - gap - size.X
	}
	rect := figure.Rect{Min: corner, Max: figure.Point{X: corner.X + size.X, Y: corner.Y + size.Y}}

	var uncovered []figure.Text // texts are painted over all boxes
	for _, text := range a.Texts {
		if !square(text.At, text.Size*float64(len(text.Text))/3).Overlaps(rect) {
			uncovered = append(uncovered, text)
		}
	}
	a.Texts = uncovered
	if a.tilePitch() < leastPitch {
		a.Boxes = append(a.Boxes, figure.Box{Rect: square(at, 6), Radius: 6, Fill: palette.Card,
			Edge: figure.Pen{Role: palette.Ink, Width: 2.5}})
	}
	a.Boxes = append(a.Boxes,
		figure.Box{Rect: rect, Radius: 8, Fill: palette.Raised, Edge: figure.Pen{Role: palette.Faint, Width: 1}})
	a.board(board, figure.Point{X: rect.Centre().X, Y: corner.Y + pad + boardHeight/2}, pitch, palette.Border,
		palette.Well)
	for i, fact := range facts {
		a.label(fact, rect.Centre().X, corner.Y+1.8*pad+boardHeight+(float64(i)+0.5)*lineHeight, figure.Centred)
	}
}
