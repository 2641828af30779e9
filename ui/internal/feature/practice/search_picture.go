package practice

import (
	"cmp"
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// grown returns the nodes that wait or have been expanded. It reports whether they can all be read in a broad tree,
// and whether in a deep one.
func (a searchAsker) grown(frame *trace.Frame) (tree []trace.ID, fitsBroad, fitsDeep bool) {
	type layer struct {
		side  solver.Side
		depth int32
	}
	counts, widest := map[layer]int{}, 0
	for id := range trace.ID(a.Nodes()) {
		if state, node := frame.State(id), a.Node(id); state == trace.Waiting || state == trace.Taken {
			tree = append(tree, id)
			counts[layer{node.Side, node.Depth}]++
			widest = max(widest, counts[layer{node.Side, node.Depth}])
		}
	}
	fitting := 8 // how many boards fit across the page
	if a.Puzzle.Start.Size().Cols > square.Cols {
		fitting = 6
	}
	return tree, len(counts) <= mostDown && widest <= fitting, len(counts) < fitting && widest <= mostDown
}

// mostDown is how many boards fit down the page.
const mostDown = 4

// suitsDeepTrees reports whether more of the steps are seen whole that way. An exercise keeps to one shape.
func (a searchAsker) suitsDeepTrees(steps []int) bool {
	lead := 0
	for _, step := range steps {
		if _, broad, deep := a.grown(a.At(step - 1)); deep && !broad {
			lead++
		} else if broad && !deep {
			lead--
		}
	}
	return lead > 0
}

// partThatMatters returns the nodes to draw, and those of them that wait. That is the whole tree while its boards can
// be read, and after that the node to be taken with its nearest rivals, under their parents.
func (a searchAsker) partThatMatters(frame *trace.Frame, taken trace.ID) (tree, waiting []trace.ID, whole bool) {
	tree, whole, fitsDeep := a.grown(frame)
	mostWaiting := 7
	if a.deep {
		whole, mostWaiting = fitsDeep, mostDown
	}
	if a.byPriority() && a.level == len(Levels) { // each one's value is worked out by hand
		mostWaiting = 4
	}
	waiting = slices.Clone(frame.Frontier) // in the order of taking
	if !whole {
		if a.byPriority() { // a node that is later replaced is never taken, but may be a rival now
			slices.SortStableFunc(waiting, func(x, y trace.ID) int {
				return cmp.Compare(a.Node(x).Priority, a.Node(y).Priority)
			})
			waiting = waiting[:min(mostWaiting, len(waiting))]
		} else if len(waiting) > mostWaiting { // the last two are what the opposite rule, or the other side, would take
			waiting = slices.Delete(waiting, mostWaiting-2, len(waiting)-2)
		}
		if !slices.Contains(waiting, taken) {
			waiting[0] = taken
		}
		tree = slices.DeleteFunc(tree, func(id trace.ID) bool {
			return !slices.ContainsFunc(waiting, func(w trace.ID) bool { return w == id || a.Node(w).Parent == id })
		})
	}
	// In the order of their paths, no two lines cross.
	slices.SortFunc(tree, func(x, y trace.ID) int {
		if whole {
			return slices.Compare(a.Path(x), a.Path(y))
		}
		return slices.Compare(a.family(frame, x), a.family(frame, y))
	})
	return tree, waiting, whole
}

// family returns an expanded node alone, and a waiting one after its parent. It puts parents in the order of their
// names, so that the place of a family does not tell its age.
func (a searchAsker) family(frame *trace.Frame, id trace.ID) []trace.ID {
	if frame.Expanded(id) {
		return []trace.ID{a.letter(id)}
	}
	return []trace.ID{a.letter(a.Node(id).Parent), id}
}

// treePicture draws some nodes with the help of a level. The goal's side grows back from the far end.
func (a searchAsker) treePicture(frame *trace.Frame, tree []trace.ID, whole bool, level int) Picture {
	p, deepest := Picture{}, [2]int{}
	if !a.TwoSided() {
		p.Goal = a.Puzzle.Goal
	}
	for _, id := range tree {
		node := a.Node(id)
		card := Card{Board: a.Board(id), Name: a.name(id), Side: node.Side, Layer: int(node.Depth)}
		if frame.Expanded(id) {
			card.Order = a.Order(id)
			if a.Traits.Priority == solver.PriorityG { // from which its children's follow
				card.Notes = []string{fmt.Sprint("g = ", node.G)}
			}
		} else {
			card.Notes = a.values(node, level, whole)
		}
		if !whole {
			card.Layer = len(a.family(frame, id)) - 1
		}
		if node.Parent != trace.None && card.Layer > 0 {
			card.Parent = a.name(node.Parent)
		}
		if a.TwoSided() && node.Parent == trace.None {
			card.Notes = []string{sideNames[node.Side]}
		} else if a.TwoSided() && card.Layer == 0 {
			card.Notes = []string{sideNames[node.Side] + "’s", "side"}
		}
		p.Tree, deepest[node.Side] = append(p.Tree, card), max(deepest[node.Side], card.Layer)
	}
	for i, card := range p.Tree {
		if card.Side == solver.FromGoal {
			p.Tree[i].Layer = deepest[0] + 1 + deepest[1] - card.Layer
		}
	}
	return p
}

// depthOf calls a node's depth g, unless its moves have other costs.
func (a searchAsker) depthOf(node trace.Node) string {
	if a.Puzzle.Cost != model.UnitCost {
		return fmt.Sprint("depth ", node.Depth)
	}
	return fmt.Sprint("g = ", node.Depth)
}

// values gives the priority at the first level, leaves the sum to the student at the second,
// and at the third h too, or the cost of the last move.
func (a searchAsker) values(node trace.Node, level int, whole bool) []string {
	g, h := fmt.Sprint("g = ", node.G), fmt.Sprint("h = ", node.H)
	switch {
	case !a.byPriority() && whole, a.Traits.Priority == solver.PriorityG && level == len(Levels):
		return nil
	case !a.byPriority():
		return []string{a.depthOf(node)}
	case a.Traits.Priority == solver.PriorityG && level > 1:
		return []string{fmt.Sprint("+ ", node.G-a.Node(node.Parent).G)}
	case !a.Informed() || level == len(Levels):
		return []string{g}
	case level > 1:
		return []string{g, h}
	case a.Traits.Priority == solver.PriorityH:
		return []string{h}
	}
	return []string{fmt.Sprintf("%d + %g", node.G, node.H), fmt.Sprint("f = ", node.Priority)}
}
