package marking

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// maxBoards is the most boards that can be marked. It is more than all the 3×3 boards.
const maxBoards = 400_000

// Question is a puzzle with the best answer that was found for it.
type Question struct {
	model.Puzzle
	Result solver.Result
}

// Key is the questions, in the order in which programs answer them. It never changes.
type Key []Question

// NewKey solves the puzzles within the limits.
func NewKey(ctx context.Context, puzzles []model.Puzzle, limits solver.Options, solved func(count int)) (Key, error) {
	key := make(Key, 0, len(puzzles))
	for result, err := range solver.SolveAll(ctx, puzzles, limits.For(solver.Auto)) {
		if err != nil {
			return nil, err
		}
		key = append(key, Question{puzzles[len(key)], result})
		solved(len(key))
	}
	return key, ctx.Err()
}

// CheckCount returns an error if there are too many boards to mark.
func CheckCount(boards int) error {
	if boards > maxBoards {
		return fmt.Errorf("there are %d boards, and at most %d can be marked", boards, maxBoards)
	}
	return nil
}

// Verdict says what is wrong with an answer. Its values are a promise to other programs.
type Verdict string

// The verdicts.
const (
	right            Verdict = ""
	TooLong          Verdict = "not shortest"
	Illegal          Verdict = "illegal move"
	NotAtGoal        Verdict = "misses the goal"
	CalledUnsolvable Verdict = "wrongly called unsolvable"
	MissedUnsolvable Verdict = "should be unsolvable"
	Garbled          Verdict = "garbled"
	Missing          Verdict = "no answer"
)

// Fault is one wrong answer.
type Fault struct {
	Question
	Number  int    // of the board, from 1
	Answer  string // as printed, or its beginning
	Verdict Verdict
	Length  int // of the moves, as far as they are legal
}

// Marks is how one output did.
type Marks struct {
	Name          string
	Boards, Right int
	Unproved      int           // right answers that reach the goal, but on boards whose shortest length is not known
	Faults        []Fault       // the smallest board first, and those with no answer last
	Mistake       study.Mistake // one that fails on the same boards in the same way, or empty
	ExtraLines    int           // that are not empty, after the last answer
	Cut           bool          // the output was longer than maxOutput
	Err           error         // why it could not be read
}

// Grade says whether the program is right on every board.
func (m Marks) Grade() study.Grade {
	switch {
	case m.Err != nil, m.Cut && len(m.Faults) > 0 && m.Faults[0].Verdict == Missing: // the rest was not read
		return study.CannotTell
	case len(m.Faults) > 0:
		return study.Wrong
	case m.Unproved > 0:
		return study.CannotTell
	}
	return study.Correct
}

// Mark marks each output, and gives its marks to take. Only cancellation or an error from take ends it early.
func (k Key) Mark(ctx context.Context, outputs []Output, letters study.Letters, take func(Marks) error) error {
	searches := searchLengths{}
	for _, output := range outputs {
		text, cut, err := output.read()
		marks, answers := k.markText(ctx, text, letters)
		marks.Name, marks.Cut, marks.Err = output.Name, cut, err
		marks.Mistake = k.diagnose(ctx, marks.Faults, answers, letters, searches)
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := take(marks); err != nil {
			return err
		}
	}
	return nil
}

// answer is the line that stands for a board, if one does.
type answer struct {
	text  string
	given bool
}

// markText takes a line for each board. Some programs put empty lines between answers, or print no
// line for a solved board. So that this does not shift all the rest, it tries without empty lines too.
func (k Key) markText(ctx context.Context, text string, letters study.Letters) (Marks, []answer) {
	lines, extra := firstLines(text, len(k), true)
	answers := make([]answer, len(k))
	for i, line := range lines {
		answers[i] = answer{line, true}
	}
	marks := k.markAnswers(ctx, answers, letters)
	marks.ExtraLines = extra
	if len(marks.Faults) == 0 {
		return marks, answers
	}

	hasEmptyLine, packed := slices.Contains(lines, ""), make([]answer, len(k))
	lines, extra = firstLines(text, len(k), false)
	for i, question := range k {
		if question.Start == question.Goal {
			packed[i].given = hasEmptyLine
		} else if len(lines) > 0 {
			packed[i], lines = answer{lines[0], true}, lines[1:]
		}
	}
	if slices.Equal(packed, answers) {
		return marks, answers
	}
	other := k.markAnswers(ctx, packed, letters)
	other.ExtraLines = extra + len(lines)
	if other.Right > marks.Right {
		return other, packed
	}
	return marks, answers
}

func (k Key) markAnswers(ctx context.Context, answers []answer, letters study.Letters) Marks {
	const mostKept = 2000 // characters of a wrong answer
	marks := Marks{Boards: len(k)}
	for i := 0; i < len(k) && ctx.Err() == nil; i++ {
		verdict, length := k[i].judge(answers[i], letters)
		if verdict != right {
			marks.Faults = append(marks.Faults, Fault{k[i], i + 1, Printable(answers[i].text, mostKept), verdict, length})
			continue
		}
		marks.Right++
		if length > k[i].Result.LowerBound && !k[i].Result.Optimal {
			marks.Unproved++
		}
	}
	slices.SortStableFunc(marks.Faults, func(a, b Fault) int { return cmp.Compare(a.size(), b.size()) })
	return marks
}

// size orders faults. An output that stops has one real fault, the first board that it left, so those keep their order.
func (f Fault) size() int {
	switch {
	case f.Verdict == Missing:
		return math.MaxInt
	case f.Result.Status != solver.Solved:
		return math.MaxInt - 1
	}
	return len(f.Result.Moves)
}

// judge returns the verdict on an answer, and how many of its moves are legal.
func (q Question) judge(a answer, letters study.Letters) (Verdict, int) {
	if !a.given || a.text == "" && q.Start != q.Goal {
		return Missing, 0
	}
	parsed, ok := parse(a.text, q.Start)
	if !ok {
		return Garbled, 0
	}
	v, solvable := study.FollowAnswer(q.Puzzle, parsed, letters), q.Result.Status != solver.Unsolvable
	switch length := len(v.Moves); {
	case v.SaysUnsolvable && solvable:
		return CalledUnsolvable, 0
	case v.SaysUnsolvable:
		return right, 0
	case !solvable:
		return MissedUnsolvable, length
	case v.Illegal > 0:
		return Illegal, length
	case !v.Reaches:
		return NotAtGoal, length
	case q.Result.Status == solver.Solved && length > len(q.Result.Moves):
		return TooLong, length
	default:
		return right, length
	}
}

// RightAnswer is the line that a judge would take, or the best that was found. It is empty too if the search was stopped.
func (q Question) RightAnswer() string {
	if q.Result.Status == solver.Unsolvable {
		return "unsolvable"
	}
	return notation.FormatMoves(q.Result.Moves)
}
