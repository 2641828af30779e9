// Package play is the user making the moves: a game with hints, or following a solution on a real puzzle.
package play

import (
	"fmt"

	"slidewise/model"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// State is the game's advice, and the place in a solution that is being followed.
type State struct {
	ws     *workspace.Workspace
	search runner.Query[model.Puzzle, Advice]
	// best only ever gives way to a shorter path. So hints lead home, even where each search might choose another way.
	best      Advice
	hinted    model.Board // on which a hint has been asked for
	hints     hintsTaken
	following Following
}

// hintsTaken counts the hints of one game.
type hintsTaken struct {
	puzzle model.Puzzle
	count  int
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{ws: ws}
	ws.SetByHand(s)
	ws.Follow(workspace.Follower{CatchUp: s.catchUp, Bookmark: s.bookmark})
	return s
}

// bookmark lets Undo bring back the place in a real puzzle, and the hints of a game that was given up.
func (s *State) bookmark() (restore func()) {
	following, hints := s.following, s.hints
	return func() {
		if following.From != s.following.From {
			s.following = following
		}
		if hints.puzzle != s.hints.puzzle || hints.count > s.hints.count {
			s.hints = hints
		}
	}
}

// catchUp goes back to the start on the stage and during an exercise. Follow along also ends when answers are hidden.
func (s *State) catchUp() {
	ws := s.ws
	if ws.ByHand() && (ws.OnStage() || ws.Asking()) || ws.View() == workspace.OfRealPuzzle && ws.HidesAnswers() {
		ws.Show(workspace.OfStart)
	}
	if ws.View() == workspace.OfRealPuzzle {
		s.findSolutionToFollow()
	}
	if s.hints.puzzle != ws.Puzzle() {
		s.hints = hintsTaken{puzzle: ws.Puzzle()}
	}
	if s.hinted != ws.Editor.AfterSlides() {
		s.hinted = model.Board{}
	}
	s.advise()
}

// Shown returns the board that the user's moves have led to.
func (s *State) Shown() (workspace.Shown, bool) {
	if s.ws.View() == workspace.OfRealPuzzle {
		return workspace.Shown{Board: s.following.board(), Caption: s.following.caption()}, true
	}
	slides := s.ws.Editor.Slides()
	shown := workspace.Shown{Board: s.ws.Editor.AfterSlides(), Caption: "Your moves (" + words.Number(len(slides)) + ")"}
	if _, shown.Tile = s.Hinted(); shown.Tile == model.Blank && len(slides) > 0 {
		shown.Tile = words.MovedTile(shown.Board, slides[len(slides)-1])
	}
	return shown, true
}

// Sentence says what to do next.
func (s *State) Sentence() string {
	if s.ws.View() == workspace.OfRealPuzzle {
		return s.following.sentence()
	}
	slides, board := s.ws.Editor.Slides(), s.ws.Editor.AfterSlides()
	switch hint, tile := s.Hinted(); {
	case tile != model.Blank:
		return fmt.Sprintf("Hint: tile %d slides %v. %s", tile, hint.Opposite(), s.movesLeft())
	case len(slides) == 0:
		return "Click a tile in line with the blank to slide it, or use the arrow keys. " + s.movesLeft()
	case board != s.ws.Puzzle().Goal:
		last := words.Move(board, slides[len(slides)-1])
		return fmt.Sprintf("%s %s made. %s", last, words.Count(len(slides), "move"), s.movesLeft())
	}
	return "You reached the goal. Shuffle deals a new board, and Start over brings this one back."
}

func (s *State) movesLeft() string {
	switch advice, known := s.advice(); {
	case !s.ws.Puzzle().Solvable():
		return "No moves reach the goal."
	case s.ws.HidesAnswers():
		return "The count of moves left is hidden."
	case !known:
		return "Counting the moves left…"
	case advice.Shortest && advice.From.Cost == model.TileCost:
		return "Least cost left: " + words.Number(advice.cost()) + "."
	case advice.Shortest:
		return "Fewest left: " + words.Number(len(advice.Moves)) + "."
	case advice.From.Cost == model.TileCost:
		return "The best way known from here costs " + words.Number(advice.cost()) + "."
	default:
		return "Best known from here: " + words.Number(advice.cost()) + " more."
	}
}
