package ui

import (
	"testing"

	"slidewise/solver"
)

func TestEachAlgorithmKeepsItsOwnRuleForDuplicates(t *testing.T) {
	s := open(t)
	s.ws.Choose(func(o *solver.Options) { o.Algorithm = solver.BFS })
	s.openRules()
	s.tap("all (graph search)")
	s.reads("A program with no visited set, which only avoids undoing the last move.")
	s.press("Down", "Return")
	s.tap("Close")
	s.reads("duplicates: parent only (tree search)")
	for _, want := range []solver.Options{{Algorithm: solver.AStar}, {Algorithm: solver.BFS, Rules: solver.Rules{Duplicates: solver.TreeSearch}}} {
		s.ws.Choose(func(o *solver.Options) { o.Algorithm = want.Algorithm })
		if got := s.ws.Options().Duplicates; got != want.Duplicates {
			t.Errorf("%s has %q", want.Algorithm, got)
		}
	}
}
