package ui

import (
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

const howToEdit = "drag one tile onto another, or click a cell and type its number."

// narrate says what the big board shows, or what can be done with it.
func narrate(ws *workspace.Workspace, editable bool) string {
	switch puzzle := ws.Puzzle(); {
	case ws.Prompt() != "":
		return ws.Prompt()
	case ws.News() != "":
		return ws.News()
	case ws.Tab() == workspace.PracticeTab && ws.Attempt() != nil && !ws.Attempt().Over():
		return "Give the class’s answer, or press PageDown to show it and go on."
	case ws.Tab() == workspace.PracticeTab && !ws.ByHand() || ws.Practising():
		return ""
	case ws.View() == workspace.OfMove:
		return narrateMove(ws)
	case ws.View() == workspace.OfSlides:
		return narrateSlides(ws)
	case ws.View() == workspace.OfRun:
		return narrateRun(ws.Following())
	case ws.View() == workspace.OfGoal:
		return "To change the goal, drag its tiles, type it into the Goal box, or paste it. Then press Done."
	case ws.Picture() == workspace.RacePicture && !ws.HidesAnswers() && puzzle.Solvable():
		return narrateRace(ws)
	case ws.Tab() == workspace.SearchTab && ws.Player.Length() > 0 && (ws.View() != workspace.OfStart || ws.Player.Position() == 0):
		if ws.LineByLine() {
			return words.Beat(ws.Frame())
		}
		return words.Step(ws.Frame())
	case solutionIsHidden(ws):
		return "The solution is hidden. The Search tab steps through the search without giving it away."
	case ws.Searching() && ws.AutomaticsAnswer() != nil && ws.Options().Algorithm != solver.Auto:
		return "Still searching. The Solution tab offers the answer that Automatic has found meanwhile."
	case ws.Searching():
		return "Searching. Stop ends the search and keeps its counts."
	case ws.Tab() == workspace.SearchTab && ws.Player.Preparing():
		return "Getting the search ready to watch…"
	case puzzle.Start == puzzle.Goal:
		return "The start is the goal. Shuffle, or " + howToEdit
	case ws.Outcome() != nil && ws.Outcome().Status == solver.Stopped && ws.Player.Length() == 0:
		return words.WhyStopped(ws.Outcome().Result, ws.Options()) + "."
	case ws.Outcome() != nil && ws.Outcome().Err != nil:
		return "The search failed, so there is nothing to play. The Solution tab says why."
	case unplayable(ws):
		return "The Solution tab plays this answer."
	case !puzzle.Solvable() && ws.Player.Length() == 0:
		return "No moves lead to the goal. Check that the board was copied rightly: swapping any two numbered tiles changes that."
	}
	invitation := "Press Play or → to see the solution."
	if ws.Outcome().HasPath() && ws.Outcome().Checked != nil && ws.Player.Position() == 0 {
		return "Press Play or → to replay your moves. Solve brings back a search’s own answer."
	}
	if ws.Outcome().Stuck() {
		invitation = "Press Play or → to see how far the climb gets."
	}
	if ws.Player.Position() > 0 {
		invitation = "Play or → carries on where you were."
	} else if ws.Tab() == workspace.SearchTab {
		invitation = "Press Play or → to watch the search."
	}
	if editable {
		return invitation + " To edit, " + howToEdit
	}
	return invitation
}

func narrateRace(ws *workspace.Workspace) string {
	race, _ := ws.Race()
	if race == nil {
		return "Getting the race ready…"
	}
	return words.RaceStep(race, ws.Player.Position())
}

func narrateMove(ws *workspace.Workspace) string {
	move, _ := ws.LastMove()
	sentence := words.Move(ws.Board(), move)
	if ws.Outcome().MeetsAt(ws.Player.Position()) {
		sentence += " The two searches met on this board."
	}
	checked := ws.Outcome().Checked
	if checked != nil && checked.Astray == ws.Player.Position() {
		sentence += " No shortest path makes this move."
	}
	switch left := ws.Player.Length() - ws.Player.Position(); {
	case left > 0 && ws.HidesAnswers():
		return sentence
	case ws.Outcome().Stuck() && left == 0:
		return sentence + " No child of this board has a lower h, so the climb is stuck."
	case ws.Outcome().Stuck():
		return sentence + " That lowers h."
	case left > 0:
		return fmt.Sprintf("%s %s to go.", sentence, words.Count(left, "move"))
	case checked != nil && checked.Illegal > 0:
		return sentence + " The next move would take the blank off the board."
	case checked != nil && !checked.Reaches:
		return sentence + " Your moves end here, and this is not the goal."
	}
	return sentence + " That is the goal."
}

func narrateSlides(ws *workspace.Workspace) string {
	move, moved := ws.LastMove()
	hint, hintedTile := ws.Hinted()
	switch made := len(ws.Editor.Slides()); {
	case hintedTile != model.Blank:
		return fmt.Sprintf("Hint: slide tile %d %v. %s", hintedTile, hint.Opposite(), movesLeft(ws))
	case !moved:
		return "Click a tile in line with the blank to slide it, or use the arrow keys. " + movesLeft(ws)
	case ws.Board() != ws.Puzzle().Goal:
		return fmt.Sprintf("%s %s made. %s", words.Move(ws.Board(), move), words.Count(made, "move"), movesLeft(ws))
	}
	return "You reached the goal. Shuffle deals a new board, and Start over brings this one back."
}

func narrateRun(at workspace.Following) string {
	if _, unfinished := at.Next(); !unfinished {
		return "Your puzzle should now look like this board. If it does not, go back to the last step at which they agreed."
	}
	return "Make this move on your puzzle. Then press Space or →, or click the board. ← goes back."
}

func movesLeft(ws *workspace.Workspace) string {
	switch advice, known := ws.Advice(); {
	case !ws.Puzzle().Solvable():
		return "No moves reach the goal."
	case ws.HidesAnswers():
		return "The count of moves left is hidden."
	case !known:
		return "Counting the moves left…"
	case advice.Shortest:
		return "Fewest left: " + words.Number(len(advice.Moves)) + "."
	default:
		return "Best known from here: " + words.Number(len(advice.Moves)) + " more."
	}
}
