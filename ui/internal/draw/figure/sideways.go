package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

const (
	afarSize = 18 // gives a text 20 pixels on the stage of a 1280×720 screen
	afarLine = 20
	// The room between two columns of boards. It takes the larger to name a move there.
	leastColumnGap, namedColumnGap = 34, 100
	familyGap                      = 14 // between two boards of a column, if there is room
	// mostStillSteps is how far ahead room is kept for a tree, so that nothing moves as it grows.
	mostStillSteps = 30
)

// sidewaysArtist draws a tree for a room to read, with a column for each depth. It keeps its size, and folds what has
// no room.
type sidewaysArtist struct {
	*treeArtist
	view     Point
	pitch    float64 // of the columns
	at       map[*branch]Point
	lacks    map[*branch]bool // some of its children had no room
	otherWay []trace.ID       // to a board that this step reaches again
	replaces bool             // the new way is the cheaper
}

// sideways lays depth from left to right. A search from the goal grows from the right.
func sideways(frame *trace.Frame, options Options, view Point) Figure {
	a := &sidewaysArtist{treeArtist: newTreeArtist(frame, options, 0), at: map[*branch]Point{}}
	a.lacks = map[*branch]bool{}
	for _, child := range frame.Children(frame.CurrentNode()) {
		known := child.Kind == solver.Replaced || child.Kind == solver.Dropped
		if known && frame.Step > 0 && !options.Named && !a.replaces {
			a.otherWay, a.replaces = frame.Path(child.Other), child.Kind == solver.Replaced
		}
	}
	a.afar = true
	margin := a.board.X/2 + 27
	a.view = Point{max(view.X, 2*margin+4*(a.board.X+leastColumnGap)), max(view.Y, 4*(a.board.Y+afarLine+6)+2*afarLine)}
	a.Figure = Whole(a.view)
	most := 1 + int((a.view.X-2*margin)/(a.board.X+leastColumnGap))

	sides := a.plan(frame.Step, most)
	for step := frame.Step + 1; step <= min(frame.Length(), frame.Order(a.path[0])+mostStillSteps); step++ {
		later := a.plan(step, most)
		if later.folded {
			break
		}
		sides = later
	}
	count := len(sides.columns[0]) + len(sides.columns[1])
	a.pitch = (a.view.X - 2*margin) / float64(max(count-1, 1))
	if !frame.TwoSided() { // moves are named only if those of the last column have room too
		named := (a.view.X - 2*margin - namedColumnGap + leastColumnGap) / float64(max(count-1, 1))
		a.pitch = min(a.pitch, a.board.X+130, max(named, a.board.X+namedColumnGap-1))
	}
	for side, columns := range sides.columns {
		if len(columns) > 0 {
			a.place(columns, [...]float64{margin, a.view.X - margin}[side], a.pitch*float64(1-2*side))
			a.drawRoot(columns[0][0])
		}
	}
	if meeting, met := frame.Met(); met {
		from, hasFrom := a.centres[meeting.Near]
		if to, hasTo := a.centres[meeting.Far]; hasFrom && hasTo {
			a.curve(from, to, Pen{Role: palette.Good, Width: 6})
		}
	}
	return a.Figure
}

// columnPlan says which boards stand in each column of each side.
type columnPlan struct {
	columns [2][][]*branch
	folded  bool // some had no room
}

