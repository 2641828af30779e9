package ui

import (
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
)

func TestACutOffSearchOffersAHigherLimit(t *testing.T) {
	s := open(t)
	s.enter("1 2 3/7 0 8/5 6 4")
	s.ws.Choose(func(o *solver.Options) { o.Algorithm, o.DepthLimit = solver.DepthLimited, 5 })
	s.settle()
	s.reads("no solution within 5 moves", "The board can be solved: raise the limit, or try iterative deepening.")
	if s.ws.Playback().Playable {
		t.Error("Play is offered, and there are no moves to play")
	}
	s.tap("Raise the limit to 10")
	s.reads("10 moves")
	s.openRules()
	s.expect(shown[*widgets.Field](s)[0].Text, "10")
}

func TestAStuckClimbShowsTheWayThatItTook(t *testing.T) {
	s := open(t)
	s.enter("2 3 4/1 5 0/7 6 8")
	s.choose(solver.HillClimbing)
	s.reads("Stuck", "4 moves until it is stuck")
	if moves := len(s.ws.Outcome().Moves); moves == 0 || s.ws.Player.Length() != moves {
		t.Errorf("it made %d moves, and %d can be played", moves, s.ws.Player.Length())
	}
}
