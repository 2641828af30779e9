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

// Instructions gives all the rules that someone needs to repeat a search by hand, a paragraph for each.
func Instructions(r *trace.Record) []string {
	return []string{words.HowToValue(r), words.HowToTake(r), words.HowToExpand(r), words.HowToDrop(r), words.HowToStop(r)}
}

// WorksheetTask tells the student what to put in the room to work.
const WorksheetTask = "Draw the search tree here, and number the nodes in the order in which you expand them."

// KeyLegend says how to read the tree of a key.
func KeyLegend(r *trace.Record) string {
	return fmt.Sprintf("Letters name the nodes in the order in which they were made, and numbers give the order of expansion. "+
		"Each label shows %s. A dashed node was never expanded, and the thick line is the solution.", words.StepTable{Record: r}.Formula())
}

// TooFewBoards says that a class cannot have a board each, and what to try.
func TooFewBoards(e TooFewError) string {
	return fmt.Sprintf("too few boards exist: the search takes %d to %d expansions and leaves the solution path on %s of those tried, "+
		"which is short of %s. Widen the range of expansions, or ask for fewer sheets", e.Range.Fewest, e.Range.Most, words.Number(e.Found), words.Number(e.Wanted))
}

// Undrawable names the characters of a student's name that no font has.
func Undrawable(sheet int, name string, letters []rune) string {
	var listed []string
	for _, letter := range letters {
		if text := fmt.Sprintf("%#U", letter); !slices.Contains(listed, text) {
			listed = append(listed, text)
		}
	}
	return fmt.Sprintf("Sheet %d has an empty line for the name %s, since no font on this computer can draw %s.", sheet, name, strings.Join(listed, ", "))
}

// KeyAnswer gives what a student should have written at the foot of the sheet.
func KeyAnswer(result solver.Result) string {
	return fmt.Sprintf("Moves of the blank: %s (%s). Expanded: %s. Generated: %s.",
		notation.FormatMoves(result.Moves), words.Count(len(result.Moves), "move"), words.Number(result.Expanded), words.Number(result.Generated))
}