// plan fills at most so many columns with the trees as they stand at a step.
func (a *sidewaysArtist) plan(step, most int) (p columnPlan) {
	roots, room := []trace.ID{a.path[0]}, most
	if a.frame.TwoSided() {
		roots, room = a.frame.Roots(), most-most/2
	}
	for side, top := range roots {
		if top == a.path[0] { // the current node and its children must be in view
			last := a.path[len(a.path)-1]
			depth := len(a.path) + min(1, len(a.frame.Children(last)))
			top = a.path[max(0, depth-room)]
			p.folded = p.folded || top != a.path[0]
		}
		deepest := a.frame.Node(top).Depth + int32(room) // one column too many, to learn whether it is folded
		root := growBranch(a.frame.Record, top, func(id trace.ID) bool {
			return a.frame.Order(id) <= step && a.frame.Node(id).Depth < deepest
		})
		if a.frame.Traits.Family == solver.RecursiveFamily {
			root = a.held(top)
		}
		root.prune(func(b *branch) bool { return b.Kind == solver.Met }) // it is drawn as a line to its twin
		for column := []*branch{root}; len(column) > 0; {
			p.columns[side] = append(p.columns[side], column)
			height := a.view.Y
			if len(p.columns[side]) == room {
				height = 0
			}
			var folded bool
			column, folded = a.nextColumn(column, height)
			p.folded = p.folded || folded
		}
		room = most - len(p.columns[side])
	}
	return p
}

// nextColumn returns the children that fit a height, and cuts off the rest. The boards that this step is about come
// first, and then the latest. A step that replaces a node shows only the two ways to it.
func (a *sidewaysArtist) nextColumn(parents []*branch, height float64) (children []*branch, folded bool) {
	const needed = math.MaxInt
	ranks := map[*branch]int{}
	for _, parent := range parents {
		for _, child := range parent.children {
			children, ranks[child] = append(children, child), a.frame.Order(parent.Node)
			switch {
			case parent.Node == a.path[len(a.path)-1] || child.Node != trace.None && a.onPath(child.Node):
				ranks[child] = needed
			case slices.Contains(a.otherWay, child.Node):
				ranks[child] = needed - 1
			}
		}
	}
	cut := map[*branch]bool{}
	for _, child := range slices.SortedStableFunc(slices.Values(children), func(b, c *branch) int {
		return cmp.Compare(ranks[c], ranks[b])
	}) {
		height -= a.height(child)
		cut[child] = height < 0 || a.replaces && ranks[child] < needed-1
		folded = folded || cut[child]
	}
	isCut := func(b *branch) bool { return cut[b] }
	for _, parent := range parents {
		a.lacks[parent] = slices.ContainsFunc(parent.children, func(b *branch) bool { return cut[b] && a.shows(b) })
		parent.children = slices.DeleteFunc(parent.children, isCut)
	}
	return slices.DeleteFunc(children, isCut), folded
}

// goesByValue reports whether a search chooses by a number that the tree's shape does not show.
func goesByValue(f *trace.Frame) bool { return f.Informed() || f.Traits.Priority == solver.PriorityG }

// height is the room for a board and the lines under it.
func (a *sidewaysArtist) height(b *branch) float64 {
	height := a.board.Y + 6
	if goesByValue(a.frame) || b.Node == trace.None {
		height += afarLine
	}
	if b.Kind == solver.Replaced {
		height += afarLine
	}
	return height
}

// place puts each family as near its parent as the others allow. Its columns begin at x, and are pitch apart.
func (a *sidewaysArtist) place(columns [][]*branch, x, pitch float64) {
	wish := map[*branch]float64{columns[0][0]: (a.view.Y - a.height(columns[0][0])) / 2} // for its top
	for _, column := range columns {
		spare := a.view.Y
		for _, b := range column {
			spare -= a.height(b)
		}
		gap := min(familyGap, spare/float64(len(column))) // which shows whose label is whose
		// Pushing boards down clears them of each other, and so does pushing them up. Halfway keeps them centred.
		tops, floor, ceiling := make([]float64, len(column)), a.view.Y, 0.0
		for i, b := range slices.Backward(column) {
			floor = min(wish[b], floor-a.height(b)-gap)
			tops[i] = floor / 2
		}
		for i, b := range column {
			top := max(wish[b], ceiling)
			ceiling, tops[i] = top+a.height(b)+gap, tops[i]+top/2
		}
		floor, ceiling = a.view.Y, 0
		for i, b := range slices.Backward(column) {
			floor = min(tops[i], floor-a.height(b)-gap)
			tops[i] = floor
		}
		for i, b := range column {
			top := max(tops[i], ceiling)
			ceiling, a.at[b] = top+a.height(b)+gap, Point{x, top + 3 + a.board.Y/2}
			for j, child := range b.children {
				wish[child] = top + (float64(j)-float64(len(b.children)-1)/2)*(a.height(child)+familyGap)
			}
		}
		x += pitch
	}
}

