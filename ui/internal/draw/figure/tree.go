package figure

import (
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/words"
)

// Up to each of these expansions the whole tree is drawn, laid out as it will
// then stand, so that nothing moves on the way there. After the last, it folds.
var wholeUpTo = [...]int{10, 30}

// noteWidth is the room for the words under a dropped child.
const noteWidth = 142

// Search lays out a frame. A picture that is always shown whole takes the view's size.
func Search(frame *trace.Frame, options Options, view Point) Figure {
	switch {
	case frame.Traits.BacksUp:
		return heldTree(frame, options)
	case !frame.TwoSided():
		return oneTree(frame, options)
	case frame.OutlastsMeetings():
		return bothEnds(frame, options, view)
	case AsFans(frame.Record):
		return fans(frame, options, view)
	}
	return twoTrees(frame, options)
}

// AsFans reports whether a search is a bidirectional BFS, and too large to draw each node as a board.
func AsFans(record *trace.Record) bool {
	const mostAsBoards = 14
	return record.TwoSided() && !record.OutlastsMeetings() && record.Expansions() > mostAsBoards
}

// treeArtist draws branches in rows.
type treeArtist struct {
	*artist
	rowPitch float64 // negative for a tree that grows upwards
	path     []trace.ID
	centres  map[trace.ID]Point
}

func newTreeArtist(frame *trace.Frame, options Options, gap float64) *treeArtist {
	a := &treeArtist{artist: newArtist(frame, options), centres: map[trace.ID]Point{}}
	a.rowPitch, a.path = a.board.Y+gap, frame.Path(frame.InHand())
	if options.Selected != trace.None {
		a.path = frame.Path(options.Selected)
	}
	return a
}

func (a *treeArtist) onPath(id trace.ID) bool {
	depth := int(a.frame.Node(id).G)
	return depth < len(a.path) && a.path[depth] == id
}

func (a *treeArtist) width(b *branch) float64 {
	if a.frame.Traits.BacksUp {
		return a.heldWidth(b.Node)
	}
	if b.Kind == solver.Dropped {
		return max(noteWidth, a.board.X+20)
	}
	if a.frame.Traits.Climbs {
		return max(a.board.X+28, 116) // for "stuck at h = 3"
	}
	if a.frame.Options.Weight != 0 {
		return max(a.board.X+28, 116) // for a longer sum
	}
	return max(a.board.X+28, 80)
}

// getsRoom reports whether room may be kept for a node's children. Room under a waiting node tells that it will be expanded.
func getsRoom(frame *trace.Frame, id trace.ID) bool { return !frame.FutureHidden || frame.Expanded(id) }

func oneTree(frame *trace.Frame, options Options) Figure {
	a := newTreeArtist(frame, options, 46)
	top := a.path[0]
	before := max(0, frame.Order(top)-1) // the expansions of earlier rounds
	var root *branch
	if stage := slices.IndexFunc(wholeUpTo[:], func(end int) bool { return min(frame.Step, frame.Expansions())-before <= end }); stage >= 0 && options.MostRows == 0 {
		root = growBranch(frame.Record, top, func(id trace.ID) bool { return getsRoom(frame, id) && frame.Order(id)-before <= wholeUpTo[stage] })
		root.pack(a.width)
	} else {
		// The top of a very long path folds too, in strides, so that it seldom moves.
		const mostRows, stride = 100, 50
		top = a.path[max(0, len(a.path)-mostRows+stride)/stride*stride]
		if options.MostRows > 0 {
			top = a.path[max(0, len(a.path)-options.MostRows)]
		}
		root = growBranch(frame.Record, top, func(id trace.ID) bool { return a.onPath(id) && frame.Expanded(id) })
		root.fanOut(max(noteWidth+10, a.board.X+92))
	}
	a.draw(root, Point{}, true)
	if above := frame.Below(a.path[0]) - frame.Below(top); above > 0 {
		a.fold(Point{}, above, "above")
	}
	return a.Figure
}

