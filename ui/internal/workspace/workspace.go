// Package workspace is what the user has in front of them. It joins three parts, which know
// nothing of each other: the editor, the player and the runner. To them it adds the
// chosen method and its result. It knows no feature: each adds its own pages, and follows the changes.
//
// A Workspace belongs to one goroutine and has no locks. Its getters start nothing
// and change nothing, and only it tells the window that something has changed.
package workspace

import (
	"cmp"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/editor"
	"slidewise/ui/internal/workspace/player"
	"slidewise/ui/internal/workspace/runner"
)

// Config is what a workspace begins with.
type Config struct {
	Puzzle     model.Puzzle
	Method     solver.Options                         // the algorithm, heuristic, weight and rules
	Duplicates map[solver.Algorithm]solver.Duplicates // each algorithm's own rule, if Method has none
	Memory     int64                                  // the bytes that all searches together may hold
	Random     *rand.Rand
	Notation   words.Notation
	Formula    string // the user's own heuristic, as it was typed
	// Post runs a function on the workspace's goroutine, and is safe to call from any other.
	Post func(func())
	// Changed is called after anything changes, and never from inside itself.
	Changed func()
}

// position is where the user stands with one puzzle, and what Undo brings back with it. What it points to is never changed.
type position struct {
	puzzle  model.Puzzle
	method  solver.Options
	outcome *Outcome
	move    int // how far into the outcome's moves
	view    View
}

// Workspace is the state of one window.
type Workspace struct {
	Editor *editor.Editor
	Player *player.Player
	Runner *runner.Runner

	position
	duplicates map[solver.Algorithm]solver.Duplicates // as each algorithm last had them
	own        ownFormula
	search     search
	automatic  runner.Query[model.Puzzle, *Outcome]

	pages     map[PageName]Page
	page      PageName
	byHand    Subject
	followers []Follower

	onStage, hidesAnswers bool
	notation              words.Notation
	news                  news
	prompt                string
	picture               *picture.Picture

	announce func()
	updating bool
	stale    bool // something has changed since the last announcement
}

// New returns a workspace on a puzzle, not yet solved.
func New(config Config) *Workspace {
	w := &Workspace{position: position{puzzle: config.Puzzle, method: config.Method}, notation: config.Notation,
		announce: config.Changed}
	w.duplicates, w.method.Duplicates = config.Duplicates,
		cmp.Or(w.method.Duplicates, config.Duplicates[w.method.Algorithm])
	w.own = newOwnFormula(config.Formula, config.Method.Heuristic)
	w.page, w.pages = HomePage, map[PageName]Page{HomePage: w.Moves()}
	changed := func() { w.Change(func() {}) }
	w.Editor = editor.New(config.Puzzle, config.Random, puzzleOwner{w})
	w.Player = player.New(w.Moves(), changed)
	w.Runner = runner.New(config.Memory, config.Post, changed)
	return w
}

// Change makes a change and announces it. Changes made inside it are announced with it,
// so that the window never sees half of one.
func (w *Workspace) Change(change func()) {
	w.stale = true
	if w.updating {
		change()
		return
	}
	w.updating = true
	change()
	for w.stale {
		w.own.follow(w.method.Heuristic)
		w.catchUp()
		w.stale = false
		w.announce() // a pane may start work here, which is one more change
	}
	w.updating = false
}

// catchUp brings up to date all that follows from a change, so that no getter has to.
func (w *Workspace) catchUp() {
	w.solveIfInstant()
	w.askAutomaticIfWanted()
	w.catchFollowersUp()
	if w.Player.Resume() { // which it can tell only once the followers have asked for their work
		w.catchFollowersUp()
	}
	w.expireNews()
}

// Puzzle returns the start and the goal.
func (w *Workspace) Puzzle() model.Puzzle { return w.puzzle }

// NeedsMoves reports whether the puzzle has a solution, of one move or more.
func (w *Workspace) NeedsMoves() bool { return w.puzzle.Solvable() && w.puzzle.Start != w.puzzle.Goal }

// Load replaces the puzzle, and goes to its start even if it is the same one.
func (w *Workspace) Load(puzzle model.Puzzle) {
	w.Change(func() {
		w.Editor.SetPuzzle(puzzle)
		w.move = 0
		w.resetFollowers()
	})
}

// moveTo abandons all work on this puzzle, and takes up another.
func (w *Workspace) moveTo(next position) {
	w.search.slow, w.search.tried = false, false
	w.search.Clear()
	w.Player.Pause()
	w.position = next
	w.resetFollowers()
}

// puzzleOwner is how the editor reaches the workspace.
type puzzleOwner struct{ w *Workspace }

func (o puzzleOwner) Edited(part editor.Part) {
	w := o.w
	w.Change(func() {
		view := OfStart
		switch {
		case part == editor.Slides || part == editor.Deal && w.view == OfSlides:
			view = OfSlides
		case part == editor.Goal && w.view == OfGoal:
			view = OfGoal
		}
		if puzzle := w.Editor.Puzzle(); puzzle != w.puzzle {
			w.moveTo(position{puzzle: puzzle, method: w.method})
		}
		w.Show(view)
	})
}

func (o puzzleOwner) Bookmark() func() {
	w, marked := o.w, o.w.position
	if marked.view == OfStart {
		marked.view = OfPage // back to the place in the lecture, not to the edit that broke it off
	}
	var restores []func()
	for _, f := range w.followers {
		if f.Bookmark != nil {
			restores = append(restores, f.Bookmark())
		}
	}
	return func() {
		if marked.outcome == nil {
			marked.method = w.method // with no result to match, the user's latest choice stands
		}
		w.Change(func() {
			w.moveTo(marked)
			for _, restore := range restores {
				restore()
			}
		})
	}
}
