package workspace

import (
	"slidewise/solver"
)

// Sentence says what the big board shows, or what can be done with it.
func (w *Workspace) Sentence() string {
	if message := w.Message(); message != "" {
		return message
	}
	return w.subject().Sentence()
}

// Message returns what the user must read before anything else, or "".
func (w *Workspace) Message() string {
	switch {
	case w.prompt != "":
		return w.prompt
	case w.news.text != "":
		return w.news.text
	case w.view == OfGoal:
		return "To change the goal, drag its tiles, or type or paste it. Then press Done."
	}
	return ""
}

// Invitation is the sentence of a page that has no step to describe. It says why there is nothing to play, or else
// invites the user to play, for a purpose such as "see the solution".
func (w *Workspace) Invitation(purpose string) string {
	invitation := "Press Play or → to " + purpose + "."
	switch outcome := w.Outcome(); {
	case w.Searching() && w.AutomaticsAnswer() != nil && w.method.Algorithm != solver.Auto:
		return "Still searching. The Solution tab has the answer, which Automatic has found meanwhile."
	case w.Searching() && !w.search.unasked:
		return "Searching. Stop ends the search and keeps its counts."
	case w.puzzle.Start == w.puzzle.Goal:
		return "The start is the goal."
	case outcome != nil && outcome.Status == solver.Stopped && w.Player.Length() == 0:
		return outcome.WhyStopped(w.Options())
	case outcome != nil && outcome.Err != nil:
		return "The search failed, so there is nothing to play. The Solution tab says why."
	case !w.puzzle.Solvable() && w.Player.Length() == 0:
		return "No moves lead to the goal. " +
			"Check that the board was copied rightly: swapping any two numbered tiles changes that."
	case w.Player.Position() > 0:
		invitation = "Play or → carries on where you were."
	}
	return invitation
}
