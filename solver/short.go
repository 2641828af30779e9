package solver

import (
	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/rough"
)

// Auto may report these, for a board too large to prove an answer shortest. They cannot be asked for.
const (
	// Beam keeps only the most promising boards of each layer.
	Beam Algorithm = "beam"
	// LineByLine finishes one outer row or column at a time, from where a beam got stuck or from the start.
	LineByLine Algorithm = "line-by-line"
)

// beamNodes bounds a beam's width times its depth, and so its time and memory.
const beamNodes = 2_500_000

// A beam that is stuck goes on from its best board, with the next of these prices on a conflict.
var tolls = []int{20, 8, 4, 20}

// settleForShort answers by a beam, with line by line behind it. Its work is added to the counts.
func settleForShort(s *search) {
	work := rough.Work(s.counts)
	defer func() { s.counts = Counts(work) }()
	byLines := rough.ByLines(s.puzzle, &work)
	beam := rough.Beam{
		Steps: s.steps.from, Width: min(rough.MaxWidth, beamNodes/len(byLines)), Depth: len(byLines), Work: &work,
		MayGoOn: func() bool {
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
	for i := 0; i < len(tolls) && rest.Start != rest.Goal; i++ {
		beam.Start, beam.Guide, beam.Depth = tilesOf(rest.Start), heuristic.Guide(rest.Goal, tolls[i]), len(byLines)-len(moves)
		leg := beam.Run()
		if s.result.Status == Stopped {
			return
		}
		moves, rest.Start = append(moves, leg...), rest.Start.Path(leg)[len(leg)]
	}
	if rest.Start != rest.Goal {
		s.result.Algorithm = LineByLine
		if moves = append(moves, rough.ByLines(rest, &work)...); len(moves) > len(byLines) {
			moves = byLines
		}
	}
	s.solved(moves)
}
