package workspace

import (
	"math/rand/v2"
	"testing"
	"time"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/workspace/editor"
)

const (
	sample      = "2 3 4/1 5 0/7 6 8"
	beyondReach = "15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0"
)

// bench is a workspace whose workers hand back through a queue that the test drains.
type bench struct {
	*Workspace
	t      *testing.T
	posted chan func()
}

func open(t *testing.T, text string) bench {
	t.Helper()
	start, err := notation.ParseBoard(text, notation.Options{})
	if err != nil {
		t.Fatal(err)
	}
	posted := make(chan func(), 100)
	puzzle := model.Puzzle{Start: start, Goal: model.BlankLast.Board(start.Size())}
	b := bench{New(Config{
		Puzzle: puzzle, Method: solver.Options{Algorithm: solver.AStar, Heuristic: solver.Manhattan}, Memory: solver.DefaultMaxMemory,
		Random: rand.New(rand.NewPCG(1, 2)), Post: func(f func()) { posted <- f }, Changed: func() {},
	}), t, posted}
	t.Cleanup(b.Runner.Close)
	return b
}

func (b bench) settle() {
	for !b.Runner.Idle() {
		(<-b.posted)()
	}
}

func (b bench) choose(algorithm solver.Algorithm) {
	b.Choose(func(o *solver.Options) { o.Algorithm = algorithm })
}

func (b bench) expect(view View, position int) {
	b.t.Helper()
	if b.View() != view || b.Player.Position() != position {
		b.t.Fatalf("view %d at %d, want view %d at %d", b.View(), b.Player.Position(), view, position)
	}
}

func TestNextSolvesFirst(t *testing.T) {
	b := open(t, sample)
	b.Player.Step(1)
	b.settle()
	b.expect(OfPage, 1)
	b.Player.SeekEnd()
	b.Player.Step(1)
	b.expect(OfPage, 19)
	if b.Board() != b.Puzzle().Goal {
		t.Errorf("ended on %v", b.Board())
	}
}

func TestPlayFollowsElapsedTime(t *testing.T) {
	b := open(t, sample)
	b.Player.SetRate(3)
	b.Player.TogglePlay()
	b.settle()
	b.Player.Advance(300 * time.Millisecond)
	b.expect(OfPage, 1)
	b.Player.Advance(800 * time.Millisecond)
	b.expect(OfPage, 4)
	b.Player.Advance(time.Minute)
	b.expect(OfPage, 19)
	if b.Player.Playing() {
		t.Error("still playing at the end")
	}
	b.Player.TogglePlay()
	b.expect(OfStart, 0)
}

func TestALateResultIsDropped(t *testing.T) {
	b := open(t, sample)
	b.Player.TogglePlay()
	late := <-b.posted
	b.Editor.Shuffle(editor.Easy)
	b.Solve()
	late()
	if b.Outcome() != nil || b.Player.Playing() {
		t.Fatal("the old board's result was taken")
	}
	b.settle()
	if b.Outcome().Path[0] != b.Puzzle().Start {
		t.Error("the result is for another board")
	}
}

func TestStopKeepsAReason(t *testing.T) {
	b := open(t, beyondReach)
	b.Player.TogglePlay()
	for b.Progress().Expanded == 0 {
		time.Sleep(time.Millisecond)
	}
	b.Stop()
	b.settle()
	if outcome := b.Outcome(); outcome.Cause != solver.Cancelled || outcome.Expanded == 0 || b.Player.Playing() {
		t.Errorf("%+v", outcome)
	}
}

func TestUndoBringsBackResultPositionAndMethod(t *testing.T) {
	b := open(t, sample)
	b.Player.Seek(7)
	b.settle()
	outcome, seventh := b.Outcome(), b.Board()
	b.Editor.SetStart(seventh)
	if b.Outcome() != nil {
		t.Fatal("an edit kept the result")
	}
	b.choose(solver.BidirectionalBFS)
	b.settle()
	b.Editor.Undo()
	b.expect(OfPage, 7)
	if b.Outcome() != outcome || b.Options().Algorithm != solver.AStar {
		t.Errorf("undone to %+v", b.Options())
	}
	b.Editor.Redo()
	if b.Puzzle().Start != seventh || b.Player.Length() != 12 || b.Options().Algorithm != solver.BidirectionalBFS {
		t.Errorf("redone to %v with %d moves", b.Puzzle().Start, b.Player.Length())
	}
}

