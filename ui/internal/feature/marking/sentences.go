package marking

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/model/notation/answers"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// Score gives an output's mark, as "97 of 100".
func Score(m Marks) string {
	if m.Unmarked {
		return "no mark"
	}
	return fmt.Sprintf("%s of %s", words.Number(m.Right), words.Number(m.Boards))
}

// MarksInBrief sums up what went wrong in an output, for a table.
func MarksInBrief(m Marks) string {
	if m.Err != nil {
		return "cannot be read"
	} else if m.Unmarked {
		return "not marked, as the answers reach " + goalName(m.Reaches)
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
		parts = append(parts, fmt.Sprintf("not proved right (%s)", words.Number(m.Unproved)))
	}
	if m.Cut {
		parts = append(parts, "too large to read whole")
	} else if m.Spare > 0 {
		parts = append(parts, words.Count(m.Spare, "answer")+" too many")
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
	if m.Unmarked {
		say("%s The answers reach %s, so there is no mark. If that is the goal, set it and mark again.",
			words.Grade(m.Grade()), goalName(m.Reaches))
		return lines
	}
	switch {
	case len(m.Faults) > 0:
		fault := m.Faults[0]
		lines = append(lines, words.Grade(m.Grade())+" "+failingBoard(fault), wrongAnswer(fault))
		if !fault.pathIsRight() && !fault.Unsure {
			lines = append(lines, rightAnswer(fault.Question))
		}
	case m.Grade() == study.Correct:
		say("%s Every answer is right.", words.Grade(m.Grade()))
	default:
		say("%s No answer was found to be wrong.", words.Grade(m.Grade()))
	}
	if m.Mistake != "" {
		lines = append(lines, mistakeSentence(m))
	} else if len(m.Faults) > 0 && m.Faults[0].isDetour() {
		say("No known mistake was found that gives just these answers. Check that h never overestimates, " +
			"and that a cheaper path replaces a dearer one.")
	}
	if m.Unproved > 0 {
		say("On %s the moves reach the goal and count as right, but the search that would prove it was stopped.",
			words.Count(m.Unproved, "board"))
	}
	if m.Cut {
		say("The output is too long, and only its beginning was read.")
	} else if m.Spare > 0 {
		say("The output has %s too many. Each board should have one.", words.Count(m.Spare, "answer"))
	}
	return lines
}

func mistakeSentence(m Marks) string {
	if m.Mistake == study.OtherGoal {
		return fmt.Sprintf("The answers reach %s, which is not the one that is set.", goalName(m.Reaches))
	}
	return fmt.Sprintf("A known mistake fails on just the same boards, and in the same way: %s.",
		words.KnownMistakes[m.Mistake])
}

func goalName(goal model.Board) string {
	if name, standard := study.StandardGoal(goal); standard {
		return fmt.Sprintf("the goal “%s” (%s)", name, notation.FormatBoard(goal))
	}
	return "the goal " + notation.FormatBoard(goal)
}

func failingBoard(f Fault) string {
	which := "smallest failing board"
	if f.Verdict == Missing {
		which = "first board with no answer"
	} else if f.Unsure {
		which = "smallest board in doubt"
	}
	return fmt.Sprintf("The %s is number %s: %s", which, words.Number(f.Number), notation.FormatBoard(f.Start))
}

// wrongAnswer says what is wrong, and how the answer was read if it was more than its letters.
func wrongAnswer(f Fault) string {
	moves, printed := notation.FormatMoves(f.Moves), strings.ToLower(f.Answer)
	if moves == "" || strings.Trim(printed, "udlr") == "" || f.pathIsRight() {
		return faultOf(f)
	}
	return fmt.Sprintf("%s The legal moves were read as “%s”.", faultOf(f), Printable(moves, 60))
}

func faultOf(f Fault) string {
	answer := "“" + Printable(f.Answer, 60) + "”"
	within := "in " + answer
	if f.Lines[0] != f.Lines[1] {
		answer = fmt.Sprintf("on lines %s to %s", words.Number(f.Lines[0]), words.Number(f.Lines[1]))
		within = answer
	}
	switch f.Verdict {
	case TooLong:
		return fmt.Sprintf("The answer %s reaches the goal, but takes %s.", answer, words.Count(f.Length, "move"))
	case TooDear:
		return fmt.Sprintf("The answer %s reaches the goal, but at %s.", answer, words.Amount(f.Cost, f.Paid))
	case Illegal:
		return fmt.Sprintf("In the answer %s, move %s cannot be made.", answer, words.Number(f.Length+1))
	case NotAtGoal:
		return fmt.Sprintf("The moves %s are legal, but do not end on the goal.", within)
	case CalledUnsolvable:
		return "The program calls it unsolvable, but it can be solved."
	case MissedUnsolvable:
		return fmt.Sprintf("The answer %s gives moves, but this board cannot be solved.", answer)
	case Garbled:
		if f.Unsure {
			return fmt.Sprintf("The moves %s are right, but the words after them may be more moves, "+
				"so the board gets no point.", within)
		} else if errors.Is(f.Err, answers.ErrNoMoves) {
			return fmt.Sprintf("The line %s is neither moves nor the word “unsolvable”.", answer)
		}
		return fmt.Sprintf("In the answer %s, %v.", answer, f.Err)
	case NoCount:
		return fmt.Sprintf("The answer %s is right, but has no number of expansions.", answer)
	case TooFew, TooMany:
		return fmt.Sprintf("The path is right, but the count is %s. "+
			"The method that was set expands from %s to %s boards here, or one more if it counts the goal.",
			words.Number(f.Expanded), words.Number(f.Expansions.FewestEarly),
			words.Number(f.Expansions.Most))
	}
	return "The program printed no answer for it. It may have crashed, or run out of time."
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
		return fmt.Sprintf("The best answer that was found is “%s”, with %s.", moves, words.Length(q.Cost, q.Result))
	}
	return fmt.Sprintf("A right answer is “%s”, with %s.", moves, words.Length(q.Cost, q.Result))
}
