// Package workspace is what the user has in front of them. It joins three parts, which know
// nothing of each other: the editor, the player and the runner. To them it adds the
// chosen method, the search of the puzzle, and what the big board shows.
//
// A Workspace belongs to one goroutine and has no locks. Its getters start nothing
// and change nothing, and only it tells the window that something has changed.
package workspace

import (
	"cmp"
	"math/rand/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/course/trace"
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

// place is where the user stands with one puzzle, and what Undo brings back with it. What it points to is never changed.
type place struct {
	puzzle     model.Puzzle
	method     solver.Options
	outcome    *Outcome
	move, step int // how far into the solution, and into the search
	beatsLeft  int // of that step, while the search goes line by line
	view       View
}

// Workspace is the state of one window.
type Workspace struct {
	Editor *editor.Editor
	Player *player.Player
	Runner *runner.Runner

	place
	duplicates   map[solver.Algorithm]solver.Duplicates // as each algorithm last had them
	tab          Tab
	pictures     [len(picturesOf)]int // by tab, which of its pictures it shows
	onStage      bool
	compared     []study.Method
	search       search
	shortening   shortening
	recording    runner.Query[*Outcome, recording]
	solutions    runner.Query[model.Puzzle, solutions]
	race         racing
	frame        *trace.Frame
	selected     trace.ID
	hidesAnswers bool
	lineByLine   bool
	notation     words.Notation
	own          ownFormula
	practice     practice
	coach        coach
	automatic    runner.Query[model.Puzzle, *Outcome]
	following    Following
	news         news
	prompt       string

	announce func()
	updating bool
	stale    bool // something has changed since the last announcement
}

// New returns a workspace on a puzzle, not yet solved.
func New(config Config) *Workspace {
	w := &Workspace{place: place{puzzle: config.Puzzle, method: config.Method}, selected: trace.None, notation: config.Notation, announce: config.Changed}
	w.duplicates, w.method.Duplicates = config.Duplicates, cmp.Or(w.method.Duplicates, config.Duplicates[w.method.Algorithm])
	w.own = newOwnFormula(config.Formula, config.Method.Heuristic)
	w.compared = study.DefaultMethods()
	changed := func() { w.update(func() {}) }
	w.Editor = editor.New(config.Puzzle, config.Random, puzzleOwner{w})
	w.Player = player.New(solutionTrack{w}, changed)
	w.Runner = runner.New(config.Memory, config.Post, changed)
	return w
}

// update makes a change and announces it. Changes made inside it are announced with it, so that the window never sees half of one.
func (w *Workspace) update(change func()) {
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
	w.leaveByHandIfOver()
	w.showShorterIfFree()
	w.askAutomaticIfWanted()
	w.recordIfWanted()
	w.countIfWanted()
	w.raceIfWanted()
	w.Player.Resume()
	w.findFrame()
	w.advise()
	w.expireNews()
}

// Puzzle returns the start and the goal.
func (w *Workspace) Puzzle() model.Puzzle { return w.puzzle }

// Load replaces the puzzle and solves it.
func (w *Workspace) Load(puzzle model.Puzzle) {
	w.update(func() {
		w.Editor.SetPuzzle(puzzle)
		w.move, w.step, w.beatsLeft = 0, 0, 0
		if !w.outcome.HasPath() && !w.Searching() {
			w.Solve()
		}
	})
}

// moveTo abandons all work on this puzzle, and takes up another.
func (w *Workspace) moveTo(next place) {
	w.search.slow = false
	w.search.Clear()
	w.shortening.from = 0
	w.shortening.Clear()
	w.recording.DropUnfinished()
	w.Player.Pause()
	w.place, w.selected = next, trace.None
}

// puzzleOwner is how the editor reaches the workspace.
type puzzleOwner struct{ w *Workspace }

func (o puzzleOwner) Edited(part editor.Part) {
	w := o.w
	w.update(func() {
		view := OfStart
		switch {
		case part == editor.Slides || part == editor.Deal && w.view == OfSlides:
			view, w.coach.hinted = OfSlides, model.Board{}
		case part == editor.Goal && w.view == OfGoal:
			view = OfGoal
		}
		if puzzle := w.Editor.Puzzle(); puzzle != w.puzzle {
			w.moveTo(place{puzzle: puzzle, method: w.method})
		}
		w.Show(view)
	})
}

func (o puzzleOwner) Bookmark() func() {
	w, marked := o.w, o.w.place
	if marked.view == OfStart {
		marked.view = ofPlayback // back to the place in the lecture, not to the edit that broke it off
	}
	return func() {
		if marked.outcome == nil {
			marked.method = w.method // with no result to match, the user's latest choice stands
		}
		if !w.lineByLine {
			marked.beatsLeft = 0
		}
		w.update(func() { w.moveTo(marked) })
	}
}
