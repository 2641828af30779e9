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
	size := max(14, min(view.X/76, 22))
	pitch := 1.4 * size
	write := func(y float64, texts []string, role palette.Role) float64 {
		for _, text := range texts {
			for _, line := range wrapped(text, size, view.X-size) {
				f.Texts = append(f.Texts,
					figure.Text{At: figure.Point{X: size / 2, Y: y + pitch/2}, Text: line, Size: size, Role: role})
				y += pitch
			}
		}
		return y
	}
	head, foot := write(0, []string{raceLegend(race)}, palette.Muted), view.Y
	// The findings keep the same room from first to last, so that the lanes stand still.
	for _, finding := range raceFindings(race, race.Length()) {
		foot -= pitch * float64(len(wrapped(finding+" more than", size, view.X-size)))
	}
	write(foot, raceFindings(race, step), palette.Ink)
	lanes(&f, race, step, figure.Rect{Min: figure.Point{Y: head + 6}, Max: figure.Point{X: view.X, Y: foot - 6}}, size)
	return f
}

// RaceLanes draws the lanes alone, in type that a room can read.
func RaceLanes(race *Race, step int, view figure.Point) figure.Figure {
	f := maps.Empty(view)
	lanes(&f, race, step, figure.Rect{Max: figure.Point{X: view.X, Y: view.Y - 1}}, view.X/55)
	return f
}

func wrapped(text string, size, room float64) []string {
	face := typeface.Cache().Lookup(typeface.Font(size, false), vg.Length(size))
	return typeface.Wrap(text, room, func(line string) float64 { return face.Width(line).Points() })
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
	for i, line := range wrapped(name, 1.2*size, right-left-6*size) { // measured a little larger, since it is bold
		f.Texts = append(f.Texts, figure.Text{At: figure.Point{X: left, Y: y + 1.45*size*float64(i)}, Text: line,
			Size: 1.1 * size, Role: palette.Ink, Bold: true})
	}
	f.Texts = append(f.Texts,
		figure.Text{
			At: figure.Point{X: right, Y: y}, Text: words.Number(min(step, lane.Finish())), Size: 1.3 * size,
			Role: palette.Ink, Align: figure.Trailing, Bold: true,
		},
		figure.Text{At: figure.Point{X: right, Y: y + 1.45*size}, Text: laneState(lane, step), Size: size, Role: role,
			Align: figure.Trailing})
}

// RaceItem is a race after so many expansions.
func RaceItem(race *Race, step int) export.Item {
	layout := func() figure.Figure { return RaceFigure(race, step, figure.Point{X: 1100, Y: 600}) }
	item := export.Figure("race", layout, RaceStep(race, step),
		"Start: "+words.AbridgedBoard(race.Puzzle.Start)+". "+words.GoalCaption(race.Puzzle.Goal))
	item.Formats = export.MapFormats
	return item
}
