package solution

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// WhatExpandedMeans explains the cards' counts.
const WhatExpandedMeans = "To expand a board is to try each of its moves. The boards that they make are generated."

// Name names a card's method.
func (c Card) Name() string {
	return words.MethodInBrief(c.Method.Options())
}

// Result gives a card's other count, and how its search ended.
func (c Card) Result() string {
	o := c.Outcome
	ending := "stopped"
	switch {
	case o.HasPath():
		ending = words.BriefLength(o.Puzzle.Cost, o.Result)
	case o.Stuck():
		ending = "stuck"
	case o.GaveUp():
		ending = "cut off"
	}
	return words.Number(o.Generated) + " generated · " + ending
}

// Headline leads the first screen with the answer, or with why there is none yet.
func (s *State) Headline() (answer, remark string) {
	ws := s.ws
	switch o := ws.Answer(); {
	case o == nil && (ws.Searching() || ws.AutomaticIsWorking()):
		if waited := time.Since(s.waitBegan); waited >= time.Second {
			remark = fmt.Sprintf("%.0f s so far", waited.Seconds())
		}
		return "Solving…", remark
	case o == nil && ws.Outcome() != nil && ws.Outcome().GaveUp():
		return "Cut off", "no solution within " + words.Count(ws.Options().Depth(), "move")
	case o == nil:
		return "Not solved yet", ""
	case o.Checked != nil:
		return "Your " + words.BriefLength(o.Puzzle.Cost, o.Result), words.VerdictInBrief(*o.Checked)
	case o.Stuck():
		return "Stuck", "after " + words.Count(len(o.Moves), "move") + ", short of the goal"
	case o.IsShortest() && o.Puzzle.Cost == model.TileCost:
		return words.BriefLength(o.Puzzle.Cost, o.Result), "the cheapest possible"
	case o.IsShortest():
		return words.Count(len(o.Moves), "move"), "the fewest possible"
	default:
		return words.BriefLength(o.Puzzle.Cost, o.Result), words.HowNearBest(o.Puzzle.Cost, o.Result, o.Shortest)
	}
}

// Comparison says in one sentence which search did less work, or else where the answer comes from.
func (s *State) Comparison() string {
	ws, cards := s.ws, s.Cards()
	switch answer := ws.Answer(); {
	case answer == nil && ws.AutomaticIsWorking():
		return "This board is hard, so a faster method, Automatic, is finding the answer."
	case answer != nil && (answer.Checked != nil || answer.Stuck()) && ws.View() == workspace.OfPage:
		return ws.Moves().Sentence() // which says where they go wrong
	case ws.Outcome() != nil && ws.Outcome().GaveUp():
		return words.WhatToTry(ws.Outcome().Result)
	case answer == nil && ws.Puzzle().Cost == model.TileCost &&
		(!ws.Searching() || time.Since(s.waitBegan) >= time.Second):
		return "The faster methods for hard boards need every move to cost 1."
	case answer != nil && answer.Checked != nil:
		return "Play replays your moves. Choose a search to see its own."
	case answer != nil && answer != ws.Outcome():
		return "Found by Automatic, a faster method for hard boards."
	case answer != nil && ws.Options().Algorithm == solver.Auto && answer.Algorithm != solver.Shortened:
		return "For this board, Automatic chose " + words.Method(answer.Algorithm, answer.Heuristic, 0) + "."
	case len(cards) == MostCards && cards[2].Chosen:
		return compareWork(cards[2], cards[1])
	case len(cards) > 0:
		return cmp.Or(comparePaths(cards[0].Outcome, cards[1].Outcome), compareWork(cards[0], cards[1]))
	}
	return ""
}

// comparePaths sets a path with the fewest moves against a cheapest one, if they differ in cost.
func comparePaths(fewest, cheapest *workspace.Outcome) string {
	if !fewest.HasPath() || !cheapest.HasPath() || fewest.Cost == cheapest.Cost {
		return ""
	}
	fewer := "fewer"
	if len(fewest.Moves) == len(cheapest.Moves) {
		fewer = "no more"
	}
	return fmt.Sprintf("Bidirectional BFS needs %s moves than A*, but pays %d and not %d.",
		fewer, fewest.Cost, cheapest.Cost)
}

// compareWork names the one of two finished searches that expanded fewer boards.
func compareWork(a, b Card) string {
	if !a.Outcome.HasPath() || !b.Outcome.HasPath() {
		return ""
	}
	if a.Outcome.Expanded > b.Outcome.Expanded {
		a, b = b, a
	}
	fewer, more, winner, loser := a.Outcome.Expanded, b.Outcome.Expanded, a.nameBeside(b), b.nameBeside(a)
	switch percent := 100 * float64(more-fewer) / float64(more); {
	case fewer == more:
		return fmt.Sprintf("%s and %s expand the same number of boards.", words.Capital(winner), loser)
	case more >= 10*fewer:
		return fmt.Sprintf("%s expands %s times as many boards as %s.", words.Capital(loser),
			words.Number((more+fewer/2)/max(fewer, 1)), winner)
	case percent < 1:
		return fmt.Sprintf("%s expands slightly fewer boards than %s.", words.Capital(winner), loser)
	default:
		return fmt.Sprintf("%s expands %.0f%% fewer boards than %s.", words.Capital(winner), percent, loser)
	}
}

// nameBeside is the shortest name that tells a card from another.
func (c Card) nameBeside(other Card) string {
	short := func(c Card) string { return words.Algorithm(c.Method.Algorithm, c.Method.Options().Weight) }
	switch {
	case short(c) != short(other):
		return short(c)
	case c.Name() != other.Name():
		return c.Name()
	case slices.Contains(usualMethods, c.Method):
		return "the usual " + short(c)
	}
	return "the changed " + short(c)
}

// Summary says how one of the two usual methods goes about it.
func (c Card) Summary() string {
	if c.Method == usualMethods[0] {
		return "Spreads from the start and from the goal until the two meet."
	}
	return "Tries first the board that seems to lie on the best way."
}
