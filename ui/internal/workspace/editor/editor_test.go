package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"slidewise/model"
)

func boardOf(t *testing.T, text string) (board model.Board) {
	t.Helper()
	if err := board.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return board
}

// owner notes what it is told.
type owner struct {
	edits               []Part
	bookmarks, restored int // restored is the number of the last bookmark that was come back to
}

func (o *owner) Edited(part Part) { o.edits = append(o.edits, part) }

func (o *owner) Bookmark() func() {
	o.bookmarks++
	number := o.bookmarks
	return func() { o.restored = number }
}

func newEditor(t *testing.T) (*Editor, *owner) {
	t.Helper()
	o, puzzle := &owner{}, model.Puzzle{Start: boardOf(t, "1 2 3/4 5 6/0 7 8"), Goal: boardOf(t, "0 1 2/3 4 5/6 7 8")}
	return New(puzzle, rand.New(rand.NewPCG(1, 2)), o), o
}

func TestUndoAndRedoPassThroughEveryVersion(t *testing.T) {
	e, o := newEditor(t)
	state := func() string { return fmt.Sprintf("%v %v", e.Puzzle(), e.Slides()) }
	states := []string{state()}
	for _, edit := range []func(){
		func() { e.Slide(8) }, func() { e.SetGoal(boardOf(t, "1 2 3/4 5 6/7 8 0")) },
		func() { e.Shuffle(Easy) }, func() { e.SetStart(boardOf(t, "1 2/0 3")) },
	} {
		edit()
		states = append(states, state())
	}
	if !slices.Equal(o.edits, []Part{Slides, Goal, Deal, Start}) {
		t.Errorf("the owner heard of %v", o.edits)
	}
	for i := 3; i >= 0; i-- {
		// Taking back a slide leaves the puzzle, and so the owner's results, as they are.
		if e.Undo(); state() != states[i] || e.CanUndo() != (i > 0) || o.restored != max(i+1, 2) {
			t.Fatalf("undone to %s with bookmark %d, want %s", state(), o.restored, states[i])
		}
	}
	e.Undo() // with nothing left to undo
	for i := 1; i <= 4; i++ {
		if e.Redo(); state() != states[i] || e.CanRedo() != (i < 4) {
			t.Fatalf("redone to %s, want %s", state(), states[i])
		}
	}
}

func TestOnlyARealChangeEntersTheHistory(t *testing.T) {
	e, _ := newEditor(t)
	e.Slide(7)
	e.Undo()
	e.SetPuzzle(e.Puzzle())
	e.ResetSlides()
	e.Resize(e.Puzzle().Start.Size())
	e.Slide(1) // which is not in line with the blank
	if e.CanUndo() || !e.CanRedo() {
		t.Error("the history changed")
	}
	if e.Slide(3); e.CanRedo() {
		t.Error("a new slide left the old one to redo")
	}
}

func TestTheHistoryForgetsItsOldestVersion(t *testing.T) {
	e, _ := newEditor(t)
	for i := range maxUndo + 3 {
		e.Slide(7 - i%2)
	}
	for e.CanUndo() {
		e.Undo()
	}
	if len(e.Slides()) != 3 {
		t.Errorf("undone to %d slides, want 3", len(e.Slides()))
	}
}

func TestASlidePushesAWholeLine(t *testing.T) {
	e, _ := newEditor(t)
	e.Slide(8)
	e.Slide(2)
	if got := fmt.Sprintf("%v %v", e.Slides(), e.AfterSlides()); got != "[right right up up] 1 2 0/4 5 3/7 8 6" {
		t.Error(got)
	}
	if e.ResetSlides(); e.AfterSlides() != e.Puzzle().Start {
		t.Errorf("reset to %v", e.AfterSlides())
	}
}

func TestAShuffleIsAlwaysANewSolvablePuzzle(t *testing.T) {
	e, _ := newEditor(t)
	for _, size := range []model.Size{{Rows: 2, Cols: 2}, {Rows: 3, Cols: 3}, {Rows: 3, Cols: 4}} {
		if e.Resize(size); e.Puzzle().Goal != model.BlankFirst.Board(size) ||
			(e.Difficulty() == Random) != (size.Cols < 4) {
			t.Errorf("%v begins with the goal %v and the difficulty %d", size, e.Puzzle().Goal, e.Difficulty())
		}
		for _, difficulty := range slices.Repeat([]Difficulty{Random, Medium, Easy}, 20) {
			before := e.Puzzle()
			e.Shuffle(difficulty)
			if p := e.Puzzle(); p == before || p.Start == p.Goal || !p.Solvable() || e.Difficulty() != difficulty {
				t.Fatalf("difficulty %d turned %v into %v", difficulty, before, p)
			}
		}
	}
}

func TestTheTwoCuresForAnUnsolvableBoard(t *testing.T) {
	start := boardOf(t, "2 8 3/1 6 4/7 0 5")
	if tile, other := LastTwoTiles(start); tile != 7 || other != 5 {
		t.Errorf("the tiles to swap are %d and %d", tile, other)
	}
	if goal, found := ReachableGoal(model.Puzzle{Start: start}); !found || goal != "spiral" {
		t.Errorf("the goal in reach is %q", goal)
	}
	if goal, found := ReachableGoal(model.Puzzle{Start: start}, model.Puzzle{Start: start.Swap(0, 1)}); found {
		t.Errorf("boards of both parities reach %q", goal)
	}
}
