package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// MatchVerdict gives the verdict of a finished report: its grade, the reasons, and what to give next.
func MatchVerdict(r Report, options solver.Options) string {
	method := methodAskedAbout(options)
	sentences := slices.Concat([]string{words.Grade(r.Grade())}, boundsBroken(r))
	if r.Unsolvable {
		sentences = append(sentences, "This board is unsolvable: no moves lead from it to the goal. "+
			"So your work was compared with searches for the other standard goals.")
	}
	if len(r.Trace) > 0 {
		sentences = append(sentences, traceReasons(r, method)...)
	}
	if len(r.Counts) > 0 {
		sentences = append(sentences, countReasons(r, method)...)
	}
	if len(r.Causes) > 0 {
		sentences = append(sentences, suspicion(r.Causes[0]))
	}
	if len(r.Trace) == 0 {
		sentences = append(sentences, askForTrace(r))
	}
	sentences = append(sentences, costsAssumed(r, options))
	if r.CutShort > 0 {
		sentences = append(sentences, fmt.Sprintf("A limit stopped %s.", words.Count(r.CutShort, "search")))
	}
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// costsAssumed states the rule by which work was judged, since courses differ on what h makes of the costs.
func costsAssumed(r Report, options solver.Options) string {
	switch cost := r.Usual.Puzzle.Cost; {
	case costHeeded(r.Usual.Puzzle, options) == model.UnitCost:
		return ""
	case r.Grade() != study.Correct && options.Algorithm.Informed() && words.WeighsTiles(cost, options.Heuristic):
		return words.TileCosts + " Each tile’s share of h is multiplied by its number: " +
			"if yours is not, give your h as a formula."
	}
	return words.TileCosts
}

func methodAskedAbout(options solver.Options) string {
	if options.Algorithm == solver.UniformCost {
		return "uniform-cost search"
	}
	if options.Algorithm.Informed() {
		options.Heuristic = cmp.Or(options.Heuristic, solver.Manhattan)
	}
	return words.Method(options.Algorithm, options.Heuristic, options.Weight)
}

// CorrectRange says what any correct program expands. It is empty if the method has no range.
func CorrectRange(r Report, options solver.Options) string {
	if r.Range == nil {
		return ""
	}
	return rangeSentence(*r.Range, methodAskedAbout(options))
}

func rangeSentence(r study.Expansions, method string) string {
	span := words.Number(r.Fewest) + " to " + words.Count(r.Most, "board")
	if r.Fewest == r.Most {
		span = words.Count(r.Most, "board")
	}
	return fmt.Sprintf("Any correct %s expands %s here, if it expands none twice.", method, span)
}

// boundsBroken names the counts that no correct program gives.
func boundsBroken(r Report) (sentences []string) {
	say := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	switch kind := r.TooFew(); {
	case kind == Peak:
		say("A peak frontier of 0 is too small: the frontier holds the start, if nothing else.")
	case kind == Stored:
		say("%s stored is too few: the shortest solution takes %s, and a search must hold its path.",
			words.Number(r.Counts[kind]), words.Count(r.Shortest, "move"))
	case kind != "" && r.Counts[kind] < int64(r.Shortest):
		say("%s %s is too few: the shortest solution takes %s, and each needs an expansion.",
			words.Number(r.Counts[kind]), kind, words.Count(r.Shortest, "move"))
	case kind != "":
		say("%s %s is too few.", words.Number(r.Counts[kind]), kind)
	case r.TooMany:
		say("%s expanded is too many, even for a search that drops no duplicates.", words.Number(r.Counts[Expanded]))
	}
	if r.WrongLength() {
		say("The shortest solution takes %s, not %s.", words.Count(r.Shortest, "move"), words.Number(r.Counts[Length]))
	}
	return sentences
}

// countReasons sets the counts beside the range, and beside what the known searches give.
func countReasons(r Report, method string) (sentences []string) {
	say := func(format string, args ...any) { sentences = append(sentences, fmt.Sprintf(format, args...)) }
	grade := r.Grade()
	if grade == study.Correct {
		say("A correct %s gives exactly what you counted.", method)
		method = "one"
	}
	bearsOnRange := slices.ContainsFunc(r.Given(), func(k Kind) bool { return k != Peak && k != Stored && k != Length })
	if r.Range != nil && bearsOnRange && (grade != study.Correct || r.IsBareCount()) {
		sentences = append(sentences, rangeSentence(*r.Range, method))
		switch expanded, given := r.Counts[Expanded]; {
		case grade == study.Correct && (expanded == r.Range.Most+1 || r.Counts[Unknown] == r.Range.Most+1):
			say("Yours is one more, which is right if it counts the goal too.")
		case !given || grade == study.Correct || r.TooMany || expanded < r.Range.FewestEarly:
		case expanded < r.Range.Fewest:
			say("Yours is fewer, which is right if it tests each child as it is generated: that takes %s to %s.",
				words.Number(r.Range.FewestEarly), words.Number(r.Range.Fewest))
		case expanded <= r.Range.Most:
			say("Yours is in that range.")
		case r.Range.Holds(expanded):
			say("Yours is in that range, if it counts the goal too.")
		default:
			say("Yours is above that range, so it expands boards again, counts something else, or has a mistake.")
		}
	}
	length, given := r.Counts[Length]
	if given && !r.MustBeCheapest && r.Shortest != study.Unknown && length == int64(r.Shortest)+1 {
		say("The shortest solution takes %s, so your length counts boards and not moves.", words.Count(r.Shortest, "move"))
	}
	switch {
	case grade != study.CannotTell || r.IsBareCount():
	case len(r.Causes) == 0:
		say("None of %s gives exactly what you counted, which alone does not make it wrong.",
			words.Count(r.Tried, "search"))
	case !r.Causes[0].Likely && len(r.Trace) == 0:
		say("Several causes fit these numbers.")
	}
	return sentences
}

// mistakeOf gives the mistake for a change of heuristic or rule.
var mistakeOf = map[string]study.Mistake{
	string(solver.ManhattanWithBlank): study.CountsBlank,
	string(solver.MisplacedWithBlank): study.CountsBlank,
	string(solver.PairwiseConflict):   study.PairwiseConflict,
	string(solver.ManhattanByIndex):   study.ByIndex,
	string(solver.FirstSeen):          study.KeepsFirstPath,
}

// suspicion names the mistake or the other goal of the best cause, if the evidence points to it.
func suspicion(best Cause) string {
	var mistakes []string
	for _, change := range best.Changes {
		switch {
		case change.NoCosts:
			mistakes = append(mistakes, withoutCosts)
		case change.WithoutG:
			mistakes = append(mistakes, words.WithoutG)
		case change.Mistake():
			mistakes = append(mistakes, words.KnownMistakes[mistakeOf[cmp.Or(string(change.Heuristic), change.Value)]])
		}
	}
	var sentences []string
	if best.Likely && len(mistakes) > 0 {
		sentences = append(sentences,
			fmt.Sprintf("A known mistake gives exactly the same: %s.", strings.Join(mistakes, ", and ")))
	}
	if best.OtherGoal() != "" && (best.Likely || best.Agrees > 0) {
		sentences = append(sentences,
			fmt.Sprintf("This fits another goal, %s, so check which one your program has.", best.Puzzle.Goal))
	}
	return strings.Join(sentences, " ")
}

func askForTrace(r Report) string {
	const trace = "give its trace: all the boards that it expands, in order."
	switch {
	case r.IsBareCount() && r.Grade() == study.Correct:
		return "Still, many causes fit one number. To check your whole search, " + trace
	case r.IsBareCount():
		return "Many causes fit one number. To check your program, " + trace
	case r.Grade() == study.CannotTell || r.Grade() == study.Wrong && (len(r.Causes) == 0 || !r.Causes[0].Likely):
		return "To check your program step by step, " + trace
	}
	return ""
}
