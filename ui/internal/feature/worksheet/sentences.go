package worksheet

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// instructions gives all the rules that someone needs to repeat a search by hand, a paragraph for each.
func instructions(r *trace.Record) []string {
	return []string{words.HowToValue(r), words.HowToTake(r), words.HowToExpand(r), words.HowToDrop(r), words.HowToStop(r)}
}

// task tells the student what to put in the room to work.
const task = "Draw the search tree here, and number the nodes in the order in which you expand them."

// keyLegend says how to read the tree of a key.
func keyLegend(r *trace.Record) string {
	return fmt.Sprintf("Letters name the nodes in the order in which they were made, and numbers give the order of expansion. "+
		"Each label shows %s. A dashed node was never expanded, and the thick line is the solution.", words.StepTable{Record: r}.Formula())
}

// tooFewBoards says that a class cannot have a board each, and what to try.
func tooFewBoards(e tooFewError) string {
	return fmt.Sprintf("too few boards exist: the search takes %d to %d expansions and leaves the solution path on %s of those tried, "+
		"which is short of %s. Widen the range of expansions, or ask for fewer sheets", e.Range.Fewest, e.Range.Most, words.Number(e.Found), words.Number(e.Wanted))
}

// undrawable names the characters of a student's name that no font has.
func undrawable(sheet int, name string, letters []rune) string {
	var listed []string
	for _, letter := range letters {
		if text := fmt.Sprintf("%#U", letter); !slices.Contains(listed, text) {
			listed = append(listed, text)
		}
	}
	return fmt.Sprintf("Sheet %d has an empty line for the name %s, since no font on this computer can draw %s.", sheet,
		name, strings.Join(listed, ", "))
}

// keyAnswer gives what a student should have written at the foot of the sheet.
func keyAnswer(result solver.Result) string {
	return fmt.Sprintf("Moves of the blank: %s (%s). Expanded: %s. Generated: %s.",
		notation.FormatMoves(result.Moves), words.Count(len(result.Moves), "move"), words.Number(result.Expanded), words.Number(result.Generated))
}
