package cli

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/memory"
)

// puzzleList is the puzzles of some texts. It pairs boards with goals only a part at a time,
// since a puzzle takes twice the memory of a board.
type puzzleList struct {
	documents []notation.Document
	goal      string // in place of each text's own, unless empty
	count     int
	sizes     []model.Size
}

// partSize is large enough to repay a goal table many times.
const partSize = 1 << 16

// eachPart gives some of a document's puzzles at a time to take, until that returns an error.
func (l *puzzleList) eachPart(document notation.Document, take func([]model.Puzzle) error) error {
	for from := 0; from < len(document.Boards); from += partSize {
		part, to := document, min(from+partSize, len(document.Boards))
		part.Boards = document.Boards[from:to]
		if document.Goals != nil {
			part.Goals = document.Goals[from:to]
		}
		puzzles, err := part.Puzzles(l.goal)
		if err == nil {
			err = take(puzzles)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// add fails if a board and its goal do not fit.
func (l *puzzleList) add(document notation.Document) error {
	l.documents = append(l.documents, document)
	const manyBoards = 1_000_000 // fewer may take twice their memory, and are read sooner for it
	if len(document.Boards) > manyBoards {
		memory.CollectSooner()
	}
	return l.eachPart(document, func(puzzles []model.Puzzle) error {
		l.count += len(puzzles)
		for _, puzzle := range puzzles {
			if !slices.Contains(l.sizes, puzzle.Start.Size()) {
				l.sizes = append(l.sizes, puzzle.Start.Size())
			}
		}
		return nil
	})
}

// hasCosts reports whether any puzzle has moves that cost more than 1.
func (l *puzzleList) hasCosts() bool {
	return slices.ContainsFunc(l.documents, func(d notation.Document) bool { return d.Cost != model.UnitCost })
}

// solve gives each puzzle and its result to take, in order, until that returns an error.
// A method that does not suit some board is refused before any answer.
func (l *puzzleList) solve(ctx context.Context, options solver.Options,
	take func(model.Puzzle, solver.Result) error) error {
	for _, size := range l.sizes {
		if err := options.Heuristic.Check(size); err != nil {
			return err
		}
	}
	if l.hasCosts() {
		costed := model.Puzzle{Goal: model.BlankLast.Board(l.sizes[0]), Cost: model.TileCost}
		if err := options.CheckPuzzle(costed); err != nil {
			return err
		}
	}
	var waiting []model.Puzzle // small files are solved together
	solveWaiting := func() error {
		next := 0
		for result, err := range solver.SolveAll(ctx, waiting, options) {
			if err == nil {
				err = take(waiting[next], result)
			}
			if err != nil {
				return err
			}
			next++
		}
		waiting = waiting[:0]
		return nil
	}
	for _, document := range l.documents {
		err := l.eachPart(document, func(puzzles []model.Puzzle) (err error) {
			if len(waiting) >= partSize && len(puzzles) >= partSize/2 {
				err = solveWaiting()
			}
			waiting = append(waiting, puzzles...)
			return err
		})
		if err != nil {
			return err
		}
	}
	return solveWaiting()
}
