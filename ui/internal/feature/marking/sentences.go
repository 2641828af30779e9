package marking

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// MarksInBrief sums up what went wrong in an output, for a table.
func MarksInBrief(m Marks) string {
	if m.Err != nil {
		return "cannot be read"
	}
	var order []Verdict
	counts := map[Verdict]int{}
	for _, fault := range m.Faults {
		if counts[fault.Verdict] == 0 {
			order = append(order, fault.Verdict)
		}
		counts[fault.Verdict]++
	}
	var parts []string
	for _, verdict := range order {
		parts = append(parts, fmt.Sprintf("%s (%s)", verdict, words.Number(counts[verdict])))
	}
	if m.Unproved > 0 {
		parts = append(parts, fmt.Sprintf("not proved shortest (%s)", words.Number(m.Unproved)))
	}
	if m.Cut {
		parts = append(parts, "too large to read whole")
	} else if m.ExtraLines > 0 {
		parts = append(parts, words.Count(m.ExtraLines, "extra line"))
	}
	if len(parts) == 0 {
		return "all right"
	}
	return strings.Join(parts, ", ")
}

// MarksInFull explains an output's marks, a sentence or two to a line.
func MarksInFull(m Marks) (lines []string) {
	say := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	if m.Err != nil {
		cause := m.Err
		if pathErr := (*fs.PathError)(nil); errors.As(cause, &pathErr) {
			cause = pathErr.Err
		}
		return []string{fmt.Sprintf("%s The output cannot be read: %v.", words.Grade(m.Grade()), cause)}
	}
	if len(m.Faults) > 0 {
		fault := m.Faults[0]
		if fault.Verdict == Missing {
			say("%s The first board with no answer is number %s: %s", words.Grade(m.Grade()),
				words.Number(fault.Number), notation.FormatBoard(fault.Start))
		} else {
			say("%s The smallest failing board is number %s: %s", words.Grade(m.Grade()), words.Number(fault.Number),
				notation.FormatBoard(fault.Start))
		}
		lines = append(lines, wrongAnswer(fault), rightAnswer(fault.Question))
	} else if m.Unproved == 0 {
		say("%s Every answer is right.", words.Grade(m.Grade()))
	} else {
		say("%s No answer was found to be wrong.", words.Grade(m.Grade()))
	}
	if m.Mistake != "" {
		say("A known mistake fails on just the same boards, and in the same way: %s.", words.KnownMistakes[m.Mistake])
	} else if len(m.Faults) > 0 && m.Faults[0].Verdict == TooLong {
		say("No known mistake was found that gives just these answers. Check that h never overestimates, and that a cheaper path replaces a dearer one.")
	}
	if m.Unproved > 0 {
		say("On %s the moves reach the goal and count as right, but the shortest length could not be found.",
			words.Count(m.Unproved, "board"))
	}
	if m.Cut {
		say("Only the first %s of the output were read.", words.Bytes(maxOutput))
	} else if m.ExtraLines > 0 {
		say("The output goes on for %s after the last board’s answer. A judge wants one line for each board, and nothing else.", words.Count(m.ExtraLines, "line"))
	}
	return lines
}

func wrongAnswer(f Fault) string {
	answer := Printable(f.Answer, 60)
	switch f.Verdict {
	case TooLong:
		return fmt.Sprintf("The answer “%s” reaches the goal, but takes %s.", answer, words.Count(f.Length, "move"))
	case Illegal:
		return fmt.Sprintf("In the answer “%s”, move %s cannot be made.", answer, words.Number(f.Length+1))
	case NotAtGoal:
		return fmt.Sprintf("The moves in “%s” are legal, but do not end on the goal.", answer)
	case CalledUnsolvable:
		return "The program calls it unsolvable, but it can be solved."
	case MissedUnsolvable:
		return fmt.Sprintf("The answer is “%s”, but no moves can solve this board.", answer)
	case Garbled:
		return fmt.Sprintf("The line “%s” is neither moves nor the word “unsolvable”.", answer)
	}
	return "The program printed nothing for it. It may have crashed, or run out of time."
}

func rightAnswer(q Question) string {
	moves := Printable(notation.FormatMoves(q.Result.Moves), 100)
	switch {
	case q.Result.Status == solver.Unsolvable:
		return "The right answer is “unsolvable”."
	case q.Result.Status != solver.Solved:
		return "No right answer could be found within the limits."
	case moves == "":
		return "The board is solved already, so the right answer is an empty line."
	case !q.Result.Optimal:
		return fmt.Sprintf("The best answer that was found is “%s”, with %s.", moves, words.Count(len(q.Result.Moves), "move"))
	}
	return fmt.Sprintf("A right answer is “%s”, with %s.", moves, words.Count(len(q.Result.Moves), "move"))
}

// MarksCSV gives the cells of a class's marks, under a row of names. Its columns are a promise to other programs.
func MarksCSV(class []Marks) [][]string {
	rows := [][]string{{"file", "boards", "right", "summary", "board", "answer", "verdict", "right_answer", "mistake"}}
	for _, m := range class {
		var board, answer, verdict, right string
		if len(m.Faults) > 0 {
			f := m.Faults[0]
			board, answer, verdict, right = f.Start.String(), f.Answer, string(f.Verdict), f.RightAnswer()
		}
		rows = append(rows, []string{
			asText(m.Name), strconv.Itoa(m.Boards), strconv.Itoa(m.Right), MarksInBrief(m), board, asText(answer),
			verdict, right, string(m.Mistake),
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