func (a *sidewaysArtist) drawRoot(root *branch) {
	node, at := a.frame.Node(root.Node), a.at[root]
	strong, _ := SideColours(node.Side)
	name, y := layerName(node.Side, 0), at.Y-a.board.Y/2-18
	if node.Depth > 0 {
		name = words.Number(node.Depth)
		a.text(Point{at.X, y - afarLine}, "Depth", afarSize, strong, Centred, true)
	}
	a.text(Point{at.X, y}, name, afarSize, strong, Centred, true)
	a.drawBranch(root)
}

func (a *sidewaysArtist) drawBranch(b *branch) {
	f, at := a.frame, a.at[b]
	var notes []Text
	if b.Node == trace.None {
		a.unkeptChild(b.Event, b.board, at)
		notes = []Text{{Text: "dropped", Role: palette.Bad, Bold: true}}
	} else {
		a.centres[b.Node] = at
		a.node(b.Node, b.board, at)
		if goesByValue(f) {
			notes = a.nodeNotes(b.Node)[:1]
		}
		if b.Kind == solver.Replaced && f.Node(b.Node).Parent == f.CurrentNode() {
			verb, _, _ := strings.Cut(a.childNotes(b.Event)[0].Text, " ") // more would reach the next column
			notes = append(notes, Text{Text: verb, Role: palette.Second, Bold: true})
		}
		if a.lacks[b] && !a.replaces && a.showsChildren(b.Node) {
			a.text(Point{at.X + (a.board.X/2+14)*float64(1-2*int(f.Node(b.Node).Side)), at.Y + 18}, "…", afarSize,
				palette.Ink, Centred, true)
		}
	}
	for i, note := range notes {
		half := typeface.Width(note.Text, afarSize, note.Bold)/2 + 2
		under := Point{max(half, min(at.X, a.view.X-half)), at.Y + a.board.Y/2 + 12 + afarLine*float64(i)}
		a.text(under, note.Text, afarSize, note.Role, Centred, note.Bold)
	}
	for _, child := range b.children {
		if !a.showsChildren(b.Node) || !a.shows(child) {
			continue
		}
		pen, to := droppedPen, a.at[child]
		if child.Node != trace.None {
			pen = a.pen(child.Node, a.onPath(child.Node))
		}
		if slices.Contains(a.otherWay, child.Node) && !a.onPath(child.Node) {
			pen = Pen{Role: palette.Second, Width: 3}
		}
		pen.Width++
		a.curve(at, to, pen)
		if b.Node == f.CurrentNode() && a.pitch >= a.board.X+namedColumnGap && !f.TwoSided() {
			a.text(Point{to.X + a.board.X/2 + 8, to.Y}, a.options.Notation.CostedEdge(a.frame.Puzzle.Cost, child.board, child.Move), afarSize,
				palette.Muted, Leading, false)
		}
		a.drawBranch(child)
	}
}

// curve joins the facing sides of two boards, and is level at both ends.
func (a *sidewaysArtist) curve(from, to Point, pen Pen) {
	const pieces = 20
	reach := math.Copysign(a.board.X/2, to.X-from.X)
	from.X, to.X, pen.Dashed = from.X+reach, to.X-reach, false
	on := func(piece int) Point {
		t := float64(piece) / pieces
		return Point{from.X + (to.X-from.X)*(1.5*t*(1-t)+t*t*t), from.Y + (to.Y-from.Y)*t*t*(3-2*t)}
	}
	for piece := range pieces {
		a.Lines = append(a.Lines, Line{on(piece), on(piece + 1), pen})
	}
}