// twoTrees hangs the start's tree from the top, and stands the goal's on the bottom.
func twoTrees(frame *trace.Frame, options Options) Figure {
	a := newTreeArtist(frame, options, 24)
	meeting, met := frame.Meeting()
	last := len(frame.Layers(solver.FromStart)) + len(frame.Layers(solver.FromGoal)) - 1
	if met {
		last = len(frame.Result.Moves)
	}
	var trees [2]*branch
	var outlines [2][]span
	for side, id := range frame.Roots() {
		trees[side] = growBranch(frame.Record, id, func(id trace.ID) bool { return getsRoom(frame, id) })
		trees[side].children = withoutMeeting(trees[side].children)
		outlines[side] = trees[side].pack(func(b *branch) float64 { return a.width(b) - 18 })
	}
	// A side may have begun rows that the other side's frontier stands in.
	last = max(last, len(outlines[0])+len(outlines[1])-1)
	pitch := a.rowPitch
	roots := [2]Point{{}, {0, float64(last) * pitch}}
	for side, tree := range trees {
		a.rowPitch = pitch * float64(1-2*side)
		a.draw(tree, roots[side], true)
	}

	left := a.Bounds.Min.X
	for side, layers := range frame.Depths {
		role, _ := palette.OfSide(solver.Side(side))
		for depth, layer := range layers {
			if count := layer.Taken + layer.Waiting; count > 0 {
				y := roots[side].Y + float64(depth*(1-2*side))*pitch
				a.text(Point{left, y - 9}, layerName(solver.Side(side), depth), noteSize, role, Trailing, true)
				a.text(Point{left, y + 9}, words.Count(count, "board"), noteSize, palette.Muted, Trailing, false)
			}
		}
	}
	a.Bounds.Min.X -= 64
	a.Drawn.Min.X = a.Bounds.Min.X
	if _, met := frame.Met(); met {
		from, to := a.centres[meeting.Near], a.centres[meeting.Far]
		reach := a.board.Y / 2 * float64(1-2*int(meeting.Side))
		a.Lines = append(a.Lines, Line{Point{from.X, from.Y + reach}, Point{to.X, to.Y - reach}, Pen{palette.Good, 4, !frame.Closing()}})
		a.Focus = a.Focus.union(around(from, a.board).grow(20, 20)).union(around(to, a.board).grow(20, 20))
	}
	return a.Figure
}

// withoutMeeting leaves out the meeting child, which is drawn as a line to the node that it equals.
func withoutMeeting(branches []*branch) []*branch {
	for _, b := range branches {
		b.children = withoutMeeting(b.children)
	}
	return slices.DeleteFunc(branches, func(b *branch) bool { return b.Kind == solver.Met })
}

func layerName(side solver.Side, depth int) string {
	if depth == 0 {
		return [...]string{"Start", "Goal"}[side]
	}
	return "Layer " + words.Number(depth)
}

// draw draws as much of a branch as exists at this step. What is yet to come only keeps its room.
func (a *treeArtist) draw(b *branch, at Point, exists bool) {
	f := a.frame
	room := around(at, Point{a.width(b), a.board.Y}).grow(8, 15)
	if !f.TwoSided() || b.Node == trace.None {
		room.Max.Y += 2*lineHeight - 6
	}
	if b.Node != trace.None {
		room.Min.X = min(room.Min.X, at.X-a.board.X/2-badgeWidth(words.Number(f.Order(b.Node))))
	}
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
		if f.Step > 0 && f.Node(b.Node).Parent == f.InHand() {
			notes = append(notes, a.childNotes(b.Event)...)
		}
		if len(b.children) == 0 && f.Below(b.Node) > 0 {
			a.fold(at, f.Below(b.Node), "below")
		}
	}
	a.notes(at, notes)
	if b.Node == focus {
		a.Anchor = room
	}
	if exists && (b.Node == focus || b.Node != trace.None && b.Node == f.Node(focus).Parent) {
		a.Focus = a.Focus.union(room)
	}

	reach := a.board.Y / 2 * a.rowPitch / max(a.rowPitch, -a.rowPitch)
	from := Point{at.X, at.Y + reach + float64(len(notes))*(lineHeight+5)}
	for _, child := range b.children {
		to := Point{at.X + child.x, at.Y + a.rowPitch}
		// A dropped child is shown only by the step that dropped it.
		shown := exists && a.showsChildren(b.Node) && (child.Node == trace.None && f.DropsNow(child.Event) || child.Node != trace.None && f.State(child.Node) != trace.Unborn)
		if shown {
			pen := droppedPen
			if child.Node != trace.None {
				pen = a.pen(child.Node, a.onPath(child.Node))
			}
			a.Lines = append(a.Lines, Line{from, Point{to.X, to.Y - reach}, pen})
			if b.Node == focus {
				a.Focus = a.Focus.union(around(to, Point{a.width(child), a.board.Y}).grow(8, 10+2*lineHeight))
			}
		}
		a.draw(child, to, shown)
	}
}

// fold stands for the nodes below or above one that are not drawn.
func (a *treeArtist) fold(at Point, count int, where string) {
	x := at.X + a.board.X/2 + 7
	a.text(Point{x, at.Y + 3}, "+"+words.Number(count), labelSize, palette.Ink, Leading, true)
	a.text(Point{x, at.Y + 3 + lineHeight}, where, noteSize, palette.Muted, Leading, false)
	room := around(Point{x + 36, at.Y}, Point{72, 1})
	a.Bounds, a.Drawn = a.Bounds.union(room), a.Drawn.union(room)
}

// Legend says how to read a frame's picture.
func Legend(frame *trace.Frame, options Options) string {
	return words.Legend(frame, words.Drawing{
		AsColumns:     AsFans(frame.Record),
		MarksSolution: !frame.FutureHidden && frame.Result.Status == solver.Solved,
		Folded:        !frame.TwoSided() && (frame.Step > wholeUpTo[1] && !frame.Traits.BacksUp || options.MostRows > 0),
	})
}
