package workspace

import (
	"math/rand/v2"
	"testing"
	"time"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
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
	b := bench{New(puzzle, rand.New(rand.NewPCG(1, 2)), func(f func()) { posted <- f }), t, posted}
	t.Cleanup(b.Close)
	return b
}

func (b bench) settle() {
	for !b.Idle() {
		(<-b.posted)()
	}
}

func (b bench) expect(view View, position int) {
	b.t.Helper()
	if b.View() != view || b.Position() != position {
		b.t.Fatalf("view %d at %d, want view %d at %d", b.View(), b.Position(), view, position)
	}
}

func TestNextSolvesFirst(t *testing.T) {
	b := open(t, sample)
	b.Step(1)
	b.settle()
	b.expect(OfMove, 1)
	b.SeekEnd()
	b.Step(1)
	b.expect(OfMove, 19)
	if b.Board() != b.Puzzle().Goal {
		t.Errorf("ended on %v", b.Board())
	}
}

func TestPlayFollowsElapsedTime(t *testing.T) {
	b := open(t, sample)
	b.SetRate(3)
	b.TogglePlay()
	b.settle()
	b.Advance(300 * time.Millisecond)
	b.expect(OfMove, 1)
	b.Advance(800 * time.Millisecond)
	b.expect(OfMove, 4)
	b.Advance(time.Minute)
	b.expect(OfMove, 19)
	if b.Playing() {
		t.Error("still playing at the end")
	}
	b.TogglePlay()
	b.expect(OfStart, 0)
}

func TestALateResultIsDropped(t *testing.T) {
	b := open(t, sample)
	b.TogglePlay()
	late := <-b.posted
	b.Shuffle(Easy)
	b.Solve()
	late()
	if b.Outcome() != nil || b.Playing() {
		t.Fatal("the old board's result was taken")
	}
	b.settle()
	if b.Outcome().Path[0] != b.Puzzle().Start {
		t.Error("the result is for another board")
	}
}

func TestStopKeepsAReason(t *testing.T) {
	b := open(t, beyondReach)
	b.TogglePlay()
	for b.Counts().Expanded == 0 {
		time.Sleep(time.Millisecond)
	}
	b.Stop()
	b.settle()
	if outcome := b.Outcome(); outcome.Cause != solver.Cancelled || outcome.Expanded == 0 || b.Playing() {
		t.Errorf("%+v", outcome)
	}
}

func TestUndoBringsBackResultPositionAndMethod(t *testing.T) {
	b := open(t, sample)
	b.Seek(7)
	b.settle()
	outcome, seventh := b.Outcome(), b.Board()
	b.Swap(0, 1)
	if b.CanUndo() {
		t.Fatal("a board on the path was edited")
	}
	b.SetStart(seventh)
	if b.Outcome() != nil {
		t.Fatal("an edit kept the result")
	}
	b.SetAlgorithm(solver.BidirectionalBFS)
	b.settle()
	b.Undo()
	b.expect(OfMove, 7)
	if b.Outcome() != outcome || b.Options().Algorithm != solver.AStar {
		t.Errorf("undone to %+v", b.Options())
	}
	b.Redo()
	if b.Puzzle().Start != seventh || b.Length() != 12 || b.Options().Algorithm != solver.BidirectionalBFS {
		t.Errorf("redone to %v with %d moves", b.Puzzle().Start, b.Length())
	}
}

func TestSlidesLeaveStartAndResultAlone(t *testing.T) {
	b := open(t, sample)
	b.ShowSlides()
	b.Slide(3) // two tiles at once
	b.Slide(8) // not in the blank's row or column
	b.Solve()
	b.settle()
	b.Slide(0)
	b.Undo()
	if got := notation.FormatMoves(b.Slides()); got != "ll" || b.Board().String() != "2 3 4/0 1 5/7 6 8" {
		t.Errorf("slides %q to %v", got, b.Board())
	}
	b.ResetSlides()
	if b.Board().String() != sample || b.Puzzle().Start.String() != sample || !b.Solved() {
		t.Errorf("after a reset: %v", b.Board())
	}
}

func TestTypedBoards(t *testing.T) {
	b := open(t, sample)
	b.SetGoal(model.Spiral)
	typed := func(text string) error {
		_, err := b.Type(text)
		return err
	}
	if typed("1 1 3 x") == nil || typed("4 1 2 5 0 3") == nil || b.Puzzle().Start.String() != sample {
		t.Fatal("a bad text was taken")
	}
	b.Resize(model.Size{Rows: 3, Cols: 2})
	if err := typed("4 1 2 5 0 3"); err != nil || b.Puzzle().Start.String() != "4 1/2 5/0 3" || b.Puzzle().Goal.String() != "1 2/0 3/5 4" {
		t.Errorf("%v, %v", b.Puzzle(), err)
	}
}

func TestAnUnsolvableBoardHasWaysOut(t *testing.T) {
	b := open(t, "2 8 3/1 6 4/7 0 5")
	b.TogglePlay()
	if goal, ok := b.ReachableGoal(); b.Running() || !ok || goal != model.Spiral {
		t.Errorf("reachable: %s, %t", goal, ok)
	}
	b.ApplyFix()
	if got := b.Puzzle(); !got.Solvable() || got.Start.String() != "2 8 3/1 6 4/5 0 7" {
		t.Errorf("fixed to %v", got.Start)
	}
}

func TestTheDefaultShuffleOfAnySizeSolves(t *testing.T) {
	b := open(t, sample)
	for _, size := range []model.Size{{Rows: 2, Cols: 2}, {Rows: 2, Cols: 10}, {Rows: 4, Cols: 4}, {Rows: 10, Cols: 10}} {
		b.Resize(size)
		b.Shuffle(b.Difficulty())
		for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BidirectionalBFS} {
			b.SetAlgorithm(algorithm)
			b.settle()
			if b.Length() == 0 {
				t.Errorf("%v by %s: %+v", b.Puzzle().Start, algorithm, b.Outcome())
			}
		}
	}
}
