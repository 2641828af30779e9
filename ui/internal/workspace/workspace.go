// Package workspace is what the user has in front of them: the puzzle, its
// history, the running search and the playback.
//
// A Workspace belongs to one goroutine and has no locks. A search works on
// copies in a goroutine of its own, and hands back through the post function.
package workspace

import (
	"context"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/course/trace"
)

// View says what the big board shows.
type View uint8

// Only the start and the goal can be edited.
const (
	OfStart View = iota
	OfMove
	OfStep // of the search
	OfNode // picked from the search
	OfSlides
	OfGoal

	// ofPlayback is kept in place of the first four, which then follow from the tab and its position.
	ofPlayback
)

// state is what Undo brings back. What it points to is never changed.
type state struct {
	puzzle    model.Puzzle
	options   solver.Options
	outcome   *Outcome
	positions [tracks]int // moves into the solution, and steps into the search
	view      View
	slides    []model.Move // the user's own path from the start
}

// Workspace is the state of one window.
type Workspace struct {
	state
	undo, redo   []state
	job          *job
	tab          Tab
	recording    *recording
	selected     trace.ID
	hidesAnswers bool
	player       player
	studies      studies
	news         news
	coach        coach
	difficulty   Difficulty
	rng          *rand.Rand
	post         func(func())
	tasks        int // that have yet to hand back
	lifetime     context.Context
	end          context.CancelFunc

	// OnChange is called after anything changes.
	OnChange func()
}

// New returns a workspace on a puzzle, not yet solved. Post must run a function
// on the workspace's goroutine, and be safe to call from any other.
func New(puzzle model.Puzzle, rng *rand.Rand, post func(func())) *Workspace {
	lifetime, end := context.WithCancel(context.Background())
	return &Workspace{
		lifetime:   lifetime,
		end:        end,
		state:      state{puzzle: puzzle, options: solver.Options{Algorithm: solver.AStar, Heuristic: solver.Manhattan}},
		player:     player{rates: [tracks]Rate{MovesPerSecond, 1}},
		studies:    studies{methods: study.DefaultMethods(), seed: 1},
		selected:   trace.None,
		difficulty: defaultDifficulty(puzzle.Start.Size()),
		rng:        rng,
		post:       post,
		OnChange:   func() {},
	}
}

// Puzzle returns the start and the goal.
func (w *Workspace) Puzzle() model.Puzzle { return w.puzzle }

// View returns what the big board shows.
func (w *Workspace) View() View {
	switch {
	case w.view != ofPlayback:
		return w.view
	case !w.ready():
		return OfStart
	case w.tab == SearchTab && w.selected != trace.None:
		return OfNode
	case w.Position() == 0:
		return OfStart
	case w.tab == SearchTab:
		return OfStep
	}
	return OfMove
}

// Board returns the big board.
func (w *Workspace) Board() model.Board {
	switch w.View() {
	case OfMove:
		return w.outcome.Path[w.Position()]
	case OfStep, OfNode:
		return w.Frame().Board(w.shownNode())
	case OfSlides:
		return w.slid()
	case OfGoal:
		return w.puzzle.Goal
	}
	return w.puzzle.Start
}

func (w *Workspace) shownNode() trace.ID {
	if w.selected != trace.None {
		return w.selected
	}
	return w.Frame().InHand()
}

// LastMove returns the move that led to the big board, if one did.
func (w *Workspace) LastMove() (model.Move, bool) {
	switch view := w.View(); {
	case view == OfMove:
		return w.outcome.Moves[w.Position()-1], true
	case view == OfStep || view == OfNode:
		node := w.Frame().Node(w.shownNode())
		return node.Move, node.Parent != trace.None
	case view == OfSlides && len(w.slides) > 0:
		return w.slides[len(w.slides)-1], true
	}
	return 0, false
}

// ShowStart puts the start on the big board, to be edited. The playback keeps its place.
func (w *Workspace) ShowStart() { w.show(OfStart) }

// ShowGoal puts the goal on the big board, to be edited.
func (w *Workspace) ShowGoal() { w.show(OfGoal) }

// ShowSlides puts the user's own path on the big board.
func (w *Workspace) ShowSlides() { w.show(OfSlides) }

func (w *Workspace) show(view View) {
	if w.view = view; view != OfSlides {
		w.coach.search.drop()
	}
	w.halt()
	w.OnChange()
}
