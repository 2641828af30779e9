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
	return []string{
		words.HowToValue(r), words.HowToTake(r), words.HowToExpand(r), words.HowToDrop(r), words.HowToStop(r),
		howToCount(r),
	}
}

func howToCount(r *trace.Record) string {
	const generated = "Count every child that you make as generated, even one that you drop"
	switch {
	case r.TwoSided():
		return generated + ". Add up both trees, but count neither root."
	case r.Traits.Family == solver.DeepeningFamily:
		return generated + ". Add up all the rounds, but never count the start."
	}
	return generated + ". The start is not generated."
}

// task tells the student what to put in the room to work.
const task = "Draw the search tree here, and number the nodes in the order in which you expand them."

// keyLegend says how to read the tree of a key.
func keyLegend(r *trace.Record) string {
	return fmt.Sprintf("Letters name the nodes in the order in which they were made, "+
		"and numbers give the order of expansion. "+
		"Each label shows %s. A dashed node was never expanded, "+
		"and the thick line is the solution.", words.StepTable{Record: r}.Formula())
}

func undrawable(sheet Sheet, letters []rune) string {
	return fmt.Sprintf("Sheet %d has an empty line for the name %s, since %s.",
		sheet.Number, sheet.Name, noFontHas(letters))
}

func noFontHas(letters []rune) string {
	var listed []string
	for _, letter := range letters {
		if text := fmt.Sprintf("%#U", letter); !slices.Contains(listed, text) {
			listed = append(listed, text)
		}
	}
	return "no font on this computer can draw " + strings.Join(listed, ", ")
}

// Summary says what was made, and how much work a sheet is.
func (s *Set) Summary() string {
	var expanded, generated []int64
	for _, search := range s.searches {
		expanded, generated = append(expanded, search.Result.Expanded), append(generated, search.Result.Generated)
	}
	span := func(counts []int64) string {
		if slices.Min(counts) == slices.Max(counts) {
			return words.Number(counts[0])
		}
		return words.Number(slices.Min(counts)) + " to " + words.Number(slices.Max(counts))
	}
	made := words.Count(len(s.Sheets), "sheet")
	if s.request.Versions > 0 {
		made += " in " + words.Count(len(s.searches), "version")
	}
	return fmt.Sprintf("Made %s. Each search expands %s nodes, and generates %s.", made, span(expanded), span(generated))
}

// keyAnswer gives what a student should have written at the foot of the sheet.
func keyAnswer(r *trace.Record) string {
	result := r.Result
	return fmt.Sprintf("Moves of the blank: %s (%s). Expanded: %s. Generated: %s.",
		notation.FormatMoves(result.Moves), words.Length(r.Puzzle.Cost, result),
		words.Number(result.Expanded), words.Number(result.Generated))
}
