package marking

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"slidewise/model"
	"slidewise/model/notation/answers"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Verdict says what is wrong with an answer. Its values are a promise to other programs.
type Verdict string

// The verdicts.
const (
	right            Verdict = ""
	TooLong          Verdict = "not shortest"
	TooDear          Verdict = "not cheapest"
	Illegal          Verdict = "illegal move"
	NotAtGoal        Verdict = "misses the goal"
	CalledUnsolvable Verdict = "wrongly called unsolvable"
	MissedUnsolvable Verdict = "should be unsolvable"
	Garbled          Verdict = "garbled"
	Missing          Verdict = "no answer"
	TooFew           Verdict = "too few expansions"
	TooMany          Verdict = "too many expansions"
	NoCount          Verdict = "no count"
)

// Rubric says how outputs are marked.
type Rubric struct {
	Letters     study.Letters
	Counts      bool // each answer has its expansions, which must lie in the key's range
	GoalAssumed bool // nobody said what the goal is, so answers that reach another may be right
}

// Fault is one wrong answer.
type Fault struct {
	Question
	Number   int    // of the board, from 1
	Answer   string // as printed, or its beginning
	Lines    [2]int // the first and the last that hold it
	Verdict  Verdict
	Moves    []model.Move // the blank's, as far as they are legal, or the first of those
	Length   int          // how many are legal
	Paid     int          // what those cost
	Expanded int64
	Err      error // why a garbled answer is none
	Unsure   bool  // it is right, if the words after its moves are only a remark
}

// Marks is how one output did.
type Marks struct {
	Name          string
	Boards, Right int
	Unproved      int           // right answers, on boards whose best path or range of expansions is not known
	Faults        []Fault       // the smallest board first, and those with no answer last
	Mistake       study.Mistake // one that fails on the same boards in the same way, or empty
	Reaches       model.Board   // if Mistake is study.OtherGoal, that goal
	Unmarked      bool          // that goal may be the one that was meant, so there are no Right and no Faults
	Spare         int           // answers for which no board is left
	Cut           bool          // the output was too long to read whole
	Err           error         // why it could not be read
}

// Grade says whether the program is right on every board.
func (m Marks) Grade() study.Grade {
	switch {
	case m.Err != nil, m.Cut && len(m.Faults) > 0 && m.Faults[0].Verdict == Missing: // the rest was not read
		return study.CannotTell
	case slices.ContainsFunc(m.Faults, func(f Fault) bool { return !f.Unsure }):
		return study.Wrong
	case len(m.Faults) > 0 || m.Unproved > 0 || m.Unmarked || m.Spare > 0:
		return study.CannotTell
	}
	return study.Correct
}

// script is an output that has been read, and waits for its marks.
type script struct {
	answers.Output
	name string
	err  error
}

// readAtOnce is how many outputs are read side by side. Each may take much memory.
const readAtOnce = 4

func readScripts(ctx context.Context, outputs []Output, puzzles []model.Puzzle, counts bool) []script {
	scripts := make([]script, len(outputs))
	var readers sync.WaitGroup
	for i, output := range outputs {
		text, cut, err := output.read()
		readers.Go(func() {
			scripts[i] = script{answers.Read(ctx, text, puzzles, counts), output.Name, err}
			scripts[i].Cut = scripts[i].Cut || cut
		})
	}
	readers.Wait()
	return scripts
}

