package figure

import (
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

const (
	labelSize   = 14
	noteSize    = 13
	lineHeight  = 16
	boardMargin = 3
	// ringWidth is how far the ring of a selected node reaches past its board. Labels keep clear of it.
	ringWidth = 4
)

// artist adds a frame's nodes to a figure.
type artist struct {
	Figure
	frame   *trace.Frame
	options Options
	cell    float64
	board   Point // the size of a node's board
	afar    bool  // see Options.FromAfar
}

func newArtist(frame *trace.Frame, options Options) *artist {
	size, cell := frame.Puzzle.Start.Size(), 18.0
	if size.Cells() > 10 {
		cell = 22 // for two digits
	}
	return &artist{frame: frame, options: options, cell: cell,
		board: Point{cell*float64(size.Cols) + 2*boardMargin, cell*float64(size.Rows) + 2*boardMargin}}
}

func (a *artist) text(at Point, text string, size float64, role palette.Role, align Align, bold bool) {
	a.Texts = append(a.Texts, Text{at, text, size, role, align, bold})
}

// marked reports whether a node is shown as part of the solution.
func (a *artist) marked(id trace.ID) bool {
	return marksSolution(a.frame, a.options) && a.frame.OnSolution(id)
}

func marksSolution(frame *trace.Frame, options Options) bool {
	return frame.OnSolution(0) && (frame.Closing() || options.MarksEarly)
}

// node draws a node's board, in a way that tells its state without colour.
func (a *artist) node(id trace.ID, board model.Board, centre Point) {
	f, rect := a.frame, Around(centre, a.board)
	strong, wash := SideColours(f.Node(id).Side)
	fill, edge, ink, badge := palette.Card, Pen{palette.Muted, 1.25, true}, palette.Ink, palette.Ink
	taken := palette.Well
	if a.afar && f.TwoSided() { // each side keeps its colour
		taken, edge.Role = wash, strong
	}
	switch state := f.State(id); {
	case id == f.CurrentNode() && f.Step > 0:
		fill, edge, badge = wash, Pen{Role: strong, Width: 3.5}, strong
	case state == trace.Taken:
		fill, edge.Dashed = taken, false
	case state == trace.CutOff:
		edge, ink = Pen{Role: palette.Faint, Width: 1}, palette.Muted
	case state == trace.Forgotten:
		fill, edge, ink, badge = "", Pen{palette.Faint, 1, true}, palette.Faint, palette.Faint
	case state == trace.Replaced || state == trace.Skipped:
		fill, edge, ink = "", Pen{Role: palette.Faint, Width: 1}, palette.Muted
		a.Lines = append(a.Lines,
			Line{Point{rect.Min.X, rect.Max.Y}, Point{rect.Max.X, rect.Min.Y}, Pen{Role: palette.Muted, Width: 1.5}})
	}
	if id == a.options.Selected {
		a.Boxes = append(a.Boxes,
			Box{Rect: rect.grow(ringWidth, ringWidth), Radius: 6 + ringWidth, Edge: Pen{Role: palette.Ink, Width: 3}})
	}
	a.tiles(board, Box{rect, 6, fill, edge}, ink)
	if f.Expanded(id) && (!a.afar || f.Order(id) < 100) { // a longer number would cover the next column
		a.badge(rect.Min, Trailing, words.Number(f.Order(id)), badge)
	}
	if f.State(id) == trace.CutOff {
		a.badge(rect.Min, Trailing, "✗", palette.Muted)
	}
	if a.options.Named {
		a.badge(Point{rect.Max.X, rect.Min.Y}, Leading, words.NodeName(id), strong)
	} else if a.marked(id) && (!a.afar || !f.Closing()) && f.State(id) != trace.Forgotten {
		a.badge(Point{rect.Max.X, rect.Min.Y}, Leading, "✓", palette.Good)
	}
	a.Nodes = append(a.Nodes, Placed{id, f.State(id) != trace.Forgotten, rect})
}

// unkeptChild draws a child that was not kept: a duplicate, or the one on which the sides meet.
func (a *artist) unkeptChild(child solver.Event, board model.Board, centre Point) {
	rect, role, sign, ink := Around(centre, a.board), palette.Bad, "✗", palette.Muted
	if child.Kind == solver.Met {
		role, sign, ink = palette.Good, "=", palette.Ink
	}
	a.tiles(board, Box{rect, 6, palette.Card, Pen{role, 1.5, true}}, ink)
	a.badge(rect.Min, Trailing, sign, role)
	a.Nodes = append(a.Nodes, Placed{child.Other, false, rect})
}

func (a *artist) tiles(board model.Board, box Box, ink palette.Role) {
	size := a.cell - 1
	switch {
	case board.Size().Cells() > 10:
		size = a.cell * 7 / 11 // for two digits
	case a.afar:
		size = a.cell
	}
	corner := Point{box.Min.X + boardMargin, box.Min.Y + boardMargin}
	a.DrawBoard(board, corner, a.cell, BoardStyle{Tray: box, Margin: boardMargin, TextSize: size, Ink: ink})
}

func badgeWidth(text string) float64 { return 8 + 7.4*float64(len([]rune(text))) }

// badge hangs a pill on a board's corner, growing away from the tiles.
func (a *artist) badge(corner Point, align Align, text string, fill palette.Role) {
	height, overlap, size := 19.0, 7.0, 12.0
	if a.afar { // beside the board, clear of the label above it
		height, overlap, size, corner.Y = 24, 3, afarSize, corner.Y+11
	}
	width := max(height, badgeWidth(text)*size/12-(size-12))
	centre := Point{corner.X + (width/2-overlap)*(1-2*float64(align)), corner.Y - 2}
	a.Boxes = append(a.Boxes, Box{Rect: Around(centre, Point{width, height}), Radius: height / 2, Fill: fill})
	a.text(centre, text, size, palette.Card, Centred, true)
}

// nodeNotes are the lines that go with a node's board.
func (a *artist) nodeNotes(id trace.ID) []Text {
	if a.frame.Traits.Family == solver.RecursiveFamily {
		return a.recursionNotes(id)
	}
	var notes []Text
	if node := a.frame.Node(id); a.frame.Informed() {
		notes = append(notes, Text{Text: words.PriorityLabel(a.frame.Record, id), Size: labelSize, Role: palette.InkTerms})
	} else if !a.frame.TwoSided() {
		notes = append(notes, Text{Text: "g = " + words.Number(node.G), Size: labelSize, Role: palette.InkTerms})
	}
	switch a.frame.State(id) {
	case trace.Replaced:
		notes = append(notes, Text{Text: "replaced", Size: noteSize, Role: palette.Muted})
	case trace.CutOff:
		notes = append(notes, Text{Text: words.CutOffLabel(a.frame, id), Size: noteSize, Role: palette.Muted})
	}
	if f := a.frame; f.Result.Cause == solver.Stuck && f.Order(id) == f.Expansions() && f.Expanded(id) &&
		f.SubstepsLeft() == 0 {
		notes[0].Text, notes[0].Role, notes[0].Bold = "stuck at "+notes[0].Text, palette.Bad, true
	}
	if note := words.CopyNote(a.frame, id); note != "" {
		notes = append(notes, Text{Text: note, Size: noteSize, Role: palette.Muted})
	}
	return notes
}

// childNotes say what came of a child that was dropped, or that displaced or met another node.
func (a *artist) childNotes(child solver.Event) []Text {
	switch child.Kind {
	case solver.Met:
		return []Text{{Text: "the other side", Size: noteSize, Role: palette.Good, Bold: true},
			{Text: "holds this board", Size: noteSize, Role: palette.Good, Bold: true}}
	case solver.Replaced:
		if a.frame.Reopens(child) {
			return []Text{{Text: "reopens #" + words.Number(a.frame.Order(child.Other)), Size: noteSize,
				Role: palette.Second, Bold: true}}
		}
		return []Text{{Text: fmt.Sprintf("replaces g %d", a.frame.Node(child.Other).G), Size: noteSize,
			Role: palette.MutedTerms}}
	case solver.Dropped:
		verdict, holder := words.WhyDropped(a.frame, child)
		return []Text{{Text: verdict, Size: noteSize, Role: palette.Bad, Bold: true},
			{Text: holder, Size: noteSize, Role: palette.MutedTerms}}
	}
	return nil
}

// notes writes lines under a board.
func (a *artist) notes(centre Point, notes []Text) {
	for i, note := range notes {
		note.At, note.Align = Point{centre.X, centre.Y + a.board.Y/2 + 12 + lineHeight*float64(i)}, Centred
		a.Texts = append(a.Texts, note)
	}
}

// pen returns the line into a node. The way to the current node stands out, and so does the solution once found.
func (a *artist) pen(id trace.ID, leadsToFocus bool) Pen {
	strong, _ := SideColours(a.frame.Node(id).Side)
	switch {
	case a.frame.State(id) == trace.Forgotten:
		return Pen{palette.Faint, 1, true}
	case a.marked(id) && a.frame.Closing():
		return solutionPen
	case leadsToFocus:
		return Pen{Role: strong, Width: 3}
	}
	return Pen{Role: palette.Faint, Width: 1.25}
}

var (
	solutionPen = Pen{Role: palette.Good, Width: 4}
	droppedPen  = Pen{palette.Bad, 1.25, true}
)
