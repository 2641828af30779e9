package workspace

import (
	"context"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
)

// Tab is a view of the puzzle.
type Tab uint8

// The tabs.
const (
	SolutionTab Tab = iota
	SearchTab
	CompareTab
	HeuristicTab
)

// tracks is how many things the playback can step through: moves, and expansions.
const tracks = 2

// track returns the tab whose playback is in use. Every tab but Search steps through the solution.
func (w *Workspace) track() Tab {
	if w.tab == SearchTab {
		return SearchTab
	}
	return SolutionTab
}

// oneWayMemory keeps the BFS that a bidirectional search is set against to a fraction of a second.
const oneWayMemory = 64 << 20

// recording is an outcome's search, step by step. Only the latest is kept: the
// history holds outcomes, and their searches can be recorded again.
type recording struct {
	of     *Outcome
	record *trace.Record
	frame  *trace.Frame  // the last one asked for
	oneWay solver.Result // for a bidirectional search, plain BFS on the same puzzle
}

// Tab returns the tab in view.
func (w *Workspace) Tab() Tab { return w.tab }

// SetTab brings a tab into view, at the place where it was left.
func (w *Workspace) SetTab(tab Tab) {
	if w.tab, w.selected = tab, trace.None; tab != CompareTab {
		w.studies.comparison.drop()
		w.studies.experiment.drop()
	}
	w.show(ofPlayback)
	w.pursue(nil)
}

// Frame returns the search at the playback's step, or nil until it is recorded.
func (w *Workspace) Frame() *trace.Frame {
	r := w.recording
	if r == nil || r.of != w.outcome {
		return nil
	}
	if step := w.positions[SearchTab]; r.frame == nil || r.frame.Step != step {
		r.frame = r.record.At(step)
	}
	return r.frame
}

// OneWay returns plain BFS's result on this puzzle, when Frame is of a bidirectional search.
func (w *Workspace) OneWay() solver.Result { return w.recording.oneWay }

// Selected returns the node on the big board that the user picked, or trace.None.
func (w *Workspace) Selected() trace.ID {
	if w.View() != OfNode {
		return trace.None
	}
	return w.selected
}

// Select pauses and puts a node of the Frame on the big board. trace.None goes back to the step's own.
func (w *Workspace) Select(id trace.ID) {
	w.selected = id
	w.show(ofPlayback)
}

// Jump goes to the next (by 1) or previous (by -1) layer or f value of the search.
func (w *Workspace) Jump(by int) {
	if w.tab == SearchTab {
		w.halt()
		w.whenReady(func() { w.moveTo(w.recording.record.Jump(w.Position(), by)) })
	}
}

// HidesAnswers reports whether the Search tab leaves its frontier unsorted and its solution unmarked.
func (w *Workspace) HidesAnswers() bool { return w.hidesAnswers }

// ToggleAnswers hides or shows them.
func (w *Workspace) ToggleAnswers() {
	w.hidesAnswers = !w.hidesAnswers
	w.OnChange()
}

// record runs off the workspace's goroutine.
func record(ctx context.Context, puzzle model.Puzzle, options solver.Options, outcome *Outcome) (*recording, error) {
	record, err := trace.Replay(ctx, puzzle, options, outcome.Result)
	r := &recording{of: outcome, record: record}
	if err == nil && outcome.Bidirectional() {
		r.oneWay, err = solver.Solve(ctx, puzzle, solver.Options{Algorithm: solver.BFS, MaxMemory: oneWayMemory})
	}
	return r, err
}
