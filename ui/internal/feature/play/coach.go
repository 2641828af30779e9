package play

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// Advice is the best way known from a board to the goal.
type Advice struct {
	From     model.Puzzle
	Moves    []model.Move
	Shortest bool // no way costs less
}

func (a Advice) cost() int { return a.From.Cost.Along(a.From.Start, a.Moves) }

// via returns the advice for a board on its way, or one move off it.
func (a Advice) via(puzzle model.Puzzle) (Advice, bool) {
	if puzzle != a.From.From(puzzle.Start) {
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

func (s *State) slidePuzzle() model.Puzzle {
	return s.ws.Puzzle().From(s.ws.Editor.AfterSlides())
}

// advise looks for the way home while the user slides.
func (s *State) advise() {
	if s.ws.View() != workspace.OfSlides || !s.ws.Puzzle().Solvable() {
		s.search.DropUnfinished()
		return
	}
	puzzle, known := s.slidePuzzle(), append([]Advice{s.best, s.search.Value},
		s.solutionsOfStart(s.ws.OutcomeEvenIfHidden())...)
	best, found := bestFor(puzzle, known)
	if found {
		s.best = best
	}
	// Automatic is at work on the start already, but with tile costs it may never finish.
	if !best.Shortest && (puzzle != s.ws.Puzzle() || puzzle.Cost != model.UnitCost) {
		s.search.Ask(s.ws.Runner, puzzle, runner.Job[Advice]{Work: func(ctx context.Context, _ runner.Run[Advice]) (Advice, error) {
			return findAdvice(ctx, puzzle)
		}})
	}
}

// findAdvice settles for few moves where a cheapest path is slow to find.
func findAdvice(ctx context.Context, puzzle model.Puzzle) (Advice, error) {
	if puzzle.Cost != model.UnitCost {
		result, err := solver.Solve(ctx, puzzle, solver.Options{MaxExpanded: workspace.InstantExpansions})
		if result.Status == solver.Solved {
			return Advice{puzzle, result.Moves, result.Optimal}, err
		}
	}
	result, err := solver.Solve(ctx, model.Puzzle{Start: puzzle.Start, Goal: puzzle.Goal}, solver.Options{})
	if result.Status != solver.Solved {
		return Advice{}, err
	}
	return Advice{puzzle, result.Moves, result.Optimal && puzzle.Cost == model.UnitCost}, nil
}

func (s *State) solutionsOfStart(own *workspace.Outcome) (known []Advice) {
	for _, outcome := range []*workspace.Outcome{own, s.ws.AutomaticsAnswer()} {
		if outcome.SolvedBySearch() {
			known = append(known, Advice{s.ws.Puzzle(), outcome.Moves, outcome.IsShortest()})
		}
	}
	return known
}

// Par returns the cost of the best solution known for the game's start,
// or study.Unknown while there is none or it is hidden.
func (s *State) Par() (cost int, shortest bool) {
	best, found := bestFor(s.ws.Puzzle(), s.solutionsOfStart(s.ws.Outcome()))
	if !found {
		return study.Unknown, false
	}
	return best.cost(), best.Shortest
}

// Won reports whether the user's own slides have led to the goal.
func (s *State) Won() bool {
	return len(s.ws.Editor.Slides()) > 0 && s.ws.Editor.AfterSlides() == s.ws.Puzzle().Goal
}

func bestFor(puzzle model.Puzzle, known []Advice) (best Advice, found bool) {
	for _, advice := range known {
		if a, ok := advice.via(puzzle); ok && (!found || a.Shortest && !best.Shortest || a.cost() < best.cost()) {
			best, found = a, true
		}
	}
	return best, found
}

// advice returns the best way known from the end of the user's slides, and false while there is none.
func (s *State) advice() (Advice, bool) {
	return s.best, s.best.From == s.slidePuzzle()
}

// Hinted returns the move that Hint has pointed out on this board and the tile that it slides,
// or model.Blank if there is none.
func (s *State) Hinted() (move model.Move, tile int) {
	advice, known := s.advice()
	board := advice.From.Start
	if s.ws.View() != workspace.OfSlides || !known || len(advice.Moves) == 0 || s.hinted != board {
		return 0, model.Blank
	}
	cell, _ := board.Size().Neighbour(board.Cell(model.Blank), advice.Moves[0])
	return advice.Moves[0], board.Tile(cell)
}

// Hint points out the next move of the advice. Asked again, it makes that move.
func (s *State) Hint() {
	board := s.ws.Editor.AfterSlides()
	if _, tile := s.Hinted(); tile != model.Blank {
		s.ws.Editor.Slide(board.Cell(tile))
	} else if s.hinted != board && board != s.ws.Puzzle().Goal {
		s.ws.Change(func() {
			s.hinted = board
			s.hints.count++
		})
	}
}

// Hints returns how many have been asked for in this game.
func (s *State) Hints() int { return s.hints.count }

// StartOver begins a new game on the same board.
func (s *State) StartOver() {
	s.ws.Change(func() {
		s.ws.Editor.ResetSlides()
		s.hinted, s.hints.count = model.Board{}, 0
	})
}
