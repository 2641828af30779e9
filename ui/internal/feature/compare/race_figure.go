package compare

import (
	"gonum.org/v1/plot/vg"

	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/maps"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/words"
)

// RaceFigure draws a race after so many expansions, to fill a view: a legend, the lanes, and what they have shown so far.
func RaceFigure(race *Race, step int, view figure.Point) figure.Figure {
	f := maps.Empty(view)
	size := max(14, min(view.X/62, 22))
	pitch := 1.4 * size
	const head, buttonRoom = 39, 110 // the window has a button at the end of the legend's row
	legend := raceLegend(race)
	f.Texts = append(f.Texts, figure.Text{
		At: figure.Point{X: size / 2, Y: head/2 - 2}, Text: legend,
		Size: shrunk(legend, 0.9*size, false, view.X-buttonRoom), Role: palette.Muted,
	})

	// Each finding keeps the same room from first to last, so that the lanes stand still.
	final, findingSize := raceFindings(race, race.Length()), size
	for _, finding := range final {
		findingSize = min(findingSize, shrunk(finding+" more than", size, false, view.X-size))
	}
	perFinding := 1
	if findingSize < 0.85*size {
		perFinding, findingSize = 2, size
	}
	foot := view.Y - float64(len(final)*perFinding)*pitch
	y := foot + pitch/2
	for _, finding := range raceFindings(race, step) {
		texts := []string{finding}
		if perFinding > 1 {
			texts = wrapped(finding, findingSize, view.X-size)
		}
		for _, text := range texts {
			f.Texts = append(f.Texts, figure.Text{At: figure.Point{X: size / 2, Y: y}, Text: text, Size: findingSize, Role: palette.Ink})
			y += pitch
		}
	}
	lanes(&f, race, step, figure.Rect{Min: figure.Point{Y: head}, Max: figure.Point{X: view.X, Y: foot - 6}}, size)
	return f
}

func width(text string, size float64, bold bool) float64 {
	face := typeface.Cache().Lookup(typeface.Font(size, bold), vg.Length(size))
	return face.Width(text).Points()
}

// shrunk returns the size, up to the one given, at which a text fits a room.
func shrunk(text string, size float64, bold bool, room float64) float64 {
	return min(size, 0.97*size*room/width(text, size, bold))
}

func wrapped(text string, size, room float64) []string {
	return typeface.Wrap(text, room, func(line string) float64 { return width(line, size, false) })
}

// lanes draws them two abreast, all to one scale.
func lanes(f *figure.Figure, race *Race, step int, room figure.Rect, size float64) {
	cols, rows := min(len(race.Lanes), 2), (len(race.Lanes)+1)/2
	cell := figure.Point{X: room.Size().X / float64(cols), Y: room.Size().Y / float64(rows)}
	rule := func(from, to figure.Point) {
		f.Boxes = append(f.Boxes,
			figure.Box{Rect: figure.Rect{Min: from, Max: figure.Point{X: to.X + 1, Y: to.Y + 1}}, Fill: palette.Border})
	}
	for row := range rows + 1 {
		y := room.Min.Y + float64(row)*cell.Y
		rule(figure.Point{Y: y}, figure.Point{X: room.Max.X - 1, Y: y})
	}
	if cols > 1 {
		rule(figure.Point{X: cell.X, Y: room.Min.Y}, figure.Point{X: cell.X, Y: room.Max.Y})
	}
	var corner atlas.Place
	for _, lane := range race.Lanes {
		if lane.Spread != nil {
			corner = corner.Max(lane.Spread.Corner)
		}
	}
	for i, lane := range race.Lanes {
		left, top := float64(i%cols)*cell.X, room.Min.Y+float64(i/cols)*cell.Y
		frame := figure.Rect{Min: figure.Point{X: left, Y: top}, Max: figure.Point{X: left + cell.X, Y: top + cell.Y}}
		heading(f, lane, step, frame, size)
		if lane.Spread == nil {
			for line, text := range wrapped(words.Sentence(lane.Err.Error()), size, cell.X-2*size) {
				f.Texts = append(f.Texts, figure.Text{At: figure.Point{X: left + size, Y: top + (4.5+1.4*float64(line))*size}, Text: text, Size: size, Role: palette.Muted})
			}
			continue
		}
		a := &maps.Artist{Figure: f, Spread: lane.Spread, Step: step, Corner: corner, TextSize: 0.9 * size, Power: 1}
		headroom := 1.8 * size // a map is a hill, which leaves its top corners free
		if race.Map == nil {
			headroom = 3 * size
		}
		a.Fit(frame, headroom, race.Length())
		a.Draw(step >= lane.Finish())
	}
}

func heading(f *figure.Figure, lane Lane, step int, frame figure.Rect, size float64) {
	left, right, y := frame.Min.X+0.7*size, frame.Max.X-0.7*size, frame.Min.Y+1.15*size
	name, role := MethodLabel(lane.Method), palette.Muted
	if lane.SolvedBy(step) {
		role = palette.Good
	}
	f.Texts = append(f.Texts,
		figure.Text{
			At: figure.Point{X: left, Y: y}, Text: name, Size: shrunk(name, 1.15*size, true, right-left-6*size),
			Role: palette.Ink, Bold: true,
		},
		figure.Text{
			At: figure.Point{X: right, Y: y}, Text: words.Number(min(step, lane.Finish())), Size: 1.3 * size,
			Role: palette.Ink, Align: figure.Trailing, Bold: true,
		},
		figure.Text{At: figure.Point{X: right, Y: y + 1.45*size}, Text: laneState(lane, step), Size: size, Role: role, Align: figure.Trailing})
}

// RaceItem is a race after so many expansions.
func RaceItem(race *Race, step int) export.Item {
	layout := func() figure.Figure { return RaceFigure(race, step, figure.Point{X: 1100, Y: 600}) }
	item := export.Figure("race", layout, RaceStep(race, step),
		"Start: "+words.AbridgedBoard(race.Puzzle.Start)+". "+words.GoalCaption(race.Puzzle.Goal))
	item.Formats = export.MapFormats
	return item
}
