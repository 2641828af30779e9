package check

import (
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// MovesVerdict gives the verdict on someone's moves in full.
func MovesVerdict(v study.Verdict) string {
	text := []string{words.Grade(v.Grade())}
	say := func(format string, args ...any) { text = append(text, fmt.Sprintf(format, args...)) }
	length, best, least := words.Count(len(v.Moves), "move"), words.Best(v.Cost), "takes "+words.Number(v.Least)
	if v.Cost == model.TileCost {
		least = "costs " + words.Number(v.Least)
	}
	switch {
	case v.SaysUnsolvable && !v.Solvable:
		return text[0] + " The board is unsolvable, since it differs from the goal in parity."
	case v.SaysUnsolvable:
		say("The board can be solved.")
	case v.StuckTile > 0:
		say("Move %s is illegal: it does not slide tile %d into the blank from a cell next to it.",
			words.Number(v.Illegal), v.StuckTile)
	case v.Jumps:
		say("Move %s is illegal: its board is not one move from the one before.", words.Number(v.Illegal))
	case v.Illegal > 0:
		say("Move %s is illegal: it would take the blank off the board.", words.Number(v.Illegal))
	case v.OtherGoal != "":
		say("Every move is legal, but they reach the goal “%s”, which is not the one that is set.",
			words.GoalOfSize(v.OtherGoal, v.Size))
	case v.Left > 0:
		say("Every move is legal, but they stop %s of the goal.", words.ShortBy(v))
	case !v.Reaches:
		say("Every move is legal, but after %s the board is not the goal.", length)
	case v.Cost == model.TileCost && v.Shortest():
		say("Every move is legal, and they reach the goal at %s, the least possible.", words.Amount(v.Cost, v.Paid))
	case v.IgnoresCosts:
		say("The moves reach the goal and are the fewest possible, but they cost %s: "+
			"a search that ignores costs, such as BFS, finds such a path.", words.Number(v.Paid))
	case v.Cost == model.TileCost:
		say("The moves are legal and reach the goal, at %s.", words.Amount(v.Cost, v.Paid))
	case v.Shortest():
		say("Every move is legal, and they reach the goal in %s, the fewest possible.", length)
	case v.Least != study.Unknown:
		say("The moves are legal and reach the goal, but %s are more than it takes.", length)
	default:
		say("Every move is legal, and they reach the goal in %s.", length)
	}
	switch {
	case v.OtherGoal != "" && !v.Solvable:
		say("No moves can reach the one that is set.")
	case v.OtherGoal != "": // the way to a goal that was not meant is beside the point
	case !v.Solvable:
		say("No moves can reach it, since the board is unsolvable.")
	case v.Least == study.Unknown:
		say("The %s solution could not be found within the limits.", best)
	case v.Astray > 0:
		say("The %s solution %s. Move %d is the first that leaves every %s path.", best, least, v.Astray, best)
	case !v.Shortest():
		say("The %s solution %s.", best, least)
	}
	if v.ReadAs != "" && v.Grade() != study.Correct {
		say("The answer was taken to be %s.", v.ReadAs)
	}
	switch {
	case v.Guessed && v.ByTile:
		say("The moves were read as where the tile goes, which fits them better.")
	case v.Guessed && !v.Reaches:
		say("The moves were read as where the blank goes.")
	case v.OtherReadingReaches && v.ByTile:
		say("Read as where the blank goes, they do reach the goal.")
	case v.OtherReadingReaches:
		say("Read as where the tile goes, they do reach the goal.")
	}
	return strings.Join(text, " ")
}

// LettersName names a convention, to follow "The letters say".
func LettersName(letters study.Letters) string {
	switch letters {
	case study.BlankLetters:
		return "Where the blank goes"
	case study.TileLetters:
		return "Where the tile goes"
	}
	return "Whichever fits"
}