// Mark marks each output, and gives its marks to take. Only cancellation or an error from take ends it early.
func (k Key) Mark(ctx context.Context, outputs []Output, rubric Rubric, take func(Marks) error) error {
	puzzles, searches := k.Puzzles(), searchCosts{}
	// Where the key may not have the best answer, all must be read first: a classmate's may be better.
	open := slices.ContainsFunc(k, Question.isOpen)
	var waiting []script
	left := len(outputs)
	for some := range slices.Chunk(outputs, readAtOnce) {
		for _, read := range readScripts(ctx, some, puzzles, rubric.Counts) {
			if waiting, left = append(waiting, read), left-1; open {
				k = k.improvedBy(read.Answers, rubric.Letters)
			}
		}
		for (!open || left == 0) && len(waiting) > 0 && ctx.Err() == nil {
			marks := k.markScript(ctx, waiting[0], rubric, searches)
			if ctx.Err() != nil {
				break
			} else if err := take(marks); err != nil {
				return err
			}
			waiting = slices.Delete(waiting, 0, 1)
		}
		if ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}

// improvedBy returns a key that has a program's answers wherever they are no worse than its own unproved ones.
func (k Key) improvedBy(given []answers.Answer, letters study.Letters) Key {
	k = slices.Clone(k)
	for i, question := range k {
		if verdict, moves := question.judgePath(given[i], letters); verdict == right && question.isOpen() {
			k[i].Result.Status, k[i].Result.Moves = solver.Solved, moves
			k[i].Result.Cost = question.Cost.Along(question.Start, moves)
		}
	}
	return k
}

func (k Key) markScript(ctx context.Context, s script, rubric Rubric, searches searchCosts) Marks {
	const mostKept = 2000 // characters or moves of a wrong answer
	marks := Marks{Name: s.name, Boards: len(k), Spare: s.Spare, Cut: s.Cut, Err: s.err}
	for i := 0; i < len(k) && ctx.Err() == nil; i++ {
		question, given := k[i], s.Answers[i]
		verdict, moves := question.judgePath(given, rubric.Letters)
		if verdict == right && rubric.Counts {
			verdict = question.judgeCount(given.Expanded)
		}
		if verdict == right {
			marks.Right++
			uncounted := rubric.Counts && question.Expansions == nil
			if !given.Unsolvable && (uncounted || question.standingOf(moves) != provedBest) {
				marks.Unproved++
			}
			continue
		}
		text := strings.Join(strings.Fields(given.Text[:min(len(given.Text), 8*mostKept)]), " ")
		marks.Faults = append(marks.Faults, Fault{
			question, i + 1, Printable(text, mostKept), given.Lines, verdict,
			slices.Clone(moves[:min(len(moves), mostKept)]), len(moves), question.Cost.Along(question.Start, moves),
			given.Expanded, given.Err, question.isRightButForWords(given, rubric.Letters),
		})
	}
	slices.SortStableFunc(marks.Faults, func(a, b Fault) int { return cmp.Compare(a.size(), b.size()) })
	wrongPaths := slices.DeleteFunc(slices.Clone(marks.Faults), Fault.pathIsRight)
	if goal, found := k.otherGoal(wrongPaths, s.Answers, rubric.Letters); found {
		marks.Mistake, marks.Reaches = study.OtherGoal, goal
		if rubric.GoalAssumed {
			marks.Unmarked, marks.Right, marks.Unproved, marks.Faults = true, 0, 0, nil
		}
	} else {
		marks.Mistake = k.diagnose(ctx, wrongPaths, s.Answers, rubric.Letters, searches)
	}
	return marks
}

// pathIsRight reports whether only the count is at fault.
func (f Fault) pathIsRight() bool {
	return f.Verdict == TooFew || f.Verdict == TooMany || f.Verdict == NoCount
}

// isDetour reports whether the moves reach the goal, but not by the best path.
func (f Fault) isDetour() bool { return f.Verdict == TooLong || f.Verdict == TooDear }

// size orders faults. An output that stops has one real fault, the first board that it left, so those keep their order.
func (f Fault) size() int {
	switch {
	case f.Verdict == Missing:
		return math.MaxInt
	case f.Unsure:
		return math.MaxInt - 1
	case f.Result.Status != solver.Solved:
		return math.MaxInt - 2
	}
	return len(f.Result.Moves)
}

// judgePath returns the verdict on an answer's moves, and those of them that are legal.
func (q Question) judgePath(a answers.Answer, letters study.Letters) (Verdict, []model.Move) {
	if !a.Given {
		return Missing, nil
	} else if a.Err != nil {
		return Garbled, nil
	}
	switch v, solvable := study.FollowAnswer(q.Puzzle, a, letters), q.Result.Status != solver.Unsolvable; {
	case v.SaysUnsolvable && solvable:
		return CalledUnsolvable, nil
	case v.SaysUnsolvable:
		return right, nil
	case !solvable:
		return MissedUnsolvable, v.Moves
	case v.Illegal > 0:
		return Illegal, v.Moves
	case !v.Reaches:
		return NotAtGoal, v.Moves
	case q.standingOf(v.Moves) != worse:
		return right, v.Moves
	case q.Cost == model.TileCost:
		return TooDear, v.Moves
	default:
		return TooLong, v.Moves
	}
}

func (q Question) isRightButForWords(a answers.Answer, letters study.Letters) bool {
	a.Err = nil
	verdict, _ := q.judgePath(a, letters)
	return a.Unsure && verdict == right
}

// judgeCount asks for no count where there is nothing to search for.
func (q Question) judgeCount(expanded int64) Verdict {
	switch {
	case q.Result.Status == solver.Unsolvable || q.Start == q.Goal && expanded == answers.NoCount:
		return right
	case expanded == answers.NoCount:
		return NoCount
	case q.Expansions == nil || q.Expansions.Holds(expanded):
		return right
	case expanded < q.Expansions.Fewest:
		return TooFew
	}
	return TooMany
}
