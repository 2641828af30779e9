// Package solution is the answer to a puzzle: its moves, what each algorithm spent on them, the other shortest
// answers, and a look for a shorter one.
package solution

import (
	"slidewise/model"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// State is the work that adds to the workspace's result.
type State struct {
	ws         *workspace.Workspace
	cards      cards
	shortening shortening
	solutions  runner.Query[model.Puzzle, solutions]
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{ws: ws}
	ws.Follow(workspace.Follower{CatchUp: s.catchUp, Reset: s.reset})
	return s
}

func (s *State) catchUp() {
	s.solveCards()
	s.showShorterIfFree()
	s.countIfWanted()
}

func (s *State) reset() {
	s.shortening.from = 0
	s.shortening.Clear()
}
