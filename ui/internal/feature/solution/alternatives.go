package solution

import (
	"context"

	"slidewise/model"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// quickVisits keeps a count of solutions to a second or two. No board of up to nine cells needs as many.
const quickVisits = 1_000_000

// solutions are all the shortest ones of a puzzle.
type solutions struct {
	paths *Paths
	count int64
}

// countIfWanted counts them once the Solution tab shows one. The count goes by moves, so it is not for other costs.
func (s *State) countIfWanted() {
	if s.ws.Page() != workspace.HomePage || !s.ws.Answer().IsShortest() || s.ws.Puzzle().Cost != model.UnitCost {
		s.solutions.DropUnfinished()
		return
	}
	puzzle, length := s.ws.Puzzle(), len(s.ws.Answer().Moves)
	s.solutions.Ask(s.ws.Runner, puzzle, runner.Job[solutions]{Work: func(ctx context.Context, _ runner.Run[solutions]) (solutions, error) {
		paths, err := NewPaths(ctx, puzzle.Goal)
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
func (s *State) Solutions() (shown, count int64) {
	all := s.solutions.Value
	if !s.ws.Answer().IsShortest() || !s.solutions.IsAbout(s.ws.Puzzle()) || all.count == 0 {
		return 0, 0
	}
	start := s.ws.Puzzle().Start
	return (all.paths.Index(start, s.ws.Answer().Moves)-all.paths.Index(start, s.ws.Answer().Original().Moves)+all.count)%all.count + 1, all.count
}

// NextSolution shows the next of them, at the same move.
func (s *State) NextSolution() {
	if _, count := s.Solutions(); count > 1 {
		paths, start := s.solutions.Value.paths, s.ws.Puzzle().Start
		moves := paths.At(start, (paths.Index(start, s.ws.Answer().Moves)+1)%count)
		s.ws.ReplaceAnswer(s.ws.Answer().Original().Along(start, moves))
	}
}
