package check

import (
	"cmp"
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// Search is one search that a user's program might be.
type Search struct {
	Puzzle  model.Puzzle
	Options solver.Options
	Changes []Change // how it differs from the one asked about
	rarity  int      // points for its changes: the fewer, the simpler
}

// Change is another standard goal, a mistaken cost, priority or heuristic, or else a rule's value.
type Change struct {
	Goal      model.Goal
	NoCosts   bool // every move counts as 1, though the puzzle has tile costs
	WithoutG  bool // the priority is h alone, which makes A* greedy
	Heuristic solver.Heuristic
	Rule      solver.Rule
	Value     string
}

const (
	mistakeRarity   = 3
	otherGoalRarity = 4
	// slipRarity is that of leaving out g or the costs, and of Manhattan distance by index.
	slipRarity = 4
	// closeRarity is how much rarer than another a cause may be and still rival it.
	closeRarity = 2
	// greatestRarity leaves out the searches that differ in so much that only chance would fit them.
	greatestRarity = 11
)

// valueRarity is that of a rule's value other than its default.
func valueRarity(rule solver.Rule, value string) int {
	switch {
	case rule == solver.OrderRule && slices.Contains([]string{"lrud", "udrl", "dulr", "durl", "rldu", "rlud", "lrdu", "urdl", "lurd", "uldr"}, value):
		return 3 // in pairs, or round the compass
	case rule == solver.OrderRule:
		return 4
	case value == string(solver.OnPath) || value == string(solver.KeepAll):
		return 3
	case value == string(solver.Oldest) || rule != solver.TiesRule && rule != solver.DuplicatesRule:
		return 1
	}
	return 2
}

// repeatsAnother reports whether a tie-break needs no trying: with no h, "newest" is the default and "low-g" is "board".
func repeatsAnother(algorithm solver.Algorithm, rule solver.Rule, value string) bool {
	return algorithm.Traits().Priority == solver.PriorityG && rule == solver.TiesRule &&
		(value == string(solver.Newest) || value == string(solver.LowG))
}

// usualMistakes gives what is often written in place of a heuristic.
var usualMistakes = map[solver.Heuristic]solver.Heuristic{
	solver.Misplaced: solver.MisplacedWithBlank,
	solver.Manhattan: solver.ManhattanWithBlank, solver.LinearConflict: solver.PairwiseConflict,
}

// Mistake reports whether the change can cost a search its shortest path.
func (c Change) Mistake() bool {
	return c.NoCosts || c.WithoutG || c.Heuristic != "" || c.Value == string(solver.FirstSeen)
}

// Mistake reports whether any of the changes is one.
func (s Search) Mistake() bool { return slices.ContainsFunc(s.Changes, Change.Mistake) }

// OtherGoal returns the standard goal that the search has in place of the one asked about, or "".
func (s Search) OtherGoal() model.Goal {
	if len(s.Changes) == 0 {
		return ""
	}
	return s.Changes[0].Goal
}

func (s Search) has(changes []Change) bool {
	return !slices.ContainsFunc(changes, func(change Change) bool { return !slices.Contains(s.Changes, change) })
}

// changesOrder reports whether the move order is among the changes. It is then the last of them.
func (s Search) changesOrder() bool {
	return len(s.Changes) > 0 && s.Changes[len(s.Changes)-1].Rule == solver.OrderRule
}

func (s Search) with(change Change, rarity int) Search {
	s.Changes, s.rarity = append(slices.Clip(s.Changes), change), s.rarity+rarity
	switch {
	case change.Goal != "":
		s.Puzzle.Goal = change.Goal.Board(s.Puzzle.Start.Size())
	case change.NoCosts:
		s.Puzzle.Cost = model.UnitCost
	case change.WithoutG:
		s.Options = s.Options.For(solver.Greedy)
	case change.Heuristic != "":
		s.Options.Heuristic = change.Heuristic
	default:
		s.Options.SetRule(change.Rule, change.Value)
	}
	return s
}

// isPossible reports whether the solver takes the options. BAE refuses a mistaken heuristic, and greedy search
// lacks some of the rules of A*. No mistaken heuristic takes tile costs.
func (s Search) isPossible() bool {
	mayRefuse := s.Options.Priority == solver.BAE || slices.Contains(s.Changes, Change{WithoutG: true})
	return (!mayRefuse || s.Options.Check() == nil) && s.Options.Heuristic.CheckCost(s.Puzzle.Cost) == nil
}

// searchesLike lists the searches to try, each after those that it adds a change to.
func searchesLike(puzzle model.Puzzle, options solver.Options) []Search {
	options.Timeout = 0 // they share it
	searches := []Search{{Puzzle: puzzle, Options: options}}
	for _, goal := range model.Goals() {
		other := searches[0].with(Change{Goal: goal}, otherGoalRarity)
		isNew := !slices.ContainsFunc(searches, func(s Search) bool { return s.Puzzle == other.Puzzle })
		if isNew && options.Heuristic.CheckGoal(other.Puzzle.Goal) == nil && options.Heuristic != solver.PDBLarge {
			searches = append(searches, other)
		}
	}
	searches = slices.DeleteFunc(searches, func(s Search) bool { return !s.Puzzle.Solvable() })
	vary := func(among []Search, change Change, rarity int) {
		for _, s := range among {
			s = s.with(change, rarity)
			if s.rarity <= greatestRarity && s.isPossible() {
				searches = append(searches, s)
			}
		}
	}
	correct, heuristic := searches, cmp.Or(options.Heuristic, solver.Manhattan)
	if mistake := usualMistakes[heuristic]; mistake != "" && options.Algorithm.Informed() {
		vary(correct, Change{Heuristic: mistake}, mistakeRarity)
	}
	if heuristic == solver.Manhattan && options.Algorithm.Informed() {
		vary(correct, Change{Heuristic: solver.ManhattanByIndex}, slipRarity)
	}
	if options.Algorithm == solver.AStar {
		vary(correct, Change{WithoutG: true}, slipRarity)
	}
	if costHeeded(puzzle, options) != model.UnitCost {
		vary(correct, Change{NoCosts: true}, slipRarity)
	}
	for _, rule := range slices.Backward(solver.AllRules()) { // the order last, as the least telling cause
		unset := options.Rules
		unset.SetRule(rule, "")
		values := options.Algorithm.Values(rule)
		if unset != options.Rules || len(values) == 0 {
			continue
		}
		before := searches
		for _, value := range values[1:] {
			if !repeatsAnother(options.Algorithm, rule, value) {
				vary(before, Change{Rule: rule, Value: value}, valueRarity(rule, value))
			}
		}
	}
	return searches
}
