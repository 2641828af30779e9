package workspace

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/workspace/runner"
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
	search runner.Query[model.Puzzle, Advice]
	// best only ever gives way to a shorter path. So hints lead home, even where each search might choose another way.
	best   Advice
	hinted model.Board
}

func (w *Workspace) slidePuzzle() model.Puzzle {
	return model.Puzzle{Start: w.Editor.AfterSlides(), Goal: w.puzzle.Goal}
}

// advise looks for the way home while the user slides.
func (w *Workspace) advise() {
	c := &w.coach
	if w.view != OfSlides || !w.puzzle.Solvable() {
		c.search.DropUnfinished()
		return
	}
	puzzle, known := w.slidePuzzle(), append([]Advice{c.best, c.search.Value}, w.solutionsOfStart()...)
	best, found := bestFor(puzzle, known)
	if found {
		c.best = best
	}
	if !best.Shortest && puzzle != w.puzzle { // Automatic is at work on the start already
		c.search.Ask(w.Runner, puzzle, runner.Job[Advice]{Work: func(ctx context.Context, _ runner.Run[Advice]) (Advice, error) {
			result, err := solver.Solve(ctx, puzzle, solver.Options{})
			if result.Status != solver.Solved {
				return Advice{}, err
			}
			return Advice{puzzle, result.Moves, result.Optimal}, nil
		}})
	}
}

func (w *Workspace) solutionsOfStart() (known []Advice) {
	for _, outcome := range []*Outcome{w.outcome, w.AutomaticsAnswer()} {
		if outcome.SolvedBySearch() {
			known = append(known, Advice{w.puzzle, outcome.Moves, outcome.isShortest()})
		}
	}
	return known
}

// Par returns the length of the best solution known for the game's start, or study.Unknown while there is none or it is hidden.
func (w *Workspace) Par() (moves int, shortest bool) {
	best, found := bestFor(w.puzzle, w.solutionsOfStart())
	if !found || w.hidesAnswers {
		return study.Unknown, false
	}
	return len(best.Moves), best.Shortest
}

// Won reports whether the user's own slides have led to the goal.
func (w *Workspace) Won() bool {
	return len(w.Editor.Slides()) > 0 && w.Editor.AfterSlides() == w.puzzle.Goal
}

func bestFor(puzzle model.Puzzle, known []Advice) (best Advice, found bool) {
	for _, advice := range known {
		if a, ok := advice.via(puzzle); ok && (!found || a.Shortest && !best.Shortest || len(a.Moves) < len(best.Moves)) {
			best, found = a, true
		}
	}
	return best, found
}

// Advice returns the best way known from the end of the user's slides, and false while there is none.
func (w *Workspace) Advice() (Advice, bool) {
	return w.coach.best, w.coach.best.From == w.slidePuzzle()
}

// Hinted returns the move that Hint has pointed out on this board and the tile that it slides, or model.Blank if there is none.
func (w *Workspace) Hinted() (move model.Move, tile int) {
	advice, known := w.Advice()
	board := advice.From.Start
	if w.view != OfSlides || !known || len(advice.Moves) == 0 || w.coach.hinted != board {
		return 0, model.Blank
	}
	cell, _ := board.Size().Neighbour(board.Cell(model.Blank), advice.Moves[0])
	return advice.Moves[0], board.Tile(cell)
}

// Hint points out the next move of the advice. Asked again, it makes that move.
func (w *Workspace) Hint() {
	board := w.Editor.AfterSlides()
	if _, tile := w.Hinted(); tile != model.Blank {
		w.Editor.Slide(board.Cell(tile))
	} else {
		w.update(func() { w.coach.hinted = board })
	}
}
