package panes

import (
	"fmt"
	"time"

	"slidewise/model"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/player"
)

const slideTime = 180 * time.Millisecond

// MotionTime is how long a slide or a pan may take: always less than a step, and nothing when steps come too fast to follow.
func MotionTime(p *player.Player) time.Duration {
	switch {
	case !p.Playing():
		return slideTime
	case p.StepTime() < 60*time.Millisecond:
		return 0
	}
	return min(slideTime, p.StepTime()*3/4)
}

// Caption names the big board.
func Caption(ws *workspace.Workspace) string {
	switch ws.View() {
	case workspace.OfMove:
		return MovePlace(ws)
	case workspace.OfStep:
		return words.StepCaption(ws.Frame())
	case workspace.OfNode:
		return "Selected node"
	case workspace.OfSlides:
		return fmt.Sprintf("Your moves (%s)", words.Number(len(ws.Editor.Slides())))
	case workspace.OfRun:
		at := ws.Following()
		if at.Done == len(at.Runs) {
			return "All steps done"
		}
		return fmt.Sprintf("Step %s of %s", words.Number(at.Done+1), words.Number(len(at.Runs)))
	case workspace.OfGoal:
		return "Goal"
	}
	return "Start"
}

// MovePlace says how far into a solution the player stands.
func MovePlace(ws *workspace.Workspace) string {
	p := ws.Player
	if ws.HidesAnswers() {
		return "Move " + words.Number(p.Position())
	}
	return fmt.Sprintf("Move %s of %s", words.Number(p.Position()), words.Number(p.Length()))
}

// MarkedTile returns the tile to pick out on the big board: the one hinted, or else the one just moved, or else model.Blank.
func MarkedTile(ws *workspace.Workspace) int {
	_, hinted := ws.Hinted()
	if move, moved := ws.LastMove(); moved && hinted == model.Blank {
		return words.MovedTile(ws.Board(), move)
	}
	return hinted
}

// AnswerCaption captions the moves in the Solution tab, for an export. There must be some.
func AnswerCaption(ws *workspace.Workspace) []string {
	outcome := ws.Outcome()
	if outcome.Checked == nil {
		return words.AnswerCaption(ws.Puzzle(), ws.Options(), outcome.Result)
	}
	return []string{
		fmt.Sprintf("Your %s: %s.", words.Count(len(outcome.Moves), "move"), words.VerdictInBrief(*outcome.Checked)),
		words.GoalCaption(ws.Puzzle().Goal),
	}
}
