package words

import (
	"fmt"

	"slidewise/model"
	"slidewise/ui/internal/study"
)

// Grade gives the sentence with which a verdict leads.
func Grade(grade study.Grade) string { return Sentence(string(grade)) }

// VerdictInBrief gives the verdict on someone's moves in a few words.
func VerdictInBrief(v study.Verdict) string {
	switch {
	case v.SaysUnsolvable && v.Solvable:
		return "wrongly called unsolvable"
	case v.SaysUnsolvable:
		return "rightly called unsolvable"
	case v.Illegal > 0:
		return fmt.Sprintf("move %s is illegal", Number(v.Illegal))
	case v.OtherGoal != "":
		return fmt.Sprintf("ending on another goal, “%s”", GoalOfSize(v.OtherGoal, v.Size))
	case v.Left > 0:
		return ShortBy(v)
	case !v.Reaches:
		return "legal, but not ending on the goal"
	case v.Shortest():
		return "a " + Best(v.Cost) + " solution"
	case v.Least == study.Unknown:
		return "a solution"
	case v.Cost == model.TileCost:
		return fmt.Sprintf("a solution that costs %s more than needed", Number(v.Paid-v.Least))
	}
	return fmt.Sprintf("a solution, %s more than needed", Number(v.Paid-v.Least))
}

// ShortBy says how many moves an answer stops short of the goal.
func ShortBy(v study.Verdict) string {
	if v.Left == 1 {
		return "one move short"
	}
	return Count(v.Left, "move") + " short"
}
