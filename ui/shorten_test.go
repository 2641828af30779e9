package ui

import (
	"testing"

	"slidewise/solver"
)

func TestLookingForAShorterOneEndsAtTheShortest(t *testing.T) {
	s := open(t)
	s.enter("6 4 7 8 5 x 3 2 1")
	s.choose(solver.AStar)
	s.lacks("Look for a shorter one")
	s.choose(solver.Greedy)
	s.tap("Look for a shorter one")
	s.reads("31 moves")
	s.readsLike(`Shortened from \d+ to 31 moves\.`)
	s.tap("Details")
	s.readsLike(`Shortened path · .*`)
	s.lacks("Look for a shorter one")
	s.tap("Search", "Solve again", "Solution")
	s.reads("Look for a shorter one")
	s.lacks("Shortened from")
}

func TestLookingForAShorterOneGoesOnUntilStopped(t *testing.T) {
	s := open(t)
	s.enter("24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 x")
	s.choose(solver.Auto)
	s.click("Look for a shorter one")
	s.readsLike(`Best so far: \d+ moves\. No solution is under \d+\. Looking for \d+ s…`)
	s.tap("Stop")
	s.readsLike(`No shorter solution was found\.|Shortened from \d+ to \d+ moves\.`)

	s.click("Look for a shorter one")
	s.enter("1 2 3 4 x 6 7 5 8") // which waits for all work to end
	s.lacks("Best so far")
}
