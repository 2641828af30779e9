package solution

import (
	"cmp"
	"fmt"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/words"
)

const barText = 14

// bar is the boards that one side of a search expanded at one distance from the start.
type bar struct {
	at, depth int // moves from the start, and from the side's own root
	side      solver.Side
	count     int64
}

// barsOf stands the goal's side backwards from the end, and returns that end.
func barsOf(result solver.Result) (bars []bar, end int) {
	fromStart, fromGoal := result.ExpandedAt[solver.FromStart], result.ExpandedAt[solver.FromGoal]
	end = max(len(result.Moves), len(fromStart)-1, len(fromGoal)-1, 1)
	for depth, count := range fromStart {
		bars = append(bars, bar{depth, depth, solver.FromStart, count})
	}
	for depth, count := range fromGoal {
		bars = append(bars, bar{max(0, len(result.Moves)-depth), depth, solver.FromGoal, count})
	}
	// The tallest come first, so that they get their labels and hide no other.
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.count, a.count) })
	return slices.DeleteFunc(bars, func(b bar) bool { return b.count == 0 }), end
}

// HasBars reports whether a card's search has found moves, and has counted its depths.
func (c Card) HasBars() bool {
	return (c.Outcome.HasPath() || c.Outcome.Stuck()) && len(c.Outcome.ExpandedAt[solver.FromStart]) > 0
}

// TallestBar returns the scale that the cards share.
func TallestBar(cards []Card) (tallest int64) {
	for _, card := range cards {
		if card.HasBars() {
			tallest = max(tallest, slices.Max(slices.Concat(card.Outcome.ExpandedAt[:]...)))
		}
	}
	return tallest
}

// barChart places the bars in a view.
type barChart struct {
	figure.Figure
	view            figure.Point
	pitch, baseline float64
	labelled        []figure.Rect
}

// Bars draws a bar for the boards expanded at each depth, as high as its share of the tallest. It lights one move,
// unless that is 0: a band over the start would pass for a tall bar.
func Bars(result solver.Result, tallest int64, lit int, view figure.Point) figure.Figure {
	const labelRoom, axisRoom, leastHeight = 22, 26, 2
	bars, end := barsOf(result)
	c := barChart{Figure: figure.Whole(view), view: view, pitch: view.X / float64(end+1), baseline: view.Y - axisRoom}
	if lit > 0 {
		c.box(lit, max(3, min(c.pitch, 60)), 0, palette.AccentWash)
	}
	c.line(figure.Point{Y: c.baseline}, figure.Point{X: view.X, Y: c.baseline}, figure.Pen{Role: palette.Border, Width: 1})
	if meets(result) {
		x := c.x(result.Meeting)
		c.line(figure.Point{X: x, Y: 4}, figure.Point{X: x, Y: c.baseline + 4},
			figure.Pen{Role: palette.Faint, Width: 1.5, Dashed: true})
	}
	topOf := func(b bar) float64 {
		return c.baseline - max(leastHeight, (c.baseline-labelRoom)*float64(b.count)/float64(tallest))
	}
	drawn := map[int]bool{} // by pixel, since a deep search has many bars to each
	for _, b := range bars {
		if pixel := 2*int(c.x(b.at)) + int(b.side); !drawn[pixel] {
			drawn[pixel] = true
			colour, _ := figure.SideColours(b.side)
			c.box(b.at, max(1, min(0.72*c.pitch, 44)), topOf(b), colour)
		}
	}
	for _, b := range bars[:min(len(bars), 80)] {
		c.label(b, topOf(b), lit > 0 && b.at == lit)
	}
	c.axis(result, bars, end, lit)
	return c.Figure
}

func meets(result solver.Result) bool {
	return result.Status == solver.Solved && result.Algorithm.Traits().Sides == 2
}

func (c *barChart) x(move int) float64 { return (float64(move) + 0.5) * c.pitch }

func (c *barChart) line(from, to figure.Point, pen figure.Pen) {
	c.Over = append(c.Over, figure.Line{From: from, To: to, Pen: pen})
}

func (c *barChart) box(move int, width, top float64, fill palette.Role) {
	rect := figure.Around(figure.Point{X: c.x(move), Y: (top + c.baseline) / 2},
		figure.Point{X: width, Y: c.baseline - top})
	c.Boxes = append(c.Boxes, figure.Box{Rect: rect, Radius: min(3, width/2, rect.Size().Y/2), Fill: fill})
}

// label writes a bar's count above it, unless that would touch another label or a taller bar.
func (c *barChart) label(b bar, top float64, lit bool) {
	text := figure.Text{
		At: figure.Point{X: c.x(b.at), Y: top - 10}, Text: words.CompactNumber(int(b.count)),
		Size: barText - 1, Role: palette.Muted, Align: figure.Centred, Bold: lit,
	}
	if lit {
		text.Role = palette.Ink
	}
	room := figure.Around(text.At, figure.Point{X: typeface.Width(text.Text, text.Size, false) + 3, Y: text.Size})
	const gap = 4 // or 16 beside 8 would read as 168
	apart := figure.Around(text.At, figure.Point{X: room.Size().X + gap, Y: text.Size})
	touchesBar := func(box figure.Box) bool { return box.Fill != palette.AccentWash && box.Overlaps(room) }
	if room.Min.X >= 0 && room.Max.X <= c.view.X && !slices.ContainsFunc(c.labelled, apart.Overlaps) &&
		!slices.ContainsFunc(c.Boxes, touchesBar) {
		c.labelled, c.Texts = append(c.labelled, room), append(c.Texts, text)
	}
}

// axis names the two ends, and between them says what the lit bar is, or where the sides meet.
func (c *barChart) axis(result solver.Result, bars []bar, end, lit int) {
	write := func(x float64, text string, role palette.Role, align figure.Align) {
		at := figure.Point{X: x, Y: c.baseline + 16}
		c.Texts = append(c.Texts, figure.Text{At: at, Text: text, Size: barText, Role: role, Align: align})
	}
	farEnd, middle, role, x := "Goal", "boards expanded at each depth", palette.Muted, c.view.X/2
	if result.Status != solver.Solved || end > len(result.Moves) {
		farEnd = "Depth " + words.Number(end)
	}
	if meets(result) {
		middle, x = "the two sides meet at move "+words.Number(result.Meeting), c.x(result.Meeting)
	}
	if at := slices.IndexFunc(bars, func(b bar) bool { return b.at == lit }); at >= 0 && lit > 0 {
		b, root := bars[at], [...]string{"start", "goal"}
		middle = fmt.Sprintf("%s expanded at %s from the %s", words.Count(b.count, "board"),
			words.Count(b.depth, "move"), root[b.side])
		role, _ = figure.SideColours(b.side)
		x = c.view.X / 2
	}
	const endsGap = 12
	ends := max(typeface.Width("Start", barText, false), typeface.Width(farEnd, barText, false)) + endsGap
	margin := typeface.Width(middle, barText, false)/2 + ends
	if 2*margin > c.view.X { // a narrow card has room only for the middle
		write(c.view.X/2, middle, role, figure.Centred)
	} else {
		write(max(margin, min(x, c.view.X-margin)), middle, role, figure.Centred)
		write(0, "Start", palette.Muted, figure.Leading)
		write(c.view.X, farEnd, palette.Muted, figure.Trailing)
	}
}
