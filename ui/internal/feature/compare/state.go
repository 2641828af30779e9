// Package compare sets several methods side by side: on one board, in a race, or over many boards.
package compare

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// The pages.
const (
	BoardPage      workspace.PageName = "comparison"
	RacePage       workspace.PageName = "race"
	ExperimentPage workspace.PageName = "experiment"
)

// Pages lists them, the usual one first.
var Pages = []workspace.PageName{BoardPage, RacePage, ExperimentPage}

// State is the methods that are compared, and their latest race.
type State struct {
	ws      *workspace.Workspace
	methods []study.Method // nil while they are the default ones
	picked  []study.Method // by the user to race, from more than can
	race    runner.Query[raceOf, *Race]
	step    int // of the race
}

type raceOf struct {
	puzzle  model.Puzzle
	methods [MostRacers]study.Method
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{ws: ws}
	ws.AddPage(BoardPage, ws.Moves())
	ws.AddPage(RacePage, racePage{s})
	ws.AddPage(ExperimentPage, ws.Moves())
	ws.Follow(workspace.Follower{CatchUp: s.raceIfWanted})
	return s
}

// Methods returns those that are compared. The caller must not change the slice.
func (s *State) Methods() []study.Method {
	if s.methods == nil {
		return DefaultMethods(s.ws.Puzzle().Cost)
	}
	return s.methods
}

// SetMethods replaces them.
func (s *State) SetMethods(methods []study.Method) { s.ws.Change(func() { s.methods = methods }) }

// Runnable returns the methods that fit the puzzle, or the usual ones if none does.
func (s *State) Runnable() []study.Method {
	unfit := func(m study.Method) bool { return !m.Fits(s.ws.Puzzle()) }
	fitting := slices.DeleteFunc(slices.Clone(s.Methods()), unfit)
	if len(fitting) == 0 {
		return DefaultMethods(s.ws.Puzzle().Cost)
	}
	return fitting
}

// Racers returns those of them that race.
func (s *State) Racers() []study.Method {
	runnable := s.Runnable()
	picked := slices.DeleteFunc(slices.Clone(s.picked), func(m study.Method) bool { return !slices.Contains(runnable, m) })
	if len(runnable) > MostRacers && len(picked) >= 2 {
		return picked
	}
	return Racers(runnable)
}

// ToggleRacer takes a method out of the race, unless fewer than two would be left. Or it puts the method in, in place
// of the last if the race is full.
func (s *State) ToggleRacer(method study.Method) {
	racers := s.Racers()
	switch at := slices.Index(racers, method); {
	case at < 0:
		racers = append(racers[:min(len(racers), MostRacers-1)], method)
	case len(racers) > 2:
		racers = slices.Delete(racers, at, at+1)
	}
	s.ws.Change(func() { s.picked = racers })
}

func (s *State) raceWanted() raceOf {
	wanted := raceOf{puzzle: s.ws.Puzzle()}
	copy(wanted.methods[:], s.Racers())
	return wanted
}

// CanRace reports whether every move costs 1, as the race's maps need.
func (s *State) CanRace() bool { return s.ws.Puzzle().Cost == model.UnitCost }

// raceIfWanted runs the race while its page is in view.
func (s *State) raceIfWanted() {
	if s.ws.Page() == RacePage && !s.CanRace() {
		s.ws.Open(BoardPage)
	}
	if s.ws.Page() != RacePage || s.ws.HidesAnswers() {
		s.race.DropUnfinished()
		return
	}
	wanted, methods := s.raceWanted(), s.Racers()
	if s.race.IsAbout(wanted) {
		return
	}
	s.step = 0
	s.race.Ask(s.ws.Runner, wanted, runner.Job[*Race]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[*Race]) (*Race, error) {
			return RunRace(ctx, wanted.puzzle, methods, run.Memory)
		},
		NeedsMoreMemory: (*Race).OutOfMemory,
	})
}

// Race returns the race. It is nil until it has been run, if it failed, and while answers are hidden.
func (s *State) Race() (*Race, error) {
	if s.ws.HidesAnswers() || !s.race.Done || !s.race.IsAbout(s.raceWanted()) {
		return nil, nil
	}
	return s.race.Value, s.race.Err
}

// RaceWaits reports whether the race waits for memory.
func (s *State) RaceWaits() bool { return s.race.Waiting() }

// MostMethods is how many a chart can tell apart.
const MostMethods = 8

// DefaultMethods are those compared at first.
func DefaultMethods(cost model.Cost) []study.Method {
	fourth := study.Method{Algorithm: solver.AStar, Heuristic: solver.LinearConflict}
	if cost == model.TileCost {
		fourth = study.Method{Algorithm: solver.UniformCost}
	}
	return []study.Method{
		{Algorithm: solver.BidirectionalBFS},
		{Algorithm: solver.AStar, Heuristic: solver.Misplaced},
		{Algorithm: solver.AStar, Heuristic: solver.Manhattan},
		fourth,
		{Algorithm: solver.BFS},
	}
}
