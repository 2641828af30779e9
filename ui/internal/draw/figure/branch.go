package figure

import (
	"math"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// branch is a node, or a child that was not kept, with the children that have places in the picture.
type branch struct {
	solver.Event // how it was made; Node is trace.None if it was not kept
	board        model.Board
	children     []*branch
	x            float64 // from its parent
}

// growBranch builds the tree under a root, going into the nodes that unfold.
func growBranch(record *trace.Record, root trace.ID, unfolds func(trace.ID) bool) *branch {
	var grow func(made solver.Event, board model.Board) *branch
	grow = func(made solver.Event, board model.Board) *branch {
		b := &branch{Event: made, board: board}
		if made.Node != trace.None && unfolds(made.Node) {
			for _, child := range record.Children(made.Node) {
				after, _ := board.Move(child.Move)
				b.children = append(b.children, grow(child, after))
			}
		}
		return b
	}
	return grow(solver.Event{Kind: solver.RootAdded, Node: root}, record.Board(root))
}

// fanOut spaces each family evenly under its parent. A node's place then depends
// on its path alone, but only one node in each row may have children.
func (b *branch) fanOut(pitch float64) {
	for i, child := range b.children {
		child.x = (float64(i) - float64(len(b.children)-1)/2) * pitch
		child.fanOut(pitch)
	}
}

// span is how far a subtree reaches to each side of its root, in one row.
type span struct{ left, right float64 }

// pack pushes sibling subtrees as close as their outlines allow, centres each
// parent over its children, and returns the outline row by row.
func (b *branch) pack(reach func(*branch) span) []span {
	var outline []span
	for _, child := range b.children {
		own := child.pack(reach)
		if len(outline) > 0 {
			child.x = math.Inf(-1)
		}
		for row := range min(len(outline), len(own)) {
			child.x = max(child.x, outline[row].right-own[row].left)
		}
		for row, s := range own {
			if row == len(outline) {
				outline = append(outline, span{left: child.x + s.left})
			}
			outline[row].right = child.x + s.right
		}
	}
	if len(b.children) > 0 {
		middle := b.children[len(b.children)-1].x / 2
		for _, child := range b.children {
			child.x -= middle
		}
		for row := range outline {
			outline[row] = span{outline[row].left - middle, outline[row].right - middle}
		}
	}
	return slices.Insert(outline, 0, reach(b))
}

// prune takes out the branches that are not wanted, at any depth.
func (b *branch) prune(unwanted func(*branch) bool) {
	b.children = slices.DeleteFunc(b.children, unwanted)
	for _, child := range b.children {
		child.prune(unwanted)
	}
}
