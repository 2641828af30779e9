package workspace

import (
	"context"

	"slidewise/ui/internal/course/exercise"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/workspace/player"
	"slidewise/ui/internal/workspace/runner"
)

// practice is the exercise in hand.
type practice struct {
	runner.Task[*exercise.Attempt]
	scene   *lesson.Scene // that it belongs to, if any
	quizzed bool          // short questions are being answered
}

// Attempt returns the exercise in hand, or nil. It is changed only through the workspace.
func (w *Workspace) Attempt() *exercise.Attempt { return w.practice.Value }

// PracticeErr returns why the last exercise could not be made, or nil.
func (w *Workspace) PracticeErr() error { return w.practice.Err }

// Practising reports whether a question waits for its answer. Nothing else in the window may then give it away.
func (w *Workspace) Practising() bool {
	return w.practice.quizzed || w.Attempt() != nil && !w.Attempt().Over()
}

// SetQuizzed says whether short questions are being answered.
func (w *Workspace) SetQuizzed(on bool) {
	if on != w.practice.quizzed {
		w.update(func() { w.practice.quizzed = on })
	}
}

// Practise begins the exercise of a code.
func (w *Workspace) Practise(code exercise.Code) {
	w.beginPractice(nil, func(ctx context.Context) (*exercise.Attempt, error) { return exercise.Make(ctx, code) })
}

// PractiseBoard begins an exercise of the big board, by a code's algorithm and manner.
func (w *Workspace) PractiseBoard(like exercise.Code) {
	puzzle, method := w.puzzle, w.method
	puzzle.Start, method.Algorithm = w.Board(), like.Algorithm
	w.beginPractice(nil, func(ctx context.Context) (*exercise.Attempt, error) {
		return exercise.OfBoard(ctx, puzzle, method, like.Manner)
	})
}

func (w *Workspace) beginPractice(scene *lesson.Scene, begin func(context.Context) (*exercise.Attempt, error)) {
	w.update(func() {
		w.practice.scene, w.practice.quizzed = scene, false
		w.practice.Start(w.Runner, runner.Job[*exercise.Attempt]{
			Work: func(ctx context.Context, _ runner.Run[*exercise.Attempt]) (*exercise.Attempt, error) {
				return begin(ctx)
			},
		})
	})
}

// Answer gives an answer to the exercise's question.
func (w *Workspace) Answer(answer exercise.Answer) { w.update(func() { w.Attempt().Answer(answer) }) }

// EndPractice ends whatever is being asked. An exercise keeps its marks so far.
func (w *Workspace) EndPractice() {
	w.update(func() {
		w.practice.quizzed = false
		if a := w.Attempt(); a != nil && len(a.Scores()) > 0 {
			a.GiveUp()
		} else {
			w.ClosePractice()
		}
	})
}

// ClosePractice puts the exercise away.
func (w *Workspace) ClosePractice() {
	w.update(func() {
		w.practice.scene, w.practice.quizzed = nil, false
		w.practice.Clear()
	})
}

// practiceTrack is the questions of the exercise. A step forward shows an answer.
type practiceTrack struct{ w *Workspace }

func (t practiceTrack) Ready() bool            { return t.w.Attempt() != nil }
func (t practiceTrack) Preparing() bool        { return t.w.practice.InProgress() }
func (t practiceTrack) Prepare()               {}
func (t practiceTrack) UsualRate() player.Rate { return 1 }

func (t practiceTrack) Position() int {
	if !t.Ready() {
		return 0
	}
	return t.w.Attempt().Position()
}

func (t practiceTrack) Length() int {
	if !t.Ready() || t.w.Attempt().Over() { // which it may be early
		return t.Position()
	}
	return t.w.Attempt().Length()
}

func (t practiceTrack) MoveTo(position int) {
	if t.Ready() {
		t.w.Attempt().MoveTo(position)
	}
}
