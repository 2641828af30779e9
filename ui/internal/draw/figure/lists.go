package figure

import (
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

const (
	listTextSize = 16
	listTitle    = 28 // the room above the boards
	listGap      = 12
	moreWidth    = 62 // for "+1,234"
)

// listArtist draws boards in a row, as large as the view is high.
type listArtist struct {
	Figure
	frame    *trace.Frame
	selected trace.ID
	lettered bool
	board    Point
}

// Lists draws the frontier and beside it the closed list, or the path of a search that holds nothing else.
// Lettered names each node as the step table does.
func Lists(frame *trace.Frame, selected trace.ID, lettered bool, view Point) Figure {
	const margin, betweenLists = 4, 28
	a := &listArtist{Figure: Whole(view), frame: frame, selected: selected, lettered: lettered}
	a.board = boardWithin(frame.Puzzle.Start.Size(), Point{view.X / 8, view.Y - listTitle - margin})
	left, right := float64(margin), view.X-margin
	if frame.PathOnly() {
		a.list(words.PathTitle(frame), frame.Path(frame.CurrentNode()), left, right, true, a.value)
		return a.Figure
	}
	if frame.KeepsClosedList() {
		width := max(view.X*0.22, 2*(a.board.X+listGap)+moreWidth)
		a.list(words.ClosedName, frame.Closed(), right-width, right, true, a.letter)
		right -= width + betweenLists
	}
	a.list(words.FrontierName+", "+words.FrontierOrder(frame), frame.Frontier, left, right, false, a.value)
	return a.Figure
}

// value is what gives a node its place in the list.
func (a *listArtist) value(id trace.ID) []string {
	node, name := a.frame.Node(id), words.PriorityName(a.frame.Traits)
	lines := append(a.letter(id), fmt.Sprintf("%s %g", name, node.Priority))
	if a.frame.Traits.Priority == solver.PriorityByRule {
		lines[len(lines)-1] = fmt.Sprint(node.Priority)
	}
	if a.frame.TwoSided() {
		lines = append(lines, [...]string{"start", "goal"}[node.Side])
	}
	if a.frame.WillBeSkipped(id) {
		lines = append(lines, "skip")
	}
	return lines
}

func (a *listArtist) letter(id trace.ID) []string {
	if a.lettered {
		return []string{words.NodeName(id)}
	}
	return nil
}

// list draws as many nodes as fit, from the first or up to the last, and counts the rest.
func (a *listArtist) list(title string, ids []trace.ID, left, right float64, keepsLast bool, label func(trace.ID) []string) {
	a.Texts = append(a.Texts, Text{Point{left, listTitle/2 - 2}, title, listTextSize, palette.Muted, Leading, true})
	y := listTitle + a.board.Y/2
	if len(ids) == 0 {
		a.Texts = append(a.Texts, Text{Point{left, y}, "empty", listTextSize, palette.Muted, Leading, false})
	}
	width := func(id trace.ID) float64 {
		var widest float64
		for _, line := range label(id) {
			widest = max(widest, 10+7*float64(len(line)))
		}
		return a.board.X + listGap + widest
	}
	inTurn := slices.All(ids)
	if keepsLast {
		inTurn = slices.Backward(ids)
	}
	room, fit := right-left+listGap, 0
	for _, id := range inTurn {
		room -= width(id)
		if room < 0 || room < moreWidth && fit < len(ids)-1 {
			break
		}
		fit++
	}
	shown, x, rest := ids[:fit], left, len(ids)-fit
	if keepsLast && rest > 0 {
		a.more(Point{x, y}, rest, "earlier")
		shown, x = ids[rest:], x+moreWidth
	}
	for _, id := range shown {
		a.node(id, Point{x + a.board.X/2, y}, label(id))
		x += width(id)
	}
	if !keepsLast && rest > 0 {
		a.more(Point{x, y}, rest, "more")
	}
}

func (a *listArtist) more(at Point, count int, where string) {
	text := words.Number(count)
	if len(text) > len("12,345") {
		text = words.CompactNumber(count)
	}
	a.Texts = append(a.Texts,
		Text{Point{at.X, at.Y - 10}, text, listTextSize, palette.Ink, Leading, true},
		Text{Point{at.X, at.Y + 10}, where, labelSize, palette.Muted, Leading, false})
}

// node draws a board with the edge that it has in the tree.
func (a *listArtist) node(id trace.ID, centre Point, label []string) {
	f := a.frame
	strong, wash := SideColours(f.Node(id).Side)
	box := Box{Around(centre, a.board), 6, palette.Card, Pen{palette.Muted, 1.25, true}}
	switch {
	case id == f.CurrentNode() && f.Step > 0:
		box.Fill, box.Edge = wash, Pen{Role: strong, Width: 2.5}
	case f.State(id) == trace.Taken:
		box.Fill, box.Edge.Dashed = palette.Well, false
	case id == f.Next():
		box.Edge = Pen{strong, 2.5, true}
	}
	if id == a.selected {
		box.Edge = Pen{Role: palette.Ink, Width: 3.5}
	}
	a.fillBox(box, f.Board(id))
	a.Nodes = append(a.Nodes, Placed{id, true, box.Rect})
	for i, line := range label {
		at := Point{box.Max.X + 5, centre.Y + 20*(float64(i)-float64(len(label)-1)/2)}
		a.Texts = append(a.Texts, Text{at, line, listTextSize, palette.InkTerms, Leading, i == 0})
	}
}

// PlainBoard draws one board as the lists do, as large as the view allows.
func PlainBoard(board model.Board, view Point) Figure {
	f := Whole(view)
	size := boardWithin(board.Size(), Point{view.X - 2, view.Y - 2})
	f.fillBox(Box{Rect{Point{1, 1}, Point{1 + size.X, 1 + size.Y}}, 6, palette.Card,
		Pen{Role: palette.Faint, Width: 1.25}}, board)
	return f
}

func boardWithin(size model.Size, room Point) Point {
	cell := min((room.X-2*boardMargin)/float64(size.Cols), (room.Y-2*boardMargin)/float64(size.Rows), 26)
	return Point{cell*float64(size.Cols) + 2*boardMargin, cell*float64(size.Rows) + 2*boardMargin}
}

// fillBox draws a box, and a board's numbers as large as it allows.
func (f *Figure) fillBox(box Box, board model.Board) {
	cell := (box.Size().X - 2*boardMargin) / float64(board.Size().Cols)
	size := 0.82 * cell
	if board.Size().Cells() > 10 {
		size = 0.68 * cell // for two digits
	}
	corner := Point{box.Min.X + boardMargin, box.Min.Y + boardMargin}
	f.DrawBoard(board, corner, cell, BoardStyle{Tray: box, Margin: boardMargin, TextSize: size, Ink: palette.Ink})
}
