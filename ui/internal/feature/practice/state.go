// Package practice lets a student carry a search out, or answer short questions, and marks every step.
package practice

import (
	"context"

	"slidewise/model"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// Page is the feature's one page.
const Page workspace.PageName = "practice"

// State is the exercise under way.
type State struct {
	ws      *workspace.Workspace
	attempt runner.Task[*exercise.Attempt]
	class   classExercise // that the attempt is of, if it is one
	quizzed bool          // short questions are being answered
}

type classExercise struct {
	puzzle model.Puzzle
	method study.Method
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{ws: ws}
	ws.AddPage(Page, page{s})
	ws.Follow(workspace.Follower{Asking: s.asking})
	return s
}

// Attempt returns the exercise under way, or nil. It is changed only through the State.
func (s *State) Attempt() *exercise.Attempt { return s.attempt.Value }

// Err returns why the last exercise could not be made, or nil.
func (s *State) Err() error { return s.attempt.Err }

func (s *State) asking() bool { return s.quizzed || s.Attempt() != nil && !s.Attempt().Over() }

// SetQuizzed says whether short questions are being answered.
func (s *State) SetQuizzed(on bool) {
	if on != s.quizzed {
		s.ws.Change(func() { s.quizzed = on })
	}
}

// Begin begins the exercise of a code.
func (s *State) Begin(code exercise.Code) {
	s.begin(classExercise{}, func(ctx context.Context) (*exercise.Attempt, error) { return exercise.Make(ctx, code) })
}

// BeginOnBoard begins an exercise of the big board, by a code's algorithm and manner.
func (s *State) BeginOnBoard(like exercise.Code) {
	puzzle, method := s.ws.Puzzle(), s.ws.Chosen()
	puzzle.Start, method.Algorithm = s.ws.Board(), like.Algorithm
	s.begin(classExercise{}, func(ctx context.Context) (*exercise.Attempt, error) {
		return exercise.OfBoard(ctx, puzzle, method, like.Manner)
	})
}

// ForClass makes an exercise for a class to answer together, in which they only pick the nodes.
func ForClass(ctx context.Context, puzzle model.Puzzle, method study.Method) (*exercise.Attempt, error) {
	return exercise.OfBoard(ctx, puzzle, method.Options(), exercise.Manner{JustPicking: true})
}

// BeginForClass begins such an exercise, unless it has been begun.
func (s *State) BeginForClass(puzzle model.Puzzle, method study.Method) {
	if !s.IsForClass(puzzle, method) {
		s.begin(classExercise{puzzle, method}, func(ctx context.Context) (*exercise.Attempt, error) {
			return ForClass(ctx, puzzle, method)
		})
	}
}

// IsForClass reports whether the exercise is the one that BeginForClass began.
func (s *State) IsForClass(puzzle model.Puzzle, method study.Method) bool {
	return s.class == classExercise{puzzle, method}
}

func (s *State) begin(class classExercise, create func(context.Context) (*exercise.Attempt, error)) {
	s.ws.Change(func() {
		s.class, s.quizzed = class, false
		s.attempt.Start(s.ws.Runner, runner.Job[*exercise.Attempt]{
			Work: func(ctx context.Context, _ runner.Run[*exercise.Attempt]) (*exercise.Attempt, error) {
				return create(ctx)
			},
		})
	})
}

// Answer gives an answer to the exercise's question.
func (s *State) Answer(answer exercise.Answer) { s.ws.Change(func() { s.Attempt().Answer(answer) }) }

// End ends whatever is being asked. An exercise keeps its marks so far.
func (s *State) End() {
	s.ws.Change(func() {
		s.quizzed = false
		if a := s.Attempt(); a != nil && len(a.Scores()) > 0 {
			a.GiveUp()
		} else {
			s.Close()
		}
	})
}

// Close puts the exercise away.
func (s *State) Close() {
	s.ws.Change(func() {
		s.class, s.quizzed = classExercise{}, false
		s.attempt.Clear()
	})
}
