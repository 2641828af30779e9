package solver

import (
	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/suboptimal"
)

// Auto may report these, for a board too large to prove an answer shortest. They cannot be asked for.
const (
	// Beam keeps only the most promising boards of each layer.
	Beam Algorithm = "beam"
	// LineByLine finishes one outer row or column at a time, from where a beam got stuck or from the start.
	LineByLine Algorithm = "line-by-line"
)

// maxBeamNodes bounds a beam's width times its depth, and so its time and memory.
const maxBeamNodes = 2_500_000

// conflictCosts are what the beam's guide adds for each linear conflict, in one attempt after another.
// An attempt that gets stuck hands its best board to the next.
var conflictCosts = []int{20, 8, 4, 20}

// solveSuboptimally answers by a beam search, and finishes line by line if that gets stuck. Its work is added to the counts.
func solveSuboptimally(s *search) {
	work := suboptimal.Work(s.counts)
	defer func() { s.counts = Counts(work) }()
	byLines := suboptimal.ByLines(s.puzzle, &work)
	beam := suboptimal.Beam{
		Steps: s.steps.from, Width: min(suboptimal.MaxWidth, maxBeamNodes/len(byLines)), Depth: len(byLines), Work: &work,
		MayContinue: func() bool {
			s.counts = Counts(work)
			return s.poll()
		},
	}
	if beam.Bytes() > s.options.MaxMemory {
		s.result.Status, s.result.Cause = Stopped, MemoryLimit
		return
	}
	s.options.Progress.publishBytes(beam.Bytes())

	var moves []model.Move
	rest := s.puzzle
	for i := 0; i < len(conflictCosts) && rest.Start != rest.Goal; i++ {
		beam.Start, beam.Guide, beam.Depth = tilesOf(rest.Start), heuristic.Guide(rest.Goal, conflictCosts[i]), len(byLines)-len(moves)
		part := beam.Run()
		if s.result.Status == Stopped {
			return
		}
		moves, rest.Start = append(moves, part...), rest.Start.Path(part)[len(part)]
	}
	if rest.Start != rest.Goal {
		s.result.Algorithm = LineByLine
		moves = append(moves, suboptimal.ByLines(rest, &work)...)
		if len(moves) > len(byLines) {
			moves = byLines
		}
	}
	s.solved(moves)
}
