package figure

import (
	"math"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// Up to each of these expansions the whole tree is drawn, laid out as it will
// then stand, so that nothing moves on the way there. After the last, it folds.
var wholeUpTo = [...]int{1, 4, 10, 30, 40}

// noteWidth is the room for the words under a dropped child.
const noteWidth = 142

// rowGap is the room between two rows for an edge, and moveHeight the part of it that the name of its move takes.
const rowGap, moveHeight = 40, 21

// Search lays out a frame. A picture that is always shown whole takes the view's size.
func Search(frame *trace.Frame, options Options, view Point) Figure {
	asBands := frame.StopsAtBound() || AsFans(frame) && !options.Named
	switch {
	case options.FromAfar && !asBands:
		return sideways(frame, options, view)
	case options.FromAfar:
		options.FromAfar = false
		return enlarged(view, func(view Point) Figure { return Search(frame, options, view) })
	case frame.Traits.Family == solver.RecursiveFamily:
		return recursionTree(frame, options)
	case !frame.TwoSided():
		return oneTree(frame, options)
	case frame.StopsAtBound():
		return bothEnds(frame, options, view)
	case AsFans(frame) && !options.Named:
		return fans(frame, options, view)
	}
	return twoTrees(frame, options)
}

// AsFans reports whether a search is a bidirectional BFS, and too large to draw each node as a board.
// Even a large one opens with boards, since its first few dots would be lost among empty columns.
func AsFans(frame *trace.Frame) bool {
	const mostAsBoards, opening = 14, 8
	return frame.TwoSided() && !frame.StopsAtBound() && frame.Expansions() > mostAsBoards && frame.Step > opening
}

func oneTree(frame *trace.Frame, options Options) Figure {
	a := newTreeArtist(frame, options, rowGap)
	a.beside = !options.Whole
	if options.Whole {
		a.rowPitch += lineHeight + 5
	}
	if hasCopies(frame.Record) {
		a.rowPitch += lineHeight // for the note under a copy
	}
	top := a.path[0]
	before := max(0, frame.Order(top)-1) // the expansions of earlier rounds
	var root *branch
	stage := slices.IndexFunc(wholeUpTo[:],
		func(end int) bool { return min(frame.Step, frame.Expansions())-before <= end })
	switch {
	case options.Whole:
		root = a.grownByNow(top)
		root.pack(a.reach)
	case stage >= 0 && options.MostRows == 0:
		root = growBranch(frame.Record, top, func(id trace.ID) bool {
			return frame.Order(id)-before <= wholeUpTo[stage]
		})
		root.pack(a.reach)
	default:
		// The top of a very long path folds too, in strides, so that it seldom moves.
		const mostRows, stride = 100, 50
		top = a.path[max(0, len(a.path)-mostRows+stride)/stride*stride]
		if options.MostRows > 0 {
			top = a.path[max(0, len(a.path)-options.MostRows)]
		}
		root = growBranch(frame.Record, top, func(id trace.ID) bool { return a.onPath(id) && frame.Expanded(id) })
		root.fanOut(a.foldedPitch())
	}
	a.draw(root, Point{}, true)
	if above := frame.Below(a.path[0]) - frame.Below(top); above > 0 {
		a.fold(Point{}, above, "above")
	}
	return a.Figure
}

// hasCopies reports whether a board stands twice among the first nodes of a search.
func hasCopies(record *trace.Record) bool {
	const firstNodes = 1000
	for id := range trace.ID(min(record.Nodes(), firstNodes)) {
		if record.IsCopy(id) {
			return true
		}
	}
	return false
}

// foldedPitch is the distance between siblings in a folded tree.
func (a *treeArtist) foldedPitch() float64 {
	if a.frame.Options.Weight != 0 || a.frame.Traits.Family == solver.ClimbingFamily {
		return a.board.X + 150 // for a longer value
	}
	return a.board.X + 128
}

// twoTrees hangs the start's tree from the top, and stands the goal's on the bottom. They move apart only as they grow.
func twoTrees(frame *trace.Frame, options Options) Figure {
	a := newTreeArtist(frame, options, rowGap)
	meeting, met := frame.Met()
	var trees [2]*branch
	var outlines [2][]span
	for side, id := range frame.Roots() {
		trees[side] = a.grownByNow(id)
		// It is drawn as a line to the node that it equals.
		trees[side].prune(func(b *branch) bool { return b.Kind == solver.Met })
		outlines[side] = trees[side].pack(a.reach)
	}
	last := len(outlines[0]) + len(outlines[1]) - 1
	pitch := a.rowPitch
	roots := [2]Point{{}, {0, float64(last) * pitch}}
	for side, tree := range trees {
		a.rowPitch = pitch * float64(1-2*side)
		a.draw(tree, roots[side], true)
	}

	left := a.Bounds.Min.X
	for side, layers := range frame.Depths {
		role, _ := SideColours(solver.Side(side))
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
	if met {
		from, to := a.centres[meeting.Near], a.centres[meeting.Far]
		reach := a.board.Y / 2 * float64(1-2*int(meeting.Side))
		way := []Point{{from.X, from.Y + reach}, {to.X, to.Y - reach}}
		// The line goes round a half-made layer, or it would seem to run through one of its boards.
		beside := Point{X: math.Inf(-1)}
		for _, node := range a.Nodes {
			if centre := a.centres[node.ID]; math.Abs(centre.Y-from.Y-math.Copysign(pitch, reach)) < 1 &&
				math.Abs(centre.Y-to.Y) > 1 {
				beside = Point{max(beside.X, centre.X+a.board.X/2+20), centre.Y}
			}
		}
		if min(from.X, to.X) < beside.X {
			way = []Point{way[0], {beside.X, beside.Y - reach*1.4}, {beside.X, beside.Y + reach*1.4}, way[1]}
			a.Bounds = a.Bounds.union(Around(beside, Point{8, 8}))
		}
		for i := range len(way) - 1 {
			a.Lines = append(a.Lines, Line{way[i], way[i+1], Pen{palette.Good, 4, !frame.Closing()}})
		}
		a.Focus = a.Focus.union(Around(from, a.board).grow(20, 20)).union(Around(to, a.board).grow(20, 20))
	}
	return a.Figure
}

func layerName(side solver.Side, depth int) string {
	if depth == 0 {
		return [...]string{"Start", "Goal"}[side]
	}
	return "Layer " + words.Number(depth)
}

// Legend says how to read a frame's picture.
func Legend(frame *trace.Frame, options Options) string {
	return words.Legend(frame, words.Drawing{
		AsColumns:     AsFans(frame),
		MarksSolution: marksSolution(frame, options),
		Notation:      options.Notation,
		Folded:        !frame.TwoSided() && !options.Whole && (min(frame.Step, frame.Expansions()) > wholeUpTo[len(wholeUpTo)-1] && frame.Traits.Family != solver.RecursiveFamily || options.MostRows > 0),
	})
}
