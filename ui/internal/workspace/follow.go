package workspace

import (
	"slidewise/model"
	"slidewise/ui/internal/course/study"
)

// Following is how far someone with a real puzzle has come through a solution.
type Following struct {
	Runs []study.StraightRun
	Done int // how many of them

	outcome *Outcome
}

// Next returns the run to make now, and false at the goal.
func (f Following) Next() (study.StraightRun, bool) {
	if f.Done == len(f.Runs) {
		return study.StraightRun{}, false
	}
	return f.Runs[f.Done], true
}

func (f Following) board() model.Board {
	if run, ok := f.Next(); ok {
		return f.outcome.Path[run.After]
	}
	return f.outcome.Path[len(f.outcome.Moves)]
}

// CanFollow reports whether a solution is in view to be followed.
func (w *Workspace) CanFollow() bool {
	return w.outcome.SolvedBySearch() && len(w.outcome.Moves) > 0 && !w.hidesAnswers && !w.onStage
}

// FollowAlong goes through the solution run by run. It takes up an unfinished one where it was left, since the real puzzle is still there.
func (w *Workspace) FollowAlong() {
	if !w.CanFollow() {
		return
	}
	if _, unfinished := w.following.Next(); !unfinished || w.following.outcome != w.outcome {
		w.following = Following{Runs: study.StraightRuns(w.puzzle.Start, w.outcome.Moves), outcome: w.outcome}
	}
	w.Show(OfRun)
}

// Following returns the place in the solution, while the view is OfRun.
func (w *Workspace) Following() Following { return w.following }

// FollowTo goes to where that many runs are done, or as near as there is.
func (w *Workspace) FollowTo(done int) {
	w.update(func() { w.following.Done = max(0, min(done, len(w.following.Runs))) })
}

// ByHand reports whether the user makes the moves, in a game or on a real puzzle. The board then has the window to itself.
func (w *Workspace) ByHand() bool { return w.view == OfSlides || w.view == OfRun }

// leaveByHandIfOver goes back to the start on the stage, during an exercise, and when the solution that was being followed has gone.
func (w *Workspace) leaveByHandIfOver() {
	if w.ByHand() && (w.onStage || w.Practising()) || w.view == OfRun && (!w.CanFollow() || w.following.outcome != w.outcome) {
		w.view = OfStart
	}
}
