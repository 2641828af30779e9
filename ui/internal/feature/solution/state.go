// Package solution is the answer to a puzzle: its moves, what each algorithm spent on them, the other shortest
// answers, and a look for a shorter one.
package solution

import (
	"time"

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
	waitBegan  time.Time // zero unless an answer is being looked for
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{ws: ws}
	ws.Follow(workspace.Follower{CatchUp: s.catchUp, Reset: s.reset})
	return s
}

func (s *State) catchUp() {
	if !s.ws.Searching() && !s.ws.AutomaticIsWorking() {
		s.waitBegan = time.Time{}
	} else if s.waitBegan.IsZero() {
		s.waitBegan = time.Now()
	}
	s.solveCards()
	s.showShorterIfFree()
	s.countIfWanted()
}

func (s *State) reset() {
	s.shortening.from, s.waitBegan = 0, time.Time{}
	s.shortening.Clear()
}
