package workspace

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// Advice is the best way known from a board to the goal.
type Advice struct {
	From     model.Puzzle
	Moves    []model.Move
	Shortest bool
}

// via returns the advice for a board on its way, or one move off it.
func (a Advice) via(puzzle model.Puzzle) (Advice, bool) {
	if puzzle.Goal != a.From.Goal {
		return Advice{}, false
	}
	path := a.From.Start.Path(a.Moves)
	if at := slices.Index(path, puzzle.Start); at >= 0 {
		return Advice{puzzle, a.Moves[at:], a.Shortest}, true
	}
	for move := model.Up; move <= model.Right; move++ {
		next, _ := puzzle.Start.Move(move)
		if at := slices.Index(path, next); at >= 0 {
			return Advice{puzzle, append([]model.Move{move}, a.Moves[at:]...), false}, true
		}
	}
	return Advice{}, false
}

// coach keeps the way home from the user's own moves.
type coach struct {
	search answerTo[model.Puzzle, Advice]
	// best only ever gives way to a shorter path. So hints lead home, even where each search might choose another way.
	best   Advice
	hinted model.Board
}

// Advice returns the best way known from the end of the user's moves, and false while there is none.
func (w *Workspace) Advice() (Advice, bool) {
	c, puzzle := &w.coach, model.Puzzle{Start: w.slid(), Goal: w.puzzle.Goal}
	if !puzzle.Solvable() {
		return Advice{}, false
	}
	known := []Advice{c.best}
	if w.Found() {
		known = append(known, Advice{w.puzzle, w.outcome.Moves, w.outcome.Optimal})
	}
	best, found := bestFor(puzzle, known)
	if !best.Shortest {
		task := c.search.ask(w, puzzle, func(ctx context.Context, _ func(Advice)) (Advice, error) {
			result, err := solver.Solve(ctx, puzzle, solver.Options{})
			if result.Status != solver.Solved {
				return Advice{}, err
			}
			return Advice{puzzle, result.Moves, result.Optimal}, nil
		})
		best, found = bestFor(puzzle, append(known, task.Value))
	}
	if found {
		c.best = best
	}
	return best, found
}

func bestFor(puzzle model.Puzzle, known []Advice) (best Advice, found bool) {
	for _, advice := range known {
		if a, ok := advice.via(puzzle); ok && (!found || a.Shortest || len(a.Moves) < len(best.Moves)) {
			best, found = a, true
		}
	}
	return best, found
}

// Hinted returns the move that Hint has pointed out on this board, if it has.
func (w *Workspace) Hinted() (model.Move, bool) {
	if w.view != OfSlides || w.coach.hinted != w.slid() {
		return 0, false
	}
	if advice, _ := w.Advice(); len(advice.Moves) > 0 {
		return advice.Moves[0], true
	}
	return 0, false
}

// Hint points out the next move of the advice. Asked again, it makes that move.
func (w *Workspace) Hint() {
	if move, hinted := w.Hinted(); hinted {
		w.setSlides(append(slices.Clip(w.slides), move))
	} else {
		w.coach.hinted = w.slid()
		w.OnChange()
	}
}
