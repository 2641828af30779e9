// Package marking does a judge's work offline: it chooses boards that test a program, and marks
// what programs print for them.
package marking

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/workspace/editor"
)

// The test set that both programs offer unless told otherwise, and the largest that may be asked for.
const (
	DefaultCount = 100
	DefaultSeed  = 1
	MaxCount     = 10_000
)

// TestSet returns count different boards, or all that exist if those are fewer. The solved board and the
// unsolvable ones come last, so that a program which crashes on them has answered the others.
// No solvable board needs more than maxLength moves, unless that is 0.
func TestSet(ctx context.Context, goal model.Board, cost model.Cost, count, maxLength int,
	seed uint64) ([]model.Puzzle, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	g := newGraph(ctx, goal, maxLength)
	deep, err := g.deeperBoards(ctx, maxLength, rng)
	if err != nil {
		return nil, err
	}
	candidates, unsolvable := g.withDecoys(rng), unsolvableBoards(goal, count, rng)
	var misleading []model.Board
	for _, i := range candidates {
		misleading = append(misleading, g.boards[i])
	}

	var byOverestimate, byClosing, byMistake, byCost []model.Board
	if cost == model.UnitCost {
		byOverestimate, byClosing = g.traps(ctx, candidates, min(count, DefaultCount), rng)
		byMistake = exposing(ctx, goal, slices.Concat(deep, misleading))
	} else {
		byCost = g.cheaperWhenLonger(cost, rng)
	}

	// Each kind has its turns in a round, so that a small set has some of every kind.
	kinds := []struct {
		boards []model.Board
		turns  int
	}{
		{byClosing, 1}, {unsolvable[:min(len(unsolvable), max(6, count/16))], 1}, {g.edges(rng), 1},
		{byMistake, 1}, {byOverestimate, 2}, {byClosing, 3}, {byCost, 3}, {misleading, 1}, {deep, 1},
	}
	var boards []model.Board
	taken := map[model.Board]bool{}
	take := func(from []model.Board, wanted int) (rest []model.Board) {
		for ; len(from) > 0 && wanted > 0 && len(boards) < count; from = from[1:] {
			if !taken[from[0]] {
				taken[from[0]], boards, wanted = true, append(boards, from[0]), wanted-1
			}
		}
		return from
	}
	for range count {
		for i, kind := range kinds {
			kinds[i].boards = take(kind.boards, kind.turns)
		}
	}
	take(shuffled(g.boards, rng), count)
	if maxLength == 0 { // a short set must not be filled up with boards that need no search
		take(unsolvable, count)
	}

	puzzles := make([]model.Puzzle, len(boards))
	for i, board := range boards {
		puzzles[i] = model.Puzzle{Start: board, Goal: goal, Cost: cost}
	}
	slices.SortStableFunc(puzzles, func(a, b model.Puzzle) int { return cmp.Compare(place(a), place(b)) })
	return puzzles, ctx.Err()
}

func place(puzzle model.Puzzle) int {
	switch {
	case !puzzle.Solvable():
		return 2
	case puzzle.Start == puzzle.Goal:
		return 1
	}
	return 0
}

// JudgeLines writes a board to a line, as "2 3 4 1 5 x 7 6 8". A board that is not square has a slash between its rows.
func JudgeLines(puzzles []model.Puzzle) string {
	var text strings.Builder
	for _, puzzle := range puzzles {
		line := notation.FormatBoard(puzzle.Start)
		if size := puzzle.Start.Size(); size.Rows == size.Cols {
			line = strings.ReplaceAll(line, " /", "")
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}

// Boards returns the puzzles of a file, or the usual test set for the goal if the file is "".
func Boards(ctx context.Context, reader editor.Reader, goal model.Board, cost model.Cost, maxLength int,
	file string) ([]model.Puzzle, error) {
	if file == "" {
		return TestSet(ctx, goal, cost, DefaultCount, maxLength, DefaultSeed)
	}
	reading, err := reader.Files(ctx, []string{file})
	if err != nil {
		return nil, err
	}
	if err := CheckCount(reading.Len()); err != nil {
		return nil, err
	}
	puzzles := make([]model.Puzzle, reading.Len())
	for i := range puzzles {
		puzzles[i] = reading.Puzzle(i)
	}
	return puzzles, nil
}
