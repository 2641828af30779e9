package marking

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
)

func keyOf(t testing.TB, starts ...string) Key {
	t.Helper()
	var puzzles []model.Puzzle
	for _, start := range starts {
		puzzles = append(puzzles, tracetest.Puzzle(t, [2]string{start, "last"}))
	}
	key, err := NewKey(t.Context(), puzzles, solver.Options{}, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return key
}

func marksOf(t *testing.T, key Key, output string) Marks {
	t.Helper()
	return classMarks(t, key, Rubric{}, output)[0]
}

func TestEachAnswerGetsItsVerdict(t *testing.T) {
	const easy, unsolvable = "1 2 3/0 4 5", "2 1 3/4 5 0"
	for _, c := range []struct {
		start, answer string
		want          Verdict
	}{
		{easy, "rr", right}, {easy, "Right, right", right}, {easy, "rlrr", TooLong}, {easy, "rrr", Illegal},
		{easy, "r", NotAtGoal}, {easy, "unsolvable", CalledUnsolvable}, {easy, "panic!", Garbled}, {easy, "", Missing},
		{unsolvable, "unsolvable", right}, {unsolvable, "l", MissedUnsolvable}, {"1 2 3/4 5 0", "", right},
	} {
		marks, got := marksOf(t, keyOf(t, c.start), c.answer+"\n"), right
		if len(marks.Faults) > 0 {
			got = marks.Faults[0].Verdict
		}
		if got != c.want || (marks.Grade() == study.Correct) != (c.want == right) ||
			marks.Right+len(marks.Faults) != 1 {
			t.Errorf("%q for %s: got %+v, want %q", c.answer, c.start, marks, c.want)
		}
	}
}

func TestEmptyLinesShiftNoAnswerAndTheSmallestFaultComesFirst(t *testing.T) {
	key := keyOf(t, "0 2 3/1 4 5", "1 2 3/0 4 5", "1 2 3/4 0 5", "1 2 0/4 5 3")
	if marks := marksOf(t, key, "drr\n\nrr\n\nr\n\nd\n\ndone\n"); marks.Right != 4 || marks.Spare != 0 {
		t.Errorf("with empty lines: %+v", marks)
	}
	var numbers []int
	for _, fault := range marksOf(t, key, "d\nrr\nl\n").Faults {
		numbers = append(numbers, fault.Number)
	}
	if !slices.Equal(numbers, []int{3, 1, 4}) {
		t.Errorf("the faults are on boards %v", numbers)
	}
}

func TestAnAnswerThatMayNotBeShortestIsNotCalledRight(t *testing.T) {
	key := keyOf(t, "1 2 3/0 4 5")
	key[0].Result = solver.Result{Status: solver.Stopped, LowerBound: 2}
	for answer, want := range map[string]study.Grade{"rr": study.Correct, "rlrr": study.CannotTell} {
		if got := marksOf(t, key, answer).Grade(); got != want {
			t.Errorf("%s: got %v, want %v", answer, got, want)
		}
	}
}

func TestEachMistakeIsNamedFromWhatItPrints(t *testing.T) {
	key := keyOf(t, "0 2 3/1 4 5", "4 1 2/5 0 3", "1 2/3 4/0 5", "1 2/0 4/3 5", "1 2 3/4 5 0", "2 1 3/4 5 0")
	rightly := func(q Question) string {
		if !q.Solvable() {
			return "unsolvable"
		}
		return notation.FormatMoves(q.Result.Moves)
	}
	ifThen := func(holds bool, answer string, q Question) string {
		if holds {
			return answer
		}
		return rightly(q)
	}
	for want, program := range map[study.Mistake]func(Question) string{
		"":                 rightly,
		study.NoParityTest: func(q Question) string { return ifThen(!q.Solvable(), "l", q) },
		study.SolvedStart:  func(q Question) string { return ifThen(q.Start == q.Goal, "unsolvable", q) },
		study.LengthOnly:   func(q Question) string { return ifThen(q.Solvable(), strconv.Itoa(len(q.Result.Moves)), q) },
		study.NoBlankRow:   func(q Question) string { return ifThen(q.Start.Inversions()%2 == 1, "unsolvable", q) },
		study.LettersOfTiles: func(q Question) string {
			return ifThen(q.Solvable(),
				strings.NewReplacer("u", "d", "d", "u", "l", "r", "r", "l").Replace(rightly(q)), q)
		},
		study.Backwards: func(q Question) string {
			q.Result.Moves = slices.Clone(q.Result.Moves)
			slices.Reverse(q.Result.Moves)
			return rightly(q)
		},
	} {
		output := ""
		for _, question := range key {
			output += program(question) + "\n"
		}
		if got := marksOf(t, key, output).Mistake; got != want {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}

func TestAFileThatIsNotTextCannotBeMarked(t *testing.T) {
	for _, data := range []string{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "PK\x03\x04\x14\x00", "u\x00l\x00"} {
		if _, _, err := Text("answers", data).read(); err == nil {
			t.Errorf("%q was read", data)
		}
	}
}

func classMarks(t testing.TB, key Key, rubric Rubric, texts ...string) (class []Marks) {
	t.Helper()
	outputs := make([]Output, len(texts))
	for i, text := range texts {
		outputs[i] = Text("output", text)
	}
	rubric.Letters = study.BlankLetters
	if err := key.Mark(t.Context(), outputs, rubric, func(m Marks) error {
		class = append(class, m)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return class
}

func TestAClassmatesShorterAnswerCountsWhereTheShortestIsUnknown(t *testing.T) {
	key := keyOf(t, "1 2 3/0 4 5")
	key[0].Result = solver.Result{Status: solver.Stopped}
	class := classMarks(t, key, Rubric{}, "rlrlrr", "rlrr", "r")
	if long := class[0].Faults; len(long) != 1 || long[0].Verdict != TooLong || long[0].RightAnswer() != "rlrr" {
		t.Errorf("the longer answer: %+v", class[0])
	}
	if class[1].Grade() != study.CannotTell || class[1].Right != 1 || key[0].Result.Moves != nil {
		t.Errorf("the shorter answer: %+v, with the key %+v", class[1], key)
	}
}

func TestTwoAnswersForEachBoardAreNotCalledRight(t *testing.T) {
	marks := marksOf(t, keyOf(t, "1 2 3/0 4 5", "0 2 3/1 4 5"), "ur\nrr\ndrr\nrrd\n")
	if marks.Grade() != study.CannotTell || marks.Spare != 2 {
		t.Errorf("%+v", marks)
	}
}

// BenchmarkMarkAClass marks 300 outputs for the usual test set. Half are wrong, and a fifth show each board.
func BenchmarkMarkAClass(b *testing.B) {
	goal := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	puzzles, err := TestSet(b.Context(), goal, model.UnitCost, DefaultCount, 0, DefaultSeed)
	if err != nil {
		b.Fatal(err)
	}
	key, err := NewKey(b.Context(), puzzles, solver.Options{}, func(int) {})
	if err != nil {
		b.Fatal(err)
	}
	pathOfBoards := func(start model.Board, moves []model.Move) string {
		text := "Solution:\n"
		for _, board := range start.Path(moves) {
			text += strings.ReplaceAll(board.String(), "/", "\n") + "\n\n"
		}
		return text
	}
	bare := func(_ model.Board, moves []model.Move) string { return notation.FormatMoves(moves) + "\n" }
	wordy := func(_ model.Board, moves []model.Move) string {
		return fmt.Sprintf("Solving...\nPath: %v\nNodes expanded: 312\nTime: 0.01 s\n", moves)
	}
	var texts []string
	searches := []solver.Options{{}, {}, {}, {Algorithm: solver.AStar, Weight: 1.5}, {Algorithm: solver.Greedy}, {}}
	for n, search := range searches {
		for _, write := range []func(model.Board, []model.Move) string{bare, bare, wordy, wordy, pathOfBoards} {
			text, next := "", 0
			for result, err := range solver.SolveAll(b.Context(), puzzles, search) {
				if n == 5 {
					result.Moves = result.Moves[:len(result.Moves)/2]
				}
				if err != nil || result.Status != solver.Solved {
					text += "unsolvable\n"
				} else {
					text += write(puzzles[next].Start, result.Moves)
				}
				next++
			}
			texts = append(texts, text)
		}
	}
	for b.Loop() {
		class := classMarks(b, key, Rubric{}, slices.Repeat(texts, 10)...)
		for i, marks := range class {
			if isRight := i%len(texts) < len(texts)/2; isRight != (marks.Grade() == study.Correct) {
				b.Fatalf("output %d: %s", i, MarksInBrief(marks))
			}
		}
	}
}

func TestWordsThatMayBeMovesAreNeitherPassedNorBlamed(t *testing.T) {
	key := keyOf(t, "1 2 3/0 4 5")
	for answer, want := range map[string]study.Grade{
		"R R hop skip": study.CannotTell, "4 5 hop": study.CannotTell,
		"R R north east": study.Wrong, "R hop R": study.Wrong, "R L hop skip": study.Wrong,
	} {
		if marks := marksOf(t, key, answer); marks.Grade() != want || marks.Right != 0 {
			t.Errorf("%q: got %v with %d right, want %v", answer, marks.Grade(), marks.Right, want)
		}
	}
}
