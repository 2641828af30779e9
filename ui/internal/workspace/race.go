package workspace

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/ui/internal/course/atlas"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/workspace/player"
	"slidewise/ui/internal/workspace/runner"
)

// racing is the race of the Compare tab. Only the latest is kept.
type racing struct {
	runner.Query[raceOf, *atlas.Race]
	picked []study.Method // by the user, from more than can race
	step   int
}

type raceOf struct {
	puzzle  model.Puzzle
	methods [atlas.MostRacers]study.Method
}

// Runnable returns the compared methods that fit the puzzle, or the usual ones if none does.
func (w *Workspace) Runnable() []study.Method {
	fitting := slices.DeleteFunc(slices.Clone(w.compared), func(m study.Method) bool { return m.Heuristic.CheckGoal(w.puzzle.Goal) != nil })
	if len(fitting) == 0 {
		return study.DefaultMethods()
	}
	return fitting
}

// Racers returns those of them that race.
func (w *Workspace) Racers() []study.Method {
	runnable := w.Runnable()
	picked := slices.DeleteFunc(slices.Clone(w.race.picked), func(m study.Method) bool { return !slices.Contains(runnable, m) })
	if len(runnable) > atlas.MostRacers && len(picked) >= 2 {
		return picked
	}
	return atlas.Racers(runnable)
}

// ToggleRacer takes a method out of the race, unless fewer than two would be left, or puts it in, in place of the last if the race is full.
func (w *Workspace) ToggleRacer(method study.Method) {
	racers := w.Racers()
	switch at := slices.Index(racers, method); {
	case at < 0:
		racers = append(racers[:min(len(racers), atlas.MostRacers-1)], method)
	case len(racers) > 2:
		racers = slices.Delete(racers, at, at+1)
	}
	w.update(func() { w.race.picked = racers })
}

func (w *Workspace) raceWanted() raceOf {
	wanted := raceOf{puzzle: w.puzzle}
	copy(wanted.methods[:], w.Racers())
	return wanted
}

// raceIfWanted runs the race while its picture is in view.
func (w *Workspace) raceIfWanted() {
	if w.Picture() != RacePicture || w.HidesAnswers() {
		w.race.DropUnfinished()
		return
	}
	wanted, methods := w.raceWanted(), w.Racers()
	if w.race.IsAbout(wanted) {
		return
	}
	w.race.step = 0
	w.race.Ask(w.Runner, wanted, runner.Job[*atlas.Race]{
		Claim: runner.Share,
		Work: func(ctx context.Context, run runner.Run[*atlas.Race]) (*atlas.Race, error) {
			return atlas.RunRace(ctx, wanted.puzzle, methods, run.Memory)
		},
		Squeezed: (*atlas.Race).OutOfMemory,
	})
}

// Race returns the race, which the player steps through while it is in view. It is nil until it has been run, if it failed, and while answers are hidden.
func (w *Workspace) Race() (*atlas.Race, error) {
	if w.HidesAnswers() || !w.race.Done || !w.race.IsAbout(w.raceWanted()) {
		return nil, nil
	}
	return w.race.Value, w.race.Err
}

// RaceWaits reports whether the race waits for memory.
func (w *Workspace) RaceWaits() bool { return w.race.Waiting() }

// raceTrack is the clock of expansions that the racers share.
type raceTrack struct{ w *Workspace }

func (t raceTrack) Ready() bool {
	race, _ := t.w.Race()
	return race != nil
}

func (t raceTrack) Preparing() bool        { return t.w.race.InProgress() }
func (t raceTrack) Prepare()               { t.w.update(func() {}) } // which asks for the race
func (t raceTrack) Position() int          { return min(t.w.race.step, t.Length()) }
func (t raceTrack) UsualRate() player.Rate { return player.SpeedingUp }
func (t raceTrack) NextStage(by int) int   { return t.w.race.Value.NextFinish(t.w.race.step, by) }
func (t raceTrack) MoveTo(step int)        { t.w.race.step, t.w.view = step, ofPlayback }

func (t raceTrack) Length() int {
	if !t.Ready() {
		return 0
	}
	return t.w.race.Value.Length()
}
