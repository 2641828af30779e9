package figure

import (
	"unicode/utf8"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// recursionTree draws all that a search that backs values up holds: its path, and the children of each node on it.
// Under a value that has just been backed up, the children that it came from are seen once more, faded.
func recursionTree(frame *trace.Frame, options Options) Figure {
	a := newTreeArtist(frame, options, rowGap+2*lineHeight)
	top := a.path[0]
	if options.MostRows > 0 {
		top = a.path[max(0, len(a.path)-options.MostRows)]
	}
	backup, backsUp := frame.BackupBefore(frame.Step)
	root := a.held(top)
	root.pack(a.reach)
	a.draw(root, Point{}, true)
	if at, drawn := a.centres[backup.Node]; backsUp && drawn {
		a.Focus = a.Focus.union(Around(at, a.board).grow(30, 2*lineHeight))
	}
	if above := frame.Below(a.path[0]) - frame.Below(top); above > 0 {
		a.fold(Point{}, above, "above")
	}
	return a.Figure
}

// held returns what the search holds under a node.
func (a *treeArtist) held(top trace.ID) *branch {
	frame := a.frame
	backup, backsUp := frame.BackupBefore(frame.Step)
	var grow func(id trace.ID, board model.Board) *branch
	grow = func(id trace.ID, board model.Board) *branch {
		b, parent := &branch{Event: solver.Event{Kind: solver.Kept, Node: id, Move: frame.Node(id).Move},
			board: board}, id
		switch {
		case backsUp && id == backup.Node:
			parent = backup.Was
		case !frame.Expanded(id) || frame.State(id) == trace.Forgotten && !a.onPath(id):
			return b
		}
		for _, child := range frame.Children(parent) {
			after, _ := board.Move(child.Move)
			b.children = append(b.children, grow(a.latest(child.Node), after))
		}
		return b
	}
	return grow(top, frame.Board(top))
}

// latest returns the node that stands in a child's place by now, unless an earlier one is being looked at.
func (a *treeArtist) latest(id trace.ID) trace.ID {
	for !a.onPath(id) && a.frame.Successor(id) != trace.None {
		id = a.frame.Successor(id)
	}
	return id
}

// showsChildren reports whether a node has children to draw: its own, or those that it has just forgotten.
func (a *treeArtist) showsChildren(id trace.ID) bool {
	_, backedUp := a.frame.BackupOf(id)
	return backedUp || a.frame.Expanded(id)
}

// recursionWidth leaves room for a label such as "3+2=5→7".
func (a *treeArtist) recursionWidth(id trace.ID) float64 {
	return max(a.board.X+36, 8*float64(utf8.RuneCountInString(words.PriorityLabel(a.frame.Record, id)))+12)
}

// recursionNotes give a node's value and its standing, and make a backed-up value stand out.
func (a *artist) recursionNotes(id trace.ID) []Text {
	value := Text{Text: words.PriorityLabel(a.frame.Record, id), Size: labelSize, Role: palette.InkTerms}
	standing := Text{Text: words.RecursionLabel(a.frame, id), Size: noteSize, Role: palette.Muted}
	switch _, backedUp := a.frame.BackupOf(id); {
	case a.frame.State(id) == trace.Forgotten:
		value.Role = palette.Muted
	case backedUp && !a.frame.Expanded(id):
		value.Role, value.Bold, standing.Role = palette.Second, true, palette.Second
	case standing.Text == "":
		return []Text{value}
	}
	return []Text{value, standing}
}
