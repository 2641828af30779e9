package play

import (
	"fmt"
	"slices"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// Phase is how things stand for someone with a real puzzle.
type Phase uint8

// The phases.
const (
	Waiting    Phase = iota // for a solution
	Unsolvable              // as it was entered
	NotFound                // the searches have ended without a solution
	Moving
	Finished
)

// Following is how far someone with a real puzzle has come. It has its own copy of the solution, so that no later
// search takes the place away.
type Following struct {
	Advice
	Phase Phase
	Began time.Time
	Runs  []StraightRun
	Done  int // how many of them

	boards []model.Board // before each run, and then the goal; nil until there is a solution
}

// take begins a solution.
func (f *Following) take(solution Advice) {
	f.Advice, f.Runs = solution, straightRuns(solution.From.Start, solution.Moves)
	path := solution.From.Start.Path(solution.Moves)
	for _, run := range f.Runs {
		f.boards = append(f.boards, path[run.After])
	}
	f.boards = append(f.boards, solution.From.Goal)
	f.goTo(0)
}

func (f *Following) goTo(done int) {
	if f.boards == nil {
		return
	}
	f.Done, f.Phase = max(0, min(done, len(f.Runs))), Moving
	if f.Done == len(f.Runs) {
		f.Phase = Finished
	}
}

// Next returns the run to make now, and false if there is none.
func (f Following) Next() (StraightRun, bool) {
	if f.Phase != Moving {
		return StraightRun{}, false
	}
	return f.Runs[f.Done], true
}

func (f Following) board() model.Board {
	if f.boards == nil {
		return f.From.Start
	}
	return f.boards[f.Done]
}

func (f Following) caption() string {
	switch f.Phase {
	case Moving:
		return fmt.Sprintf("Step %s of %s", words.Number(f.Done+1), words.Number(len(f.Runs)))
	case Finished:
		return "All steps done"
	}
	return "Your puzzle"
}

func (f Following) sentence() string {
	switch f.Phase {
	case Moving:
		return "Make this move on your puzzle. Then press Space or →, or click the board. ← goes back."
	case Finished:
		return "Your puzzle should now look like this board."
	}
	return "Check that your puzzle looks like this board."
}

// Following returns the place in the solution, while it is being followed.
func (s *State) Following() Following { return s.following }

// IsMidway reports whether the user has left a solution of this puzzle unfinished.
func (s *State) IsMidway() bool {
	return s.following.From == s.ws.Puzzle() && s.following.Phase == Moving && s.following.Done > 0
}

// Follow goes through the solution of a puzzle, once there is one. If the puzzle is on the way that was being
// followed, it goes on from there. Otherwise it becomes the workspace's puzzle.
func (s *State) Follow(puzzle model.Puzzle) {
	puzzle.Cost = model.UnitCost // on a real puzzle, one tile is as light as another
	s.ws.Change(func() {
		f := &s.following
		if at := slices.Index(f.boards, puzzle.Start); at > 0 && f.From == s.ws.Puzzle() && f.From.Goal == puzzle.Goal {
			f.goTo(at)
		} else {
			if puzzle != s.ws.Puzzle() {
				s.ws.Editor.SetPuzzle(puzzle)
				s.ws.Editor.KeepAsOwn()
			}
			*f = Following{} // a shorter solution may have been found since
		}
		s.Resume()
	})
}

// Resume goes to Follow along, at the place where it was left.
func (s *State) Resume() {
	s.ws.Change(func() {
		s.ws.SetHidesAnswers(false) // the user has just asked for one
		s.ws.Show(workspace.OfRealPuzzle)
	})
}

// FollowTo goes to where that many runs are done, or as near as there is.
func (s *State) FollowTo(done int) { s.ws.Change(func() { s.following.goTo(done) }) }

// findSolutionToFollow takes a shortest solution at once. With any other it waits for Automatic, since the chosen
// algorithm may have wandered for thousands of moves.
func (s *State) findSolutionToFollow() {
	ws, f := s.ws, &s.following
	if f.From != ws.Puzzle() {
		*f = Following{Advice: Advice{From: ws.Puzzle()}, Began: time.Now()}
	}
	if f.boards != nil {
		return
	}
	switch best, found := bestFor(f.From, s.solutionsOfStart(ws.Outcome())); {
	case !f.From.Solvable():
		f.Phase = Unsolvable
	case found && (best.Shortest || !ws.AutomaticIsWorking() || ws.Options().Algorithm == solver.Auto):
		f.take(best)
	case ws.AutomaticIsWorking() || ws.Searching():
		f.Phase = Waiting
	default:
		f.Phase = NotFound
	}
}
