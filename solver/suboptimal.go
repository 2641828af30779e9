package solver

import (
	"slidewise/solver/internal/suboptimal"
)

// Auto may report these, for a board too large to prove an answer shortest. They cannot be asked for.
const (
	// Beam keeps only the most promising boards of each layer.
	Beam Algorithm = "beam"
	// LineByLine finishes one outer row or column at a time, from where a beam got stuck or from the start.
	LineByLine Algorithm = "line-by-line"
)

const (
	// maxBeamNodes bounds a beam's width times the length of the line-by-line answer, and so its time and memory.
	// The beam's own answer is about half that long.
	maxBeamNodes = 7_000_000
	// maxBeamWidth holds on small boards, where more would hardly shorten the answer.
	maxBeamWidth = 24_000
)

// solveSuboptimally answers by a beam search, and finishes line by line if that stays stuck.
// Its work is added to the counts.
func solveSuboptimally(s *search) {
	work := suboptimal.Work(s.counts)
	defer func() { s.counts = Counts(work) }()
	byLines := suboptimal.ByLines(s.puzzle, &work)
	beam := suboptimal.Beam{
		Puzzle: s.puzzle, Width: min(maxBeamWidth, maxBeamNodes/len(byLines)), Depth: len(byLines), Work: &work,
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

	moves, solved := beam.Solve(s.ctx)
	if !solved {
		if !beam.MayContinue() {
			return
		}
		s.result.Algorithm = LineByLine
		rest := s.puzzle
		rest.Start = rest.Start.Path(moves)[len(moves)]
		moves = append(moves, suboptimal.ByLines(rest, &work)...)
	}
	if len(moves) > len(byLines) {
		s.result.Algorithm, moves = LineByLine, byLines
	}
	s.solved(moves)
}
