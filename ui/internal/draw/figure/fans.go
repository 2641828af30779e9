package figure

import (
	"fmt"
	"math"
	"slices"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// mostLines is how many of a layer's nodes get their own line. More would only smear.
const mostLines = 16

// fanArtist draws a bidirectional search too large for boards: a column for each
// layer, the start's from the left and the goal's from the right. Within a layer,
// nodes were kept in the order of their parents, so the lines never cross.
type fanArtist struct {
	*artist
	area    Rect
	columns int
	widest  int
}

func fans(frame *trace.Frame, options Options, view Point) Figure {
	a := &fanArtist{artist: newArtist(frame, options)}
	closeUp := a.board.Y + 2*lineHeight + 26
	view = Point{max(view.X, 5*(a.board.X+36), 560), max(view.Y, closeUp+190)}
	a.Figure = Whole(view)
	a.area = Rect{Point{22, 30}, Point{view.X - 22, view.Y - closeUp - 2*lineHeight - 16}}
	for _, layer := range slices.Concat(frame.Layers(solver.FromStart), frame.Layers(solver.FromGoal)) {
		a.columns, a.widest = a.columns+1, max(a.widest, len(layer))
	}
	if _, met := frame.Meeting(); !met {
		a.columns += 2 // a gap that never closes
	}

	a.side(solver.FromStart)
	a.side(solver.FromGoal)
	a.paths()
	a.closeUp(Rect{Point{0, view.Y - closeUp}, view})
	return a.Figure
}

func (a *fanArtist) pitch() float64 { return a.area.Size().X / float64(a.columns-1) }

// spot places the node with an index in its layer. Heights go by the square root of a layer's size.
func (a *fanArtist) spot(side solver.Side, depth int, index float64) Point {
	size := a.fullSize(side, depth)
	height := min(a.area.Size().Y*min(1, math.Sqrt(size/float64(a.widest))), 40*size)
	x := a.area.Min.X + float64(depth)*a.pitch()
	if side == solver.FromGoal {
		x = a.area.Max.X - float64(depth)*a.pitch()
	}
	return Point{x, a.area.Centre().Y + (index/size-0.5)*height}
}

// fullSize is a layer's size, or for one that the search left unfinished, about what it
// would have come to. Its nodes then stand beside their parents, and not in the middle.
func (a *fanArtist) fullSize(side solver.Side, depth int) float64 {
	layers := a.frame.Layers(side)
	layer := layers[depth]
	if depth == 0 || depth < len(layers)-1 {
		return float64(len(layer))
	}
	lastParent := a.frame.Node(layer[len(layer)-1]).Parent
	return float64(len(layer)) * float64(len(layers[depth-1])) / float64(a.indexOf(lastParent)+1)
}

// indexOf returns a node's place in its layer.
func (a *fanArtist) indexOf(id trace.ID) int {
	node := a.frame.Node(id)
	index, _ := slices.BinarySearch(a.frame.Layers(node.Side)[node.Depth], id)
	return index
}

func (a *fanArtist) spotOf(id trace.ID) Point {
	node := a.frame.Node(id)
	return a.spot(node.Side, int(node.Depth), float64(a.indexOf(id))+0.5)
}

func (a *fanArtist) side(side solver.Side) {
	strong, _ := SideColours(side)
	held := 0
	for depth, layer := range a.frame.Depths[side] {
		count := layer.Taken + layer.Waiting
		held += count
		if count == 0 {
			break
		}
		nodes := a.frame.Layers(side)[depth]
		for i := 0; i < count && depth > 0; i += (len(nodes) + mostLines - 1) / mostLines {
			id := nodes[i]
			a.Lines = append(a.Lines,
				Line{a.spotOf(a.frame.Node(id).Parent), a.spotOf(id), Pen{Role: palette.Faint, Width: 1}})
		}
		a.layer(side, depth, layer)
		a.layerSize(side, depth, count)
	}
	x := [...]float64{a.area.Min.X - 8, a.area.Max.X + 8}[side]
	a.text(Point{x, 13}, fmt.Sprintf("%s: %s", words.Side(side), words.Count(held, "board")), 15, strong, Align(side),
		true)
}

// layer draws a dot for each node where they fit, and otherwise a bar: solid if expanded, hollow if waiting.
func (a *fanArtist) layer(side solver.Side, depth int, layer trace.Layer) {
	strong, _ := SideColours(side)
	mark := func(rect Rect, taken bool) {
		box := Box{rect, min(rect.Size().X, rect.Size().Y) / 2, palette.Card, Pen{Role: strong, Width: 1.25}}
		if taken {
			box.Fill = strong
		}
		a.Boxes = append(a.Boxes, box)
	}
	thickness, count := min(9, a.pitch()*0.36), layer.Taken+layer.Waiting
	if room := a.spot(side, depth, 1).Y - a.spot(side, depth, 0).Y; room >= 5 {
		for i := range count {
			dot := min(thickness, room)
			mark(Around(a.spot(side, depth, float64(i)+0.5), Point{dot, dot}), i < layer.Taken)
		}
		return
	}
	for part, ends := range [][2]int{{0, layer.Taken}, {layer.Taken, count}} {
		if ends[1] > ends[0] {
			mark(Rect{a.spot(side, depth, float64(ends[0])), a.spot(side, depth, float64(ends[1]))}.grow(thickness/2,
				1), part == 0)
		}
	}
}

// layerSize writes a count under its column, on two lines in turn, and rounds it if it would still collide.
func (a *fanArtist) layerSize(side solver.Side, depth, count int) {
	strong, _ := SideColours(side)
	const size = 12
	x, text := a.spot(side, depth, 0).X, words.Number(count)
	column := int(math.Round((x - a.area.Min.X) / a.pitch()))
	if 0.58*size*float64(len(text)) > 2*a.pitch()+2 {
		text = words.CompactNumber(count)
	}
	a.text(Point{x, a.area.Max.Y + 14 + float64(column%2)*lineHeight}, text, size, strong, Centred, false)
}

// paths draws the way to the node in focus, and the joined path once the sides have met.
func (a *fanArtist) paths() {
	f := a.frame
	along := func(id trace.ID, pen Pen) {
		for _, on := range f.Path(id)[1:] {
			a.Lines = append(a.Lines, Line{a.spotOf(f.Node(on).Parent), a.spotOf(on), pen})
		}
	}
	if meeting, met := f.Met(); met && f.Closing() && f.OnSolution(0) {
		along(meeting.Near, solutionPen)
		along(meeting.Far, solutionPen)
		a.Lines = append(a.Lines, Line{a.spotOf(meeting.Near), a.spotOf(meeting.Far), solutionPen})
	} else {
		along(a.focus(), Pen{Role: palette.Ink, Width: 2.5})
	}
	a.Boxes = append(a.Boxes,
		Box{Around(a.spotOf(a.focus()), Point{15, 15}), 7.5, palette.Card, Pen{Role: palette.Ink, Width: 3}})
}

func (a *fanArtist) focus() trace.ID {
	if a.options.Selected != trace.None {
		return a.options.Selected
	}
	return a.frame.CurrentNode()
}

// closeUp shows the ringed node as a board, beside its children; or at the close, between its neighbours on the path.
func (a *fanArtist) closeUp(area Rect) {
	f, id := a.frame, a.focus()
	a.Lines = append(a.Lines, Line{Point{area.Min.X + 14, area.Min.Y}, Point{area.Max.X - 14, area.Min.Y},
		Pen{Role: palette.Border, Width: 1}})
	y := area.Min.Y + 20 + a.board.Y/2
	slot := func(i, of int) Point {
		return Point{area.Centre().X + (float64(i)-float64(of-1)/2)*area.Size().X/(float64(max(of, 4))+0.4), y}
	}
	arrow := func(from, to Point, sign string) {
		a.text(Point{(from.X + to.X) / 2, y}, sign, 20, palette.Muted, Centred, false)
	}
	show := func(id trace.ID, at Point, title string) {
		node := f.Node(id)
		strong, _ := SideColours(node.Side)
		a.node(id, f.Board(id), at)
		a.notes(at, []Text{{Text: title, Size: noteSize, Role: palette.Ink, Bold: true},
			{Text: fmt.Sprintf("%d from the %s", node.Depth, [...]string{"start", "goal"}[node.Side]), Size: noteSize,
				Role: strong}})
	}

	if meeting, met := f.Met(); met && f.Closing() && id == f.CurrentNode() {
		neighbours := [2]trace.ID{}
		neighbours[meeting.Side], neighbours[1-meeting.Side] = meeting.Near, f.Node(meeting.Far).Parent
		if meeting.Twins {
			neighbours[meeting.Side] = f.Node(meeting.Near).Parent
		}
		show(id, slot(1, 3), "the meeting")
		for side, neighbour := range neighbours {
			if neighbour != trace.None {
				show(neighbour, slot(2*side, 3), [...]string{"before it", "after it"}[side])
				arrow(slot(2*side, 3), slot(1, 3), [...]string{"→", "←"}[side])
			}
		}
		return
	}
	if f.Step == 0 && a.options.Selected == trace.None {
		show(0, slot(0, 3), "the start")
		show(1, slot(2, 3), "the goal")
		return
	}
	if !f.Expanded(id) {
		show(id, slot(0, 4), "waiting")
		return
	}
	places := max(4, 1+len(f.Children(id))) // only a root has four children
	show(id, slot(0, places), "expanded")
	arrow(slot(0, places), slot(1, places), "→")
	for i, child := range f.Children(id) {
		board, _ := f.Board(id).Move(child.Move)
		at, notes := slot(i+1, places), a.childNotes(child)
		if child.Node == trace.None {
			a.unkeptChild(child, board, at)
		} else {
			a.node(child.Node, board, at)
			notes = []Text{{Text: "kept", Size: noteSize, Role: palette.Muted}}
			if f.StopsAtBound() {
				notes = a.endNotes(child)
			}
		}
		a.notes(at, notes)
	}
}
