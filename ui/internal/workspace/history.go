package workspace

import (
	"slices"

	"slidewise/ui/internal/course/trace"
)

// maxUndo bounds the results that the history keeps alive.
const maxUndo = 500

// remember makes the present state the one that Undo returns to.
func (w *Workspace) remember() {
	if len(w.undo) == maxUndo {
		w.undo = slices.Delete(w.undo, 0, 1)
	}
	w.undo, w.redo = append(w.undo, w.state), nil
}

// CanUndo reports whether there is a change to take back.
func (w *Workspace) CanUndo() bool { return len(w.undo) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (w *Workspace) CanRedo() bool { return len(w.redo) > 0 }

// Undo takes back the last edit or slide. An edit's result and position come back with it.
func (w *Workspace) Undo() { w.travel(&w.undo, &w.redo) }

// Redo reverses Undo.
func (w *Workspace) Redo() { w.travel(&w.redo, &w.undo) }

func (w *Workspace) travel(from, to *[]state) {
	if len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, w.state)
	if next.puzzle == w.puzzle { // a slide, which has no bearing on the search
		w.slides = next.slides
		w.show(OfSlides)
		return
	}
	if next.outcome == nil {
		next.options = w.options // with no result to match, the user's latest choice stands
	}
	if next.view == OfStart {
		next.view = ofPlayback // back to the place in the lecture, not to the edit that broke it off
	}
	w.become(next)
	w.pursue(nil)
}

// become switches to another puzzle, and abandons all work on this one.
func (w *Workspace) become(next state) {
	w.abandon()
	w.halt()
	if size := next.puzzle.Start.Size(); size != w.puzzle.Start.Size() {
		w.difficulty = defaultDifficulty(size)
	}
	w.state, w.selected = next, trace.None
}
