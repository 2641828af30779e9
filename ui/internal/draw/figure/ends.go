package figure

import (
	"fmt"
	"math"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// bothEnds draws a bidirectional A* in three bands: each side's best board with the best
// meeting between them, a scale on which the bound closes in on that meeting, and the current node.
func bothEnds(frame *trace.Frame, options Options, view Point) Figure {
	a := &fanArtist{artist: newArtist(frame, options)}
	const scaleHeight = 132
	top, bottom := a.board.Y+2*lineHeight+48, a.board.Y+3*lineHeight+26
	view = Point{max(view.X, 5*(a.board.X+36), 620), max(view.Y, top+scaleHeight+bottom)}
	a.Figure = Whole(view)
	spare, frontiers := view.Y-top-scaleHeight-bottom, frame.Frontiers()

	a.leaders(frontiers, view.X, spare/4)
	if !frame.FutureHidden && frame.Puzzle.Start != frame.Puzzle.Goal {
		a.scale(frontiers, Rect{Point{40, top + spare/2}, Point{view.X - 40, top + spare/2 + scaleHeight}})
	}
	a.closeUp(Rect{Point{0, view.Y - bottom - spare/4}, view})
	return a.Figure
}

// leaders draws the board that each side would take next, and the best meeting.
func (a *artist) leaders(frontiers trace.Frontiers, width, top float64) {
	f, y := a.frame, top+38+a.board.Y/2
	for side, id := range frontiers.Next {
		strong, _ := SideColours(solver.Side(side))
		at := Point{width * (0.18 + 0.64*float64(side)), y}
		a.text(Point{at.X, top + 14}, fmt.Sprintf("%s: %s waiting",
			words.Side(solver.Side(side)), words.Number(frontiers.Waiting[side])), 15, strong, Centred, true)
		if id != trace.None {
			a.node(id, f.Board(id), at)
			a.notes(at, []Text{{Text: "least priority", Size: noteSize, Role: strong, Bold: true}, a.rankingNote(id)})
		}
	}

	at, meetings := Point{width / 2, y}, f.Meetings()
	if len(meetings) == 0 {
		a.text(Point{at.X, top + 14}, "No meeting yet", 15, palette.Muted, Centred, true)
		a.Boxes = append(a.Boxes, Box{Rect: Around(at, a.board), Radius: 6, Edge: Pen{palette.Faint, 1.25, true}})
		return
	}
	best := meetings[len(meetings)-1]
	a.text(Point{at.X, top + 14}, "Best meeting", 15, palette.Good, Centred, true)
	a.tiles(f.Board(best.Nodes[0]), Box{Around(at, a.board), 6, palette.Card, Pen{Role: palette.Good, Width: 2.5}},
		palette.Ink)
	a.Nodes = append(a.Nodes, Placed{best.Nodes[0], false, Around(at, a.board)})
	a.notes(at, []Text{
		{Text: fmt.Sprintf("%d + %d = %s", f.Node(best.Nodes[0]).Depth, f.Node(best.Nodes[1]).Depth,
			words.Count(best.Length, "move")), Size: noteSize, Role: palette.Good, Bold: true},
		{Text: "found by expansion " + words.Number(best.Step), Size: noteSize, Role: palette.Muted},
	})
}

func (a *artist) rankingNote(id trace.ID) Text {
	const mostLetters = 22 // a sum with fractions would run into its neighbour
	text := words.RankingSum(a.frame.Record, id)
	if len([]rune(text)) > mostLetters {
		text = fmt.Sprintf("priority %g", a.frame.Node(id).Priority)
	}
	return Text{Text: text, Size: noteSize, Role: palette.InkTerms}
}

// endNotes go under a child that a bidirectional A* kept.
func (a *artist) endNotes(child solver.Event) []Text {
	notes := append([]Text{a.rankingNote(child.Node)}, a.childNotes(child)...)
	if twin := a.frame.Twin(child.Node); twin != trace.None {
		other := a.frame.Node(twin).Depth
		return append(notes, Text{Text: fmt.Sprintf("meets: %d + %d = %d", child.Depth, other, child.Depth+other),
			Size: noteSize, Role: palette.Good, Bold: true})
	}
	if child.Kind == solver.Kept {
		notes = append(notes, Text{Text: "kept", Size: noteSize, Role: palette.Muted})
	}
	return notes
}

// scale draws a line of path lengths. It is filled as far as the bound, with the
// two least priorities above it, and the meetings on it.
func (a *artist) scale(frontiers trace.Frontiers, area Rect) {
	f, meetings := a.frame, a.frame.Meetings()
	low := math.Floor(min(f.Node(0).Priority, f.Node(1).Priority, frontiers.Least[0], frontiers.Least[1])) - 1
	high := max(frontiers.Least[0], frontiers.Least[1], low+4)
	if all := f.AllMeetings(); len(all) > 0 { // so that the scale holds still
		low, high = min(low, float64(all[len(all)-1].Length-1)), max(high, float64(all[0].Length))
	}
	low, high = max(low, 0), math.Ceil(high)+1
	y := area.Min.Y + 56
	x := func(length float64) float64 { return area.Min.X + area.Size().X*(length-low)/(high-low) }
	band := func(from, to float64, fill palette.Role) {
		a.Boxes = append(a.Boxes, Box{Rect: Rect{Point{x(from), y - 4}, Point{x(to), y + 4}}, Radius: 4, Fill: fill})
	}
	band(low, high, palette.Border)
	band(low, float64(frontiers.Bound), palette.Ink)
	for length := low; length <= high; length += math.Ceil((high - low) / 20) {
		a.text(Point{x(length), y + 20}, fmt.Sprint(length), 12, palette.Muted, Centred, false)
	}
	for side, least := range frontiers.Least {
		strong, _ := SideColours(solver.Side(side))
		at := Point{x(least) + float64(4*side-2), y - 38 + 18*float64(side)}
		a.Lines = append(a.Lines, Line{Point{at.X, at.Y - 6}, Point{at.X, y}, Pen{Role: strong, Width: 2.5}})
		// The labels point away from each other, unless one would leave the picture.
		align := Leading
		if isLeft := at.X < x(frontiers.Least[1-side]); isLeft && at.X > 90 || at.X > area.Max.X-50 {
			align = Trailing
		}
		a.text(Point{at.X + 6 - 12*float64(align), at.Y},
			fmt.Sprintf("%s %g", [...]string{"start", "goal"}[side], least), noteSize, strong, align, true)
	}
	for i, meeting := range meetings {
		dot := Box{Around(Point{x(float64(meeting.Length)), y}, Point{16, 16}), 8, palette.Card,
			Pen{Role: palette.Good, Width: 2}}
		if i == len(meetings)-1 {
			dot.Fill = palette.Good
		}
		a.Boxes = append(a.Boxes, dot)
	}
	a.text(Point{area.Centre().X, y + 43}, words.EndsBound(f, frontiers), labelSize, palette.Ink, Centred, true)
	a.text(Point{area.Centre().X, y + 62}, words.EndsVerdict(f, frontiers), labelSize, palette.Ink, Centred, false)
}
