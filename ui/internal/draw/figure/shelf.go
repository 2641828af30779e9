package figure

import (
	"math"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// Shelf sets nodes out in rows, each under its name and over its value, as large as the view allows.
func Shelf(frame *trace.Frame, ids []trace.ID, selected trace.ID, view Point) Figure {
	a := newArtist(frame, Options{Selected: selected, Named: true})
	pitch := Point{max(a.board.X+40, 78), a.board.Y + 36}
	perRow, scale := 1, 0.0
	for across := len(ids); across >= 1; across-- {
		rows := math.Ceil(float64(len(ids)) / float64(across))
		if fits := min(1.2, view.X/(float64(across)*pitch.X), view.Y/(rows*pitch.Y)); fits > scale {
			perRow, scale = across, fits
		}
	}
	for i, id := range ids {
		centre := Point{(float64(i%perRow) + 0.5) * pitch.X, float64(i/perRow)*pitch.Y + 14 + a.board.Y/2}
		a.node(id, frame.Board(id), centre)
		notes := a.nodeNotes(id)
		if frame.TwoSided() {
			role, _ := SideColours(frame.Node(id).Side)
			notes = []Text{{Text: words.SideAndLayer(frame.Node(id)), Size: labelSize, Role: role}}
		}
		a.notes(centre, notes[:1])
	}
	f := Whole(view)
	f.Place(a.Figure, Point{}, scale)
	for _, node := range a.Nodes {
		node.Rect = Rect{Point{node.Min.X * scale, node.Min.Y * scale}, Point{node.Max.X * scale, node.Max.Y * scale}}
		f.Nodes = append(f.Nodes, node)
	}
	return f
}

// Labelled is a board with a few words under it.
type Labelled struct {
	Board model.Board
	Label string
}

// SideBySide draws a few boards in a row that fills the view.
func SideBySide(boards []Labelled, view Point) Figure {
	const gap, labelRoom = 14, 22
	f, width := Whole(view), view.X/float64(max(2, len(boards)))
	for i, b := range boards {
		size := b.Board.Size()
		a := &GridArtist{Board: b.Board,
			Pitch: min((width-gap)/float64(size.Cols), (view.Y-labelRoom-4)/float64(size.Rows))}
		middle := view.X/2 + (float64(i)-float64(len(boards)-1)/2)*width
		a.Corner = Point{middle - a.extent().X/2, (view.Y - labelRoom + 4 - a.extent().Y) / 2}
		a.grid(model.Blank, 0)
		a.Texts = append(a.Texts,
			Text{Point{middle, a.Corner.Y + a.extent().Y + 13}, b.Label, labelSize, palette.Muted, Centred, false})
		f.Place(a.Figure, Point{}, 1)
	}
	return f
}
