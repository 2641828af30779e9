package pane

import (
	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/panes"
)

// RealPuzzle asks for the puzzle in the user's hands, and follows its solution along. Someone who has left one
// midway goes straight back to their place.
func (p *Pane) RealPuzzle() {
	switch {
	case p.ws.OnStage() || p.ws.Asking():
	case p.state.IsMidway():
		p.state.Resume()
	default:
		request := p.follow.realPuzzleRequest()
		request.Offered = model.Puzzle{Start: p.ws.Board(), Goal: p.ws.Puzzle().Goal}
		p.follow.sheets.EnterBoard(request)
	}
}

func (f *follow) realPuzzleRequest() panes.BoardRequest {
	return panes.BoardRequest{Title: "What does your puzzle look like?", Action: "Guide me", Done: f.state.Follow}
}

// correct begins from the board that was expected. If that is unsolvable, the goal may be at fault,
// and can be changed too.
func (f *follow) correct() {
	request := f.realPuzzleRequest()
	if at := f.state.Following(); at.Phase == play.Unsolvable {
		request.Goal, request.Typed = at.From.Goal, notation.FormatBoard(at.From.Start)
	} else {
		request.Board, request.Action = f.ws.Board(), "Go on from here"
	}
	f.sheets.EnterBoard(request)
}
