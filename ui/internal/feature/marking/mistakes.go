package marking

import (
	"context"
	"slices"
	"strconv"

	"slidewise/model"
	"slidewise/model/notation/answers"
	"slidewise/ui/internal/study"
)

// diagnose returns a known mistake that fails on just the boards of the faults, and with answers like theirs.
func (k Key) diagnose(ctx context.Context, faults []Fault, given []answers.Answer, letters study.Letters,
	searches searchCosts) study.Mistake {
	if len(faults) == 0 || !slices.ContainsFunc(given, tries) {
		return ""
	}
	all := func(holds func(Fault) bool) bool {
		return !slices.ContainsFunc(faults, func(f Fault) bool { return ctx.Err() != nil || !holds(f) })
	}
	failsJustWhere := func(holds func(Question) bool) bool {
		count := 0
		for _, question := range k {
			if holds(question) {
				count++
			}
		}
		return count == len(faults) && all(func(f Fault) bool { return holds(f.Question) })
	}
	// mendedBy reports whether every wrong answer, and every other, is right once its moves are changed.
	mendedBy := func(change func([]model.Move), read study.Letters) bool {
		for i, question := range k {
			a := given[i]
			a.Moves = slices.Clone(a.Moves)
			change(a.Moves)
			if verdict, _ := question.judgePath(a, read); verdict != right || ctx.Err() != nil {
				return false
			}
		}
		return true
	}
	switch {
	case all(Fault.isDetour) && k.bestByOtherCost(ctx, faults[0], given, letters, searches):
		if faults[0].Cost == model.UnitCost {
			return study.PaysForTiles
		}
		return study.IgnoresCosts
	case all(Fault.isDetour):
		return k.mistakenSearch(ctx, faults, searches)
	case failsJustWhere(func(q Question) bool { return !q.Solvable() }):
		return study.NoParityTest
	case failsJustWhere(func(q Question) bool { return q.Start == q.Goal }):
		return study.SolvedStart
	case letters == study.BlankLetters && mendedBy(func([]model.Move) {}, study.TileLetters):
		return study.LettersOfTiles
	case mendedBy(slices.Reverse, study.EitherLetters):
		return study.Backwards
	case failsJustWhere(func(q Question) bool { return (q.Start.Inversions()%2 == q.Goal.Inversions()%2) != q.Solvable() }) &&
		all(func(f Fault) bool { return f.Verdict == CalledUnsolvable || !f.Solvable() }):
		return study.NoBlankRow
	case all(func(f Fault) bool {
		return f.Answer == strconv.Itoa(len(f.Result.Moves)) || !f.Solvable() && f.Answer == "-1"
	}):
		return study.LengthOnly
	}
	return ""
}

// bestByOtherCost reports whether every path would be the best if moves had the other cost.
func (k Key) bestByOtherCost(ctx context.Context, first Fault, given []answers.Answer, letters study.Letters,
	known searchCosts) bool {
	isBest := func(board int) bool {
		puzzle, t := k[board].Puzzle, trial{search: byOtherCost, board: board}
		if puzzle.Cost = model.UnitCost; k[board].Cost == model.UnitCost {
			puzzle.Cost = model.TileCost
		}
		if _, tried := known[t]; !tried {
			known[t] = study.Distance(ctx, puzzle)
		}
		return known[t] == puzzle.Cost.Along(puzzle.Start, study.FollowAnswer(puzzle, given[board], letters).Moves)
	}
	holds := isBest(first.Number - 1) // which rules most programs out at once
	for board, question := range k {
		holds = holds && (!question.Solvable() || isBest(board))
	}
	return holds
}

// tries reports whether an answer is more than silence or "unsolvable". Those alone show nothing of a program.
func tries(a answers.Answer) bool { return a.Text != "" && !a.Unsolvable }

// otherGoal returns the board on which the answers end, if they agree on one that is not their goal.
func (k Key) otherGoal(faults []Fault, given []answers.Answer, letters study.Letters) (model.Board, bool) {
	if 2*len(faults) <= len(k) {
		return model.Board{}, false
	}
	ends, paths := map[model.Board]int{}, 0
	var commonest model.Board
	for i, question := range k {
		if len(given[i].Moves) == 0 {
			continue
		}
		paths++
		if v := study.FollowAnswer(question.Puzzle, given[i], letters); v.Illegal == 0 && !v.Reaches {
			end := study.EndOf(question.Puzzle, v)
			if ends[end]++; ends[end] > ends[commonest] {
				commonest = end
			}
		}
	}
	if len(ends) == 0 {
		return commonest, false
	} else if _, standard := study.StandardGoal(commonest); standard {
		return commonest, 2*ends[commonest] > paths
	}
	// Answers that all stop a move short agree too, so a goal of someone's own needs more evidence.
	const fewest = 10
	moves := []model.Move{model.Up, model.Down, model.Left, model.Right}
	isShort := slices.ContainsFunc(moves, func(move model.Move) bool {
		next, _ := commonest.Move(move)
		return next == k[0].Goal
	})
	return commonest, !isShort && ends[commonest] >= max(fewest, paths*9/10)
}
