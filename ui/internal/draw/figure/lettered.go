package figure

import (
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// letteredArtist draws a finished search whole, with each node under its name in the step table.
type letteredArtist struct {
	*artist
	table    words.StepTable
	sideways bool    // depth runs to the right, and not down
	label    float64 // the width of the widest label
}

// Lettered draws every node and every dropped child of a small search. It grows
// downwards or to the right, whichever can be drawn larger in the room.
func Lettered(record *trace.Record, room Point) Figure {
	down, sideways := lettered(record, false), lettered(record, true)
	if min(1, sideways.ScaleToFit(room)) > 1.15*down.ScaleToFit(room) {
		return sideways
	}
	return down
}

func lettered(record *trace.Record, sideways bool) Figure {
	a := letteredArtist{artist: newArtist(record.At(record.Length()), Options{Selected: trace.None}),
		table: words.StepTable{Record: record}, sideways: sideways, label: 72}
	for id := range trace.ID(record.Nodes()) {
		node := record.Node(id)
		a.label = max(a.label, badgeWidth(a.table.Values(node.G, node.H, node.Priority)))
	}
	forest := &branch{}
	for _, root := range record.Roots() {
		forest.children = append(forest.children, growBranch(record, root, func(trace.ID) bool { return true }))
	}
	forest.pack(func(*branch) span {
		half := max(a.board.X+24, a.label+8) / 2
		if sideways {
			half = (a.board.Y + 16) / 2
		}
		return span{-half, half}
	})
	for _, tree := range forest.children {
		at := a.place(tree.x, 0)
		role, _ := SideColours(record.Node(tree.Node).Side)
		title := Point{at.X, at.Y - a.board.Y/2 - 22}
		a.text(title, a.table.RootName(tree.Node), labelSize, role, Centred, true)
		a.Drawn = a.Drawn.union(Around(title, Point{a.label, lineHeight}))
		a.draw(tree, tree.x, 0)
	}
	return a.Figure
}

func (a letteredArtist) place(across float64, depth int) Point {
	if a.sideways {
		return Point{float64(depth) * (a.board.X + a.label + 56), across}
	}
	return Point{across, float64(depth) * (a.board.Y + 2*lineHeight + 30)}
}

func (a letteredArtist) draw(b *branch, across float64, depth int) {
	at := a.place(across, depth)
	rect := Around(at, a.board)
	notes := a.drawBoard(b, rect)
	var from Point // where the lines to its children begin
	if a.sideways {
		for i, note := range notes {
			note.At = Point{rect.Max.X + 6, at.Y + (lineHeight+7)*(float64(i)-float64(len(notes)-1)/2)}
			a.Texts = append(a.Texts, note)
		}
		from = Point{rect.Max.X + a.label - 8, at.Y}
		a.Drawn = a.Drawn.union(Rect{rect.grow(18, 12).Min, Point{rect.Max.X + a.label + 6, rect.Max.Y}})
	} else {
		a.notes(at, notes)
		from = Point{at.X, rect.Max.Y + float64(len(notes))*lineHeight + 6}
		a.Drawn = a.Drawn.union(Rect{Point{rect.Min.X - 18, rect.Min.Y - 12},
			Point{max(rect.Max.X, at.X+a.label/2), from.Y}})
	}
	for _, child := range b.children {
		to := a.place(across+child.x, depth+1)
		pen := solutionPen
		if child.Kind == solver.Dropped {
			pen = droppedPen
		} else if child.Kind != solver.Met {
			pen = a.pen(child.Node, false)
		}
		if a.sideways { // the line runs level between the parent's notes, and again under the child's badge
			bend := Point{to.X - a.board.X/2 - 20, to.Y}
			a.Lines = append(a.Lines, Line{at, from, a.pen(b.Node, false)}, Line{from, bend, pen}, Line{bend, to, pen})
		} else {
			a.Lines = append(a.Lines, Line{from, Point{to.X, to.Y - a.board.Y/2}, pen})
		}
		a.draw(child, across+child.x, depth+1)
	}
}

// drawBoard returns the notes that go with the board.
func (a letteredArtist) drawBoard(b *branch, rect Rect) []Text {
	if b.Node == trace.None {
		a.unkeptChild(b.Event, b.board, rect.Centre())
		note := Text{Text: "same as " + words.NodeName(b.Other), Size: noteSize, Role: palette.Bad}
		if b.Kind == solver.Met {
			note = Text{Text: "meets " + words.NodeName(b.Other), Size: noteSize, Role: palette.Good, Bold: true}
		}
		return []Text{note}
	}
	f, node := a.frame, a.frame.Node(b.Node)
	strong, wash := SideColours(node.Side)
	box := Box{rect, 6, palette.Card, Pen{palette.Muted, 1.25, true}}
	if b.Node == f.Goal() || f.TwoSided() && b.Node == f.CurrentNode() {
		box.Fill, box.Edge = palette.GoodWash, Pen{palette.Good, 2.5, !f.Expanded(b.Node)}
	} else if f.Expanded(b.Node) {
		box.Fill, box.Edge = wash, Pen{Role: strong, Width: 1.25}
	}
	a.tiles(b.board, box, palette.Ink)
	if f.Expanded(b.Node) {
		a.badge(rect.Min, Trailing, words.Number(f.Order(b.Node)), strong)
	}
	return []Text{
		{Text: words.NodeName(b.Node), Size: labelSize, Role: palette.Ink, Bold: true},
		{Text: a.table.Values(node.G, node.H, node.Priority), Size: noteSize, Role: palette.Ink},
	}
}
