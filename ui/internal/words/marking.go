package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/course/marking"
)

var knownMistakes = map[marking.Mistake]string{
	marking.TileLetters:      "the letters say where the tile goes, and a judge wants where the blank goes",
	marking.Backwards:        "the path is printed backwards, from the goal to the start",
	marking.OtherGoal:        "the program solves for another of the standard goals",
	marking.LengthOnly:       "the number of moves is printed in place of the moves",
	marking.NoParityTest:     "unsolvable boards are not recognised, or not answered with the word “unsolvable”",
	marking.NoBlankRow:       "the parity test leaves out the blank’s row, which counts on an even width",
	marking.SolvedStart:      "a start that is already the goal is not answered with an empty line",
	marking.CountsBlank:      "the heuristic counts the blank, and so overestimates",
	marking.KeepsFirstPath:   "the search drops a board that it has seen, even when the new path to it is cheaper",
	marking.BlankAndFirst:    "the heuristic counts the blank, and A* drops a board that it has seen even when the new path is cheaper",
	marking.PairwiseConflict: "linear conflict adds two moves for every pair of tiles, and so overestimates",
	marking.NodeByNode:       "the two sides take turns node by node and stop at their first meeting, without finishing the layer",
	marking.Weighted:         "h is given more weight than g",
	marking.Greedy:           withoutG + ", so the frontier is ordered by h alone",
	marking.ByIndex:          "Manhattan distance is taken from the difference of two indexes, and not of rows and of columns",
	marking.DepthFirst:       "the search goes depth first, with a stack in place of a queue",
}

// MarksInBrief sums up what went wrong in an output, for a table.
func MarksInBrief(m marking.Marks) string {
	if m.Err != nil {
		return "cannot be read"
	}
	var order []marking.Verdict
	counts := map[marking.Verdict]int{}
	for _, fault := range m.Faults {
		if counts[fault.Verdict] == 0 {
			order = append(order, fault.Verdict)
		}
		counts[fault.Verdict]++
	}
	var parts []string
	for _, verdict := range order {
		parts = append(parts, fmt.Sprintf("%s (%s)", verdict, Number(counts[verdict])))
	}
	if m.Unproved > 0 {
		parts = append(parts, fmt.Sprintf("not proved shortest (%s)", Number(m.Unproved)))
	}
	if m.Cut {
		parts = append(parts, "too large to read whole")
	} else if m.ExtraLines > 0 {
		parts = append(parts, Count(m.ExtraLines, "extra line"))
	}
	if len(parts) == 0 {
		return "all right"
	}
	return strings.Join(parts, ", ")
}

// MarksInFull explains an output's marks, a sentence or two to a line.
func MarksInFull(m marking.Marks) (lines []string) {
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	if m.Err != nil {
		cause := m.Err
		if pathErr := (*fs.PathError)(nil); errors.As(cause, &pathErr) {
			cause = pathErr.Err
		}
		return []string{fmt.Sprintf("%s The output cannot be read: %v.", Grade(m.Grade()), cause)}
	}
	if len(m.Faults) > 0 {
		fault := m.Faults[0]
		if fault.Verdict == marking.Missing {
			say("%s The first board with no answer is number %s: %s", Grade(m.Grade()), Number(fault.Number), notation.FormatBoard(fault.Start))
		} else {
			say("%s The smallest failing board is number %s: %s", Grade(m.Grade()), Number(fault.Number), notation.FormatBoard(fault.Start))
		}
		lines = append(lines, wrongAnswer(fault), rightAnswer(fault.Question))
	} else if m.Unproved == 0 {
		say("%s Every answer is right.", Grade(m.Grade()))
	} else {
		say("%s No answer was found to be wrong.", Grade(m.Grade()))
	}
	if m.Mistake != "" {
		say("A known mistake fails on just the same boards, and in the same way: %s.", knownMistakes[m.Mistake])
	} else if len(m.Faults) > 0 && m.Faults[0].Verdict == marking.TooLong {
		say("No known mistake was found that gives just these answers. Check that h never overestimates, and that a cheaper path replaces a dearer one.")
	}
	if m.Unproved > 0 {
		say("On %s the moves reach the goal and count as right, but the shortest length could not be found.", Count(m.Unproved, "board"))
	}
	if m.Cut {
		say("Only the first %s of the output were read.", Bytes(marking.MaxOutput))
	} else if m.ExtraLines > 0 {
		say("The output goes on for %s after the last board’s answer. A judge wants one line for each board, and nothing else.", Count(m.ExtraLines, "line"))
	}
	return lines
}

func wrongAnswer(f marking.Fault) string {
	answer := marking.Printable(f.Answer, 60)
	switch f.Verdict {
	case marking.TooLong:
		return fmt.Sprintf("The answer “%s” reaches the goal, but takes %s.", answer, Count(f.Length, "move"))
	case marking.Illegal:
		return fmt.Sprintf("In the answer “%s”, move %s cannot be made.", answer, Number(f.Length+1))
	case marking.NotAtGoal:
		return fmt.Sprintf("The moves in “%s” are legal, but do not end on the goal.", answer)
	case marking.CalledUnsolvable:
		return "The program calls it unsolvable, but it can be solved."
	case marking.MissedUnsolvable:
		return fmt.Sprintf("The answer is “%s”, but no moves can solve this board.", answer)
	case marking.Garbled:
		return fmt.Sprintf("The line “%s” is neither moves nor the word “unsolvable”.", answer)
	}
	return "The program printed nothing for it. It may have crashed, or run out of time."
}

func rightAnswer(q marking.Question) string {
	moves := marking.Printable(notation.FormatMoves(q.Result.Moves), 100)
	switch {
	case q.Result.Status == solver.Unsolvable:
		return "The right answer is “unsolvable”."
	case q.Result.Status != solver.Solved:
		return "No right answer could be found within the limits."
	case moves == "":
		return "The board is solved already, so the right answer is an empty line."
	case !q.Result.Optimal:
		return fmt.Sprintf("The best answer that was found is “%s”, with %s.", moves, Count(len(q.Result.Moves), "move"))
	}
	return fmt.Sprintf("A right answer is “%s”, with %s.", moves, Count(len(q.Result.Moves), "move"))
}

// MarksCSV gives the cells of a class's marks, under a row of names. Its columns are a promise to other programs.
func MarksCSV(class []marking.Marks) [][]string {
	rows := [][]string{{"file", "boards", "right", "summary", "board", "answer", "verdict", "right_answer", "mistake"}}
	for _, m := range class {
		var board, answer, verdict, right string
		if len(m.Faults) > 0 {
			f := m.Faults[0]
			board, answer, verdict, right = f.Start.String(), f.Answer, string(f.Verdict), f.RightAnswer()
		}
		rows = append(rows, []string{
			asText(m.Name), strconv.Itoa(m.Boards), strconv.Itoa(m.Right), MarksInBrief(m), board, asText(answer), verdict, right, string(m.Mistake),
		})
	}
	return rows
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r\n") == 0 {
		return "'" + cell
	}
	return cell
}
