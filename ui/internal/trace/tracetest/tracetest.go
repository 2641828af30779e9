// Package tracetest makes records for the tests and benchmarks of the packages that show them.
package tracetest

import (
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Puzzles, each a board and its goal.
var (
	Nilsson = [2]string{"2 8 3/1 6 4/7 0 5", "spiral"}
	Sample  = [2]string{"2 3 4/1 5 0/7 6 8", "last"}
	Hardest = [2]string{"6 4 7/8 5 0/3 2 1", "last"}
	// PastTheCap is too far from its goal for any record to hold.
	PastTheCap = [2]string{"15 14 13 12/11 10 9 8/7 6 5 4/3 1 2 0", "last"}
)

// The shortest solution of Nilsson, and the boards along it.
var (
	NilssonsMoves = []model.Move{model.Up, model.Up, model.Left, model.Down, model.Right}
	NilssonsPath  = []string{
		"2 8 3/1 6 4/7 0 5", "2 8 3/1 0 4/7 6 5", "2 0 3/1 8 4/7 6 5",
		"0 2 3/1 8 4/7 6 5", "1 2 3/0 8 4/7 6 5", "1 2 3/8 0 4/7 6 5",
	}
)

// Methods lists every algorithm of the catalogue by its defaults, and then with each
// value of each rule that it follows, but for the rarer rules for duplicates.
// Those that take a heuristic or a weight come with others of these too.
func Methods() []solver.Options {
	var methods []solver.Options
	for _, algorithm := range solver.Algorithms() {
		if algorithm == solver.Auto {
			continue // it only picks one of the others
		}
		methods = append(methods, solver.Options{Algorithm: algorithm})
		for _, rule := range solver.AllRules() {
			if !algorithm.Follows(rule) {
				continue
			}
			values := algorithm.Values(rule)[1:]
			if rule == solver.DuplicatesRule { // the rest run away on all but easy boards
				values = slices.DeleteFunc(values, func(value string) bool {
					return !algorithm.Traits().Replaces || !algorithm.Informed() ||
						value != string(solver.TreeSearch)
				})
			}
			if rule == solver.OrderRule {
				values = values[len(values)-1:] // one stands for all 23
			}
			for _, value := range values {
				options := solver.Options{Algorithm: algorithm}
				options.SetRule(rule, value)
				methods = append(methods, options)
			}
		}
		if algorithm.Informed() {
			for _, heuristic := range []solver.Heuristic{solver.Misplaced, solver.ManhattanWithBlank} {
				methods = append(methods, solver.Options{Algorithm: algorithm, Heuristic: heuristic})
			}
		}
		if algorithm.Weighted() {
			methods = append(methods, solver.Options{Algorithm: algorithm, Weight: 1.5})
		}
	}
	return methods
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Puzzle reads a board and its goal.
func Puzzle(t testing.TB, puzzle [2]string) model.Puzzle {
	t.Helper()
	start, err := notation.ParseBoard(puzzle[0], notation.Options{})
	check(t, err)
	goal, err := notation.ParseGoal(puzzle[1], start.Size())
	check(t, err)
	return model.Puzzle{Start: start, Goal: goal}
}

// Record solves a puzzle within 64 MiB and a million expansions, and records the search.
func Record(t testing.TB, puzzle [2]string, options solver.Options) *trace.Record {
	t.Helper()
	return RecordOf(t, Puzzle(t, puzzle), options)
}

// RecordOf is Record for a puzzle that has been read, and may have costs.
func RecordOf(t testing.TB, p model.Puzzle, options solver.Options) *trace.Record {
	t.Helper()
	options.MaxMemory, options.MaxExpanded = 64<<20, 1_000_000
	result, err := solver.Solve(t.Context(), p, options)
	check(t, err)
	options.MaxMemory = 0 // so that only MaxEvents caps the record
	record, err := trace.Replay(t.Context(), p, options, result)
	check(t, err)
	return record
}

// Sandbox gives a test empty folders in place of the user's cache and settings.
func Sandbox(t testing.TB) {
	dir := t.TempDir()
	for _, name := range []string{"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "HOME", "LocalAppData", "AppData"} {
		t.Setenv(name, dir)
	}
}
