package figure

import (
	"math"
	"unicode/utf8"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// treeArtist draws branches in rows.
type treeArtist struct {
	*artist
	rowPitch float64 // negative for a tree that grows upwards
	beside   bool    // a node's value stands to the right of its board, which lets more rows fit a screen
	path     []trace.ID
	centres  map[trace.ID]Point
}

func newTreeArtist(frame *trace.Frame, options Options, gap float64) *treeArtist {
	a := &treeArtist{artist: newArtist(frame, options), centres: map[trace.ID]Point{}}
	a.tree = true
	a.rowPitch, a.path = a.board.Y+gap, frame.Path(frame.CurrentNode())
	if options.Selected != trace.None {
		a.path = frame.Path(options.Selected)
	}
	return a
}

func (a *treeArtist) onPath(id trace.ID) bool {
	depth := int(a.frame.Node(id).Depth)
	return depth < len(a.path) && a.path[depth] == id
}

// reach returns the room that a node takes to each side of its board's middle.
func (a *treeArtist) reach(b *branch) span {
	half := a.width(b) / 2
	if !a.beside || b.Node == trace.None {
		return span{-half, half}
	}
	return span{-a.board.X/2 - 14, a.board.X/2 + a.valueWidth(b.Node)}
}

// valueWidth is the room for the value beside a node's board.
func (a *treeArtist) valueWidth(id trace.ID) float64 {
	return 12 + 8.4*float64(utf8.RuneCountInString(a.nodeNotes(id)[0].Text))
}

func (a *treeArtist) width(b *branch) float64 {
	if a.frame.Traits.Family == solver.RecursiveFamily {
		return a.recursionWidth(b.Node)
	}
	if b.Kind == solver.Dropped {
		return max(noteWidth, a.board.X+20)
	}
	if a.frame.TwoSided() && a.options.Named {
		return a.board.X + 44 // for a badge on each corner
	}
	if a.frame.TwoSided() {
		return a.board.X + 22
	}
	if a.frame.Traits.Family == solver.ClimbingFamily {
		return max(a.board.X+28, 116) // for "stuck at h = 3"
	}
	if a.frame.Options.Weight != 0 {
		return max(a.board.X+28, 116) // for a longer sum
	}
	return max(a.board.X+28, 80)
}

// grownByNow returns the tree under a root, with nothing that this step does not show.
func (a *treeArtist) grownByNow(root trace.ID) *branch {
	tree := growBranch(a.frame.Record, root, a.frame.Expanded)
	tree.prune(func(b *branch) bool { return !a.shows(b) })
	return tree
}

// shows reports whether the child of an expanded node is drawn.
// A dropped one is shown only by the step that dropped it.
func (a *treeArtist) shows(child *branch) bool {
	if child.Node == trace.None {
		return a.frame.DropsNow(child.Event)
	}
	return a.frame.State(child.Node) != trace.Unborn
}

// draw draws as much of a branch as exists at this step. What is yet to come only keeps its room.
func (a *treeArtist) draw(b *branch, at Point, exists bool) {
	f := a.frame
	room := a.room(b, at)
	a.Bounds = a.Bounds.union(room)
	if exists {
		a.Drawn = a.Drawn.union(room)
	}
	focus := a.path[len(a.path)-1]

	var notes []Text
	switch {
	case !exists:
	case b.Node == trace.None:
		a.unkeptChild(b.Event, b.board, at)
		notes = a.childNotes(b.Event)
	default:
		a.centres[b.Node] = at
		a.node(b.Node, b.board, at)
		notes = a.nodeNotes(b.Node)
		if f.Step > 0 && f.Node(b.Node).Parent == f.CurrentNode() {
			notes = append(notes, a.childNotes(b.Event)...)
		}
		folded := len(b.children) == 0 && f.Below(b.Node) > 0
		if folded {
			a.fold(at, f.Below(b.Node), "below")
		}
		if a.beside {
			a.value(at, notes[0], folded || at == Point{} && f.Node(b.Node).Parent != trace.None)
			notes = notes[1:]
		}
	}
	notesAt := at
	if a.rowPitch < 0 { // above the board, away from its edge
		notesAt.Y -= a.board.Y + 14 + lineHeight*float64(len(notes))
	}
	a.notes(notesAt, notes)
	if b.Node == focus {
		a.Anchor = room
	}
	if exists && (b.Node == focus || b.Node != trace.None && b.Node == f.Node(focus).Parent) {
		a.Focus = a.Focus.union(room)
	}

	down := math.Copysign(1, a.rowPitch)
	from := Point{at.X, at.Y + down*a.board.Y/2}
	if len(notes) > 0 {
		from.Y += float64(len(notes))*lineHeight + 7
	}
	for _, child := range b.children {
		to := Point{at.X + child.x, at.Y + a.rowPitch}
		shown := exists && a.showsChildren(b.Node) && a.shows(child)
		if shown {
			pen := droppedPen
			if child.Node != trace.None {
				pen = a.pen(child.Node, a.onPath(child.Node))
			}
			edge := to.Y - down*a.board.Y/2
			a.Lines = append(a.Lines, Line{from, Point{to.X, edge - down*moveHeight}, pen})
			a.text(Point{to.X, edge - down*13}, a.options.Notation.CostedEdge(a.frame.Puzzle.Cost, child.board, child.Move), noteSize,
				palette.Muted, Centred, false)
			if b.Node == focus {
				a.Focus = a.Focus.union(a.room(child, to))
			}
		}
		a.draw(child, to, shown)
	}
}

// room returns what a node covers, with its badges and its words.
func (a *treeArtist) room(b *branch, at Point) Rect {
	reach := a.reach(b)
	room := Rect{Point{at.X + reach.left, at.Y - a.board.Y/2}, Point{at.X + reach.right, at.Y + a.board.Y/2}}.grow(8,
		15)
	switch {
	case b.Node == trace.None && a.rowPitch < 0:
		room.Min.Y -= 2 * lineHeight
	case b.Node == trace.None || !a.beside && !a.frame.TwoSided():
		room.Max.Y += 2*lineHeight - 6
	case a.beside:
		room.Max.Y += lineHeight / 2
	}
	if b.Node != trace.None {
		room.Min.X = min(room.Min.X, at.X-a.board.X/2-badgeWidth(words.Number(a.frame.Order(b.Node))))
	}
	return room
}

// value writes a node's value beside its board, and above the count of its fold if it has one.
func (a *treeArtist) value(at Point, value Text, folded bool) {
	value.At = Point{at.X + a.board.X/2 + 7, at.Y}
	if folded {
		value.At.Y -= lineHeight - 1
	}
	a.Texts = append(a.Texts, value)
}

// fold stands for the nodes below or above one that are not drawn.
func (a *treeArtist) fold(at Point, count int, where string) {
	x := at.X + a.board.X/2 + 7
	a.text(Point{x, at.Y + 3}, words.Number(count), labelSize, palette.Ink, Leading, true)
	a.text(Point{x, at.Y + 3 + lineHeight}, where, noteSize, palette.Muted, Leading, false)
	room := Around(Point{x + 36, at.Y}, Point{72, 1})
	a.Bounds, a.Drawn = a.Bounds.union(room), a.Drawn.union(room)
}
