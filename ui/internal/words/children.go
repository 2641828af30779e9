package words

import (
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// children says what came of the children of the current node. It lists the fates, since any of them can come together.
func children(f *trace.Frame) string {
	counts, copies, reopened := map[solver.EventKind]int{}, 0, 0
	for _, child := range f.Children(f.CurrentNode()) {
		counts[child.Kind]++
		if child.Node != trace.None && f.IsCopy(child.Node) {
			copies++
		}
		if f.Reopens(child) {
			reopened++
		}
	}
	var fates []string
	kept := counts[solver.Kept] + counts[solver.Replaced]
	if reopened > 0 {
		fates = append(fates,
			fmt.Sprintf("keeps %s (%d reopening an expanded board by a %s path)",
				Count(kept, "child"), reopened, Better(f.Puzzle.Cost)))
	} else if replacing := counts[solver.Replaced]; replacing > 0 {
		worse := [...]string{model.UnitCost: "longer", model.TileCost: "costlier"}[f.Puzzle.Cost]
		fates = append(fates, fmt.Sprintf("keeps %s (%d replacing a %s path)", Count(kept, "child"), replacing, worse))
	} else if copies > 0 {
		fates = append(fates, fmt.Sprintf("keeps %s (%d already waiting)", Count(kept, "child"), copies))
	} else if kept > 0 {
		fates = append(fates, "keeps "+Count(kept, "child"))
	}
	if dropped := counts[solver.Dropped]; dropped > 0 && f.Options.Duplicates == solver.OnPath {
		fates = append(fates, fmt.Sprintf("drops %s already on its path", Count(dropped, "board")))
	} else if dropped > 0 {
		fates = append(fates, "drops "+Count(dropped, "duplicate"))
	}
	if counts[solver.Met] > 0 {
		fates = append(fates, "makes one that the other side holds")
	}
	return fmt.Sprintf("It %s.", strings.Join(fates, " and "))
}

func childMade(f *trace.Frame, child solver.Event) string {
	values := fmt.Sprintf("g = %d", child.G)
	if f.Informed() {
		values = fmt.Sprintf("%s = %g", PriorityName(f.Traits), child.Priority)
	}
	slide := slides(childBoard(f.Record, child), child.Move)
	if child.Parent != f.CurrentNode() {
		return fmt.Sprintf("Back at depth %d, tile %s, to make a child with %s.", child.Depth-1, slide, values)
	}
	return fmt.Sprintf("Tile %s, to make a child with %s.", slide, values)
}

// childBoard returns the board of a child, whether or not it was kept.
func childBoard(r *trace.Record, child solver.Event) model.Board {
	board, _ := r.Board(child.Parent).Move(child.Move)
	return board
}

func childFate(f *trace.Frame, child solver.Event) string {
	switch {
	case child.Kind == solver.Met:
		return "The other side holds that board, so the sides meet."
	case child.Kind == solver.Dropped:
		return whyChildIsDropped(f, child)
	case f.Twin(child.Node) != trace.None:
		return fmt.Sprintf("It joins the frontier, and meets the other side on a path of %s.",
			Count(child.G+f.Node(f.Twin(child.Node)).G, "move"))
	case child.Kind == solver.Replaced:
		return fmt.Sprintf("Its g of %d beats the %d known for that board, so it takes that node’s place.",
			child.G, f.Node(child.Other).G)
	case f.IsCopy(child.Node):
		return "A copy is waiting but is not closed, so it joins the frontier too."
	case f.Options.Duplicates.Tree() || child.Other != trace.None:
		return "It joins the frontier."
	}
	return "It is new, so it joins the frontier."
}

func whyChildIsDropped(f *trace.Frame, child solver.Event) string {
	switch {
	case f.Options.Duplicates == solver.OnPath:
		return "That board is on its own path, so it is dropped."
	case f.Traits.Replaces && duplicatesOf(f.Record) == solver.GraphSearch:
		return fmt.Sprintf("Its g of %d does not beat the %d known for that board, so it is dropped.",
			child.G, f.Node(child.Other).G)
	case f.Expanded(child.Other):
		return fmt.Sprintf("Expansion %s closed that board, so it is dropped.", Number(f.Order(child.Other)))
	}
	return "That board is in the frontier already, so it is dropped."
}
