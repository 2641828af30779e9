package play

import (
	"fmt"

	"slidewise/model"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// Following is how far someone with a real puzzle has come through a solution.
type Following struct {
	Runs []StraightRun
	Done int // how many of them

	outcome *workspace.Outcome
}

// Next returns the run to make now, and false at the goal.
func (f Following) Next() (StraightRun, bool) {
	if f.Done == len(f.Runs) {
		return StraightRun{}, false
	}
	return f.Runs[f.Done], true
}

func (f Following) board() model.Board {
	if run, ok := f.Next(); ok {
		return f.outcome.Path[run.After]
	}
	return f.outcome.Path[len(f.outcome.Moves)]
}

func (f Following) caption() string {
	if f.Done == len(f.Runs) {
		return "All steps done"
	}
	return fmt.Sprintf("Step %s of %s", words.Number(f.Done+1), words.Number(len(f.Runs)))
}

func (f Following) sentence() string {
	if f.Done == len(f.Runs) {
		return "Your puzzle should now look like this board. If it does not, go back to the last step at which they agreed."
	}
	return "Make this move on your puzzle. Then press Space or →, or click the board. ← goes back."
}

// CanFollow reports whether a solution is in view to be followed.
func (s *State) CanFollow() bool {
	return s.ws.Answer().SolvedBySearch() && len(s.ws.Answer().Moves) > 0 && !s.ws.OnStage()
}

// FollowAlong goes through the solution run by run. It takes up an unfinished one where it was left, since the real puzzle is still there.
func (s *State) FollowAlong() {
	if !s.CanFollow() {
		return
	}
	if _, unfinished := s.following.Next(); !unfinished || s.following.outcome != s.ws.Answer() {
		s.following = Following{Runs: straightRuns(s.ws.Puzzle().Start, s.ws.Answer().Moves), outcome: s.ws.Answer()}
	}
	s.ws.Show(workspace.OfRealPuzzle)
}

// Following returns the place in the solution, while it is being followed.
func (s *State) Following() Following { return s.following }

// FollowTo goes to where that many runs are done, or as near as there is.
func (s *State) FollowTo(done int) {
	s.ws.Change(func() { s.following.Done = max(0, min(done, len(s.following.Runs))) })
}
