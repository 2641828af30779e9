package marking

import (
	"context"
	"slices"
	"strconv"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// diagnose returns a known mistake that fails on just the boards of the faults, and with answers like theirs.
func (k Key) diagnose(ctx context.Context, faults []Fault, answers []answer, letters study.Letters, searches searchLengths) study.Mistake {
	if len(faults) == 0 || !k.triesAny(answers) {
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
			a := answers[i]
			parsed, ok := parse(a.text, question.Start)
			if ok && len(parsed.Moves) > 0 {
				change(parsed.Moves)
				a.text = notation.FormatMoves(parsed.Moves)
			}
			if verdict, _ := question.judge(a, read); verdict != right || ctx.Err() != nil {
				return false
			}
		}
		return true
	}
	switch {
	case all(func(f Fault) bool { return f.Verdict == TooLong }):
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
	for _, goal := range model.Goals() {
		if len(faults) > len(k)/2 && k.solvesFor(ctx, goal, answers, letters) {
			return study.OtherGoal
		}
	}
	return ""
}

// triesAny reports whether some answer is more than silence or "unsolvable". Those alone show nothing of a program.
func (k Key) triesAny(answers []answer) bool {
	for i, a := range answers {
		if parsed, ok := parse(a.text, k[i].Start); a.text != "" && (!ok || !parsed.Unsolvable) {
			return true
		}
	}
	return false
}

// solvesFor reports whether every answer would be right for a standard goal, however long it is.
func (k Key) solvesFor(ctx context.Context, goal model.Goal, answers []answer, letters study.Letters) bool {
	differs := false
	for i, question := range k {
		other := Question{Puzzle: model.Puzzle{Start: question.Start, Goal: goal.Board(question.Goal.Size())}}
		if !other.Solvable() {
			other.Result.Status = solver.Unsolvable
		}
		if verdict, _ := other.judge(answers[i], letters); verdict != right || ctx.Err() != nil {
			return false
		}
		differs = differs || other.Goal != question.Goal
	}
	return differs
}