func TestSlidesLeaveStartAndResultAlone(t *testing.T) {
	b := open(t, sample)
	b.Solve()
	b.Editor.Slide(3) // two tiles at once
	b.Editor.Slide(8) // not in the blank's row or column
	b.settle()
	b.Editor.Slide(0)
	b.Editor.Undo()
	if got := notation.FormatMoves(b.Editor.Slides()); got != "ll" || b.Editor.AfterSlides().String() != "2 3 4/0 1 5/7 6 8" {
		t.Errorf("slides %q to %v", got, b.Board())
	}
	b.Editor.ResetSlides()
	if b.Editor.AfterSlides().String() != sample || b.Puzzle().Start.String() != sample || !b.Outcome().HasPath() {
		t.Errorf("after a reset: %v", b.Board())
	}
}

func TestTypedBoards(t *testing.T) {
	b := open(t, sample)
	b.Editor.SetGoal(model.Spiral.Board(b.Board().Size()))
	typed := func(text string) error {
		reading, err := b.Editor.Reader().Text(t.Context(), text)
		if err == nil {
			b.Editor.SetPuzzle(reading.Puzzle(0))
		}
		return err
	}
	if typed("1 1 3 x") == nil || typed("4 1 2 5 0 3") == nil || b.Puzzle().Start.String() != sample {
		t.Fatal("a bad text was taken")
	}
	b.Editor.Resize(model.Size{Rows: 3, Cols: 2})
	if err := typed("4 1 2 5 0 3"); err != nil || b.Puzzle().Start.String() != "4 1/2 5/0 3" || b.Puzzle().Goal.String() != "1 2/0 3/5 4" {
		t.Errorf("%v, %v", b.Puzzle(), err)
	}
}

func TestAnUnsolvableBoardIsNotSearched(t *testing.T) {
	b := open(t, "2 8 3/1 6 4/7 0 5")
	b.Player.TogglePlay()
	if b.Searching() || b.Player.Playing() {
		t.Error("Play started something")
	}
}

func TestTheDefaultShuffleOfAnySizeSolves(t *testing.T) {
	b := open(t, sample)
	for _, size := range []model.Size{{Rows: 2, Cols: 2}, {Rows: 2, Cols: 10}, {Rows: 4, Cols: 4}, {Rows: 10, Cols: 10}} {
		b.Editor.Resize(size)
		b.Editor.Shuffle(b.Editor.Difficulty())
		for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BidirectionalBFS} {
			b.choose(algorithm)
			b.settle()
			if b.Player.Length() == 0 {
				t.Errorf("%v by %s: %+v", b.Puzzle().Start, algorithm, b.Outcome())
			}
		}
	}
}

func TestAHeuristicThatDoesNotFitWaitsForItsSize(t *testing.T) {
	b := open(t, sample)
	b.Choose(func(o *solver.Options) { o.Heuristic = solver.PDB })
	b.Editor.Resize(model.Size{Rows: 5, Cols: 5})
	b.Solve()
	b.settle()
	if b.Outcome().Heuristic != solver.Manhattan {
		t.Errorf("on 5×5: %+v", b.Outcome())
	}
	b.Editor.Resize(model.Size{Rows: 2, Cols: 3})
	if b.Options().Heuristic != solver.PDB {
		t.Errorf("on 2×3: %s", b.Options().Heuristic)
	}
}

func TestHiddenAnswersAreGoneFromWhatViewsGet(t *testing.T) {
	b := open(t, sample)
	b.Player.Seek(3)
	b.settle()
	b.ToggleAnswers()
	outcome := b.Outcome()
	if outcome.HasPath() || outcome.Moves != nil || outcome.Path != nil || outcome.H != nil || outcome.Expanded != 0 {
		t.Errorf("the outcome tells %+v", outcome)
	}
	if b.Progress() != (Progress{}) || b.Player.Length() != 0 || b.Board() != b.Puzzle().Start {
		t.Errorf("progress %+v, length %d, board %v", b.Progress(), b.Player.Length(), b.Board())
	}
	b.ToggleAnswers()
	b.expect(OfPage, 3)
}
