// Package practice asks a student short rounds of questions, topic by topic, and marks and explains each answer.
package practice

import (
	"context"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// Page is the feature's one page.
const Page workspace.PageName = "practice"

// State is the round under way, and the student's path.
type State struct {
	path
	round    runner.Task[*Round]
	class    classExercise // that the round is of, if it is one
	recorded *Round        // the last whose result went into the path
}

type classExercise struct {
	puzzle model.Puzzle
	method study.Method
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{path: path{ws: ws}}
	ws.AddPage(Page, page{s})
	ws.Follow(workspace.Follower{Asking: func() bool { return s.Round() != nil && !s.Round().Over() }})
	return s
}

// Round returns the one under way, or nil. It is changed only through the State.
func (s *State) Round() *Round { return s.round.Value }

// Preparing reports whether a round is on its way.
func (s *State) Preparing() bool { return s.round.InProgress() }

// Err returns why the last round could not be made, or nil.
func (s *State) Err() error { return s.round.Err }

// Begin begins the round of a code.
func (s *State) Begin(code Code) {
	s.begin(classExercise{}, func(ctx context.Context) (*Round, error) { return Make(ctx, code) })
}

// BeginTopic begins a new round of a topic.
func (s *State) BeginTopic(topic Topic, level int) {
	s.Begin(Code{Topic: topic.Letter, Level: level, Seed: rand.IntN(seeds)})
}

// BeginOnBoard begins a search of the big board.
func (s *State) BeginOnBoard(algorithm solver.Algorithm) {
	puzzle, method := s.ws.Puzzle(), s.ws.Chosen()
	puzzle.Start, method.Algorithm = s.ws.Board(), algorithm
	s.begin(classExercise{}, func(ctx context.Context) (*Round, error) {
		return ofBoard(ctx, puzzle, method, Code{Level: 1})
	})
}

// ForClass makes a round for a class to answer together, in which they only pick the nodes.
func ForClass(ctx context.Context, puzzle model.Puzzle, method study.Method) (*Round, error) {
	return ofBoard(ctx, puzzle, method.Options(), Code{Level: 1, JustPicking: true})
}

func ofBoard(ctx context.Context, puzzle model.Puzzle, method solver.Options, manner Code) (*Round, error) {
	search, err := exercise.OfBoard(ctx, puzzle, method)
	if err != nil {
		return nil, err
	}
	return searchRound(search, manner), nil
}

// BeginForClass begins such a round, unless it has been begun.
func (s *State) BeginForClass(puzzle model.Puzzle, method study.Method) {
	if !s.IsForClass(puzzle, method) {
		s.begin(classExercise{puzzle, method}, func(ctx context.Context) (*Round, error) {
			return ForClass(ctx, puzzle, method)
		})
	}
}

// IsForClass reports whether the round is the one that BeginForClass began.
func (s *State) IsForClass(puzzle model.Puzzle, method study.Method) bool {
	return s.class == classExercise{puzzle, method}
}

func (s *State) begin(class classExercise, create func(context.Context) (*Round, error)) {
	s.ws.Change(func() {
		s.Close()
		s.class = class
		s.round.Start(s.ws.Runner, runner.Job[*Round]{
			Work: func(ctx context.Context, _ runner.Run[*Round]) (*Round, error) { return create(ctx) },
		})
	})
}

// Answer gives an answer to the question in view.
func (s *State) Answer(answer string) { s.ws.Change(func() { s.Round().Answer(answer) }) }

// record puts a round into the path, once. One that is left early counts only for what it missed,
// and what a class answers on the stage is nobody's own.
func (s *State) record() {
	r := s.Round()
	if r == nil || r == s.recorded || !r.Code.OnPath() || s.ws.OnStage() {
		return
	}
	if _, missed := r.marks(); r.Over() || missed > 0 {
		s.recorded = r
		s.add(r.Code, r.passed(), missed > 0)
	}
}

// Close puts the round away.
func (s *State) Close() {
	s.ws.Change(func() {
		s.record()
		s.class = classExercise{}
		s.round.Clear()
	})
}
