package workspace

import (
	"slidewise/solver"
	"slidewise/ui/internal/words"
)

const howToEdit = "drag one tile onto another, or choose Enter a board."

// Sentence says what the big board shows, or what can be done with it.
func (w *Workspace) Sentence() string {
	switch {
	case w.prompt != "":
		return w.prompt
	case w.news.text != "":
		return w.news.text
	case w.view == OfGoal:
		return "To change the goal, drag its tiles, or type or paste it. Then press Done."
	}
	return w.subject().Sentence()
}

// Invitation is the sentence of a page that has no step to describe. It says why there is nothing to play, or else
// invites the user to play, for a purpose such as "see the solution".
func (w *Workspace) Invitation(purpose string) string {
	invitation := "Press Play or → to " + purpose + "."
	switch outcome := w.Outcome(); {
	case w.Searching() && w.AutomaticsAnswer() != nil && w.method.Algorithm != solver.Auto:
		return "Still searching. The Solution tab offers the answer that Automatic has found meanwhile."
	case w.Searching():
		return "Searching. Stop ends the search and keeps its counts."
	case w.puzzle.Start == w.puzzle.Goal:
		return "The start is the goal. Shuffle, or " + howToEdit
	case outcome != nil && outcome.Status == solver.Stopped && w.Player.Length() == 0:
		return words.WhyStopped(outcome.Result, w.Options()) + "."
	case outcome != nil && outcome.Err != nil:
		return "The search failed, so there is nothing to play. The Solution tab says why."
	case !w.puzzle.Solvable() && w.Player.Length() == 0:
		return "No moves lead to the goal. " +
			"Check that the board was copied rightly: swapping any two numbered tiles changes that."
	case w.Player.Position() > 0:
		invitation = "Play or → carries on where you were."
	}
	if w.onStage {
		return invitation
	}
	return invitation + " To edit, " + howToEdit
}
