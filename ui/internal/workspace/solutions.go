package workspace

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/workspace/runner"
)

// quickVisits keeps a count of solutions to a second or two. No board of up to nine cells needs as many.
const quickVisits = 1_000_000

// solutions are all the shortest ones of a puzzle.
type solutions struct {
	paths *study.Paths
	count int64
}

// countIfWanted counts them once the Solution tab shows one.
func (w *Workspace) countIfWanted() {
	if w.tab != SolutionTab || !w.outcome.isShortest() {
		w.solutions.DropUnfinished()
		return
	}
	puzzle, length := w.puzzle, len(w.outcome.Moves)
	w.solutions.Ask(w.Runner, puzzle, runner.Job[solutions]{Work: func(ctx context.Context, _ runner.Run[solutions]) (solutions, error) {
		paths, err := study.NewPaths(ctx, puzzle.Goal)
		if err != nil {
			return solutions{}, err
		}
		paths.MostVisits = quickVisits
		count, err := paths.Count(ctx, puzzle.Start, length)
		return solutions{paths, count}, err
	}})
}

// Solutions returns which of the shortest solutions is shown, from 1, and how many there
// are. The search's own is the first. Both are 0 unless the answer is shortest and the count is known.
func (w *Workspace) Solutions() (shown, count int64) {
	all := w.solutions.Value
	if !w.outcome.isShortest() || !w.solutions.IsAbout(w.puzzle) || all.count == 0 {
		return 0, 0
	}
	start := w.puzzle.Start
	return (all.paths.Index(start, w.outcome.Moves)-all.paths.Index(start, w.outcome.own().Moves)+all.count)%all.count + 1, all.count
}

// NextSolution shows the next (by 1) or the previous (by -1) of them, at the same move.
func (w *Workspace) NextSolution(by int64) {
	if _, count := w.Solutions(); count > 1 {
		paths, start := w.solutions.Value.paths, w.puzzle.Start
		moves := paths.At(start, (paths.Index(start, w.outcome.Moves)+by+count)%count)
		w.update(func() { w.outcome = w.outcome.own().along(start, moves) })
	}
}

func (o *Outcome) isShortest() bool {
	return o.SolvedBySearch() && (o.Optimal || o.Shortest == len(o.Moves))
}

// own returns the outcome with the search's own solution.
func (o *Outcome) own() *Outcome {
	if o != nil && o.searched != nil {
		return o.searched
	}
	return o
}

// MeetsAt reports whether the two sides of the search met on the board after that many moves.
func (o *Outcome) MeetsAt(move int) bool {
	return o.TwoSided() && o.searched == nil && o.Meeting == move
}

// along returns the outcome with another solution of the same length.
func (o *Outcome) along(start model.Board, moves []model.Move) *Outcome {
	if slices.Equal(moves, o.Moves) {
		return o
	}
	other := *o
	other.searched, other.Moves = o, moves
	other.follow(start)
	return &other
}
