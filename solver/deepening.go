package solver

import (
	"bytes"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/store"
)

// deepener is iterative deepening: depth-first rounds, each with a higher bound
// on f. Without a heuristic f is the depth. It holds one board, and moves it in place.
type deepener struct {
	*search
	tiles      []uint8
	moves      []model.Move
	next       float64     // the bound of the next round
	made       int32       // nodes so far, to number them for the observer
	pathBoards *pathBoards // nil unless the rule for duplicates is OnPath
}

// visit is a node on the current path.
type visit struct {
	id, g int32
	blank uint8
	move  model.Move
	heuristic.Value
}

func newDeepener(s *search) (*deepener, visit) {
	d := &deepener{search: s, tiles: tilesOf(s.puzzle.Start)}
	if s.options.Duplicates == OnPath {
		d.pathBoards = new(pathBoards)
	}
	root := visit{blank: uint8(s.puzzle.Start.Cell(model.Blank)), move: store.NoMove}
	if s.estimate != nil {
		root.Value = s.estimate.Of(d.tiles)
	}
	return d, root
}

func deepen(s *search) {
	d, root := newDeepener(s)
	for bound := s.priority.of(0, 0, root.Value); s.result.Status == ""; bound = d.next {
		d.next = math.Inf(1)
		s.round(bound, func() { d.visit(root, int32(store.None)) })
	}
}

// visit searches below a node that has just been produced, and reports whether the search has ended.
func (d *deepener) visit(node visit, parent int32) bool {
	if d.pathBoards != nil && d.dropsRepeat(node, parent) {
		return false
	}
	depth := len(d.moves)
	f := d.priority.of(int32(depth), node.g, node.Value)
	isGoal := f <= d.bound && node.H == d.goalH && bytes.Equal(d.tiles, d.goal)
	// IDA* cuts off what lies past its bound. IDS knows beforehand that every child of a node at its limit would.
	cutOff := f > d.bound || d.estimate == nil && f == d.bound && !isGoal
	if f <= d.bound {
		d.reachDepth(depth)
	}
	node.id = d.made
	d.made++
	if d.options.Observer != nil {
		d.tellProduced(node, parent, cutOff)
	}
	switch {
	case f > d.bound:
		d.next = min(d.next, f)
		return false
	case cutOff:
		d.next = d.bound + 1
		return false
	case isGoal:
		d.tell(Reached, node, parent)
		d.solved(slices.Clone(d.moves))
		return true
	case !d.mayExpand():
		return true
	}

	d.counts.Expanded++
	d.countDepth(FromStart, len(d.moves))
	d.tell(Expanded, node, parent)
	for _, step := range d.steps.from(node.blank, node.move) {
		d.counts.Generated++
		child := visit{g: node.g + int32(d.puzzle.Cost.Of(int(d.tiles[step.To]))), blank: step.To, move: step.Move}
		if d.estimate != nil {
			child.Value = d.estimate.After(node.Value, d.tiles, step.To, node.blank)
		}
		d.tiles[node.blank], d.tiles[step.To], d.moves = d.tiles[step.To], model.Blank, append(d.moves, step.Move)
		if d.visit(child, node.id) {
			return true
		}
		d.tiles[step.To], d.tiles[node.blank], d.moves = d.tiles[node.blank], model.Blank, d.moves[:depth]
	}
	return false
}

func (d *deepener) tellProduced(node visit, parent int32, cutOff bool) {
	switch {
	case len(d.moves) == 0:
		d.tell(RootAdded, node, parent)
	case cutOff:
		d.tell(CutOff, node, parent)
	default:
		d.tell(Kept, node, parent)
	}
}

// tell is only the nil check, so that it is inlined.
func (d *deepener) tell(kind EventKind, node visit, parent int32) {
	if d.options.Observer != nil {
		d.tellObserver(kind, node, parent)
	}
}

func (d *deepener) tellObserver(kind EventKind, node visit, parent int32) {
	depth := int32(len(d.moves))
	event := Event{
		Kind: kind, Node: node.id, Parent: parent, Other: int32(store.None),
		Depth: depth, G: node.g, H: d.priority.estimate(node.Value), Priority: d.priority.of(depth, node.g, node.Value),
	}
	if depth > 0 { // a root holds store.NoMove, which is not a model.Move
		event.Move = node.move
	}
	d.options.Observer(event)
}

// round runs one round, and notes its bound and its work.
func (s *search) round(bound float64, run func()) {
	before := s.counts
	s.bound = bound
	run()
	expanded, generated := s.counts.Expanded-before.Expanded, s.counts.Generated-before.Generated
	s.result.Rounds = append(s.result.Rounds, Round{bound, expanded, generated})
}

// reachDepth counts the path to a node as what iterative deepening holds.
func (s *search) reachDepth(depth int) {
	s.counts.PeakFrontier = max(s.counts.PeakFrontier, int64(depth+1))
	s.counts.Stored = s.counts.PeakFrontier
}
