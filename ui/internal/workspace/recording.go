package workspace

import (
	"context"

	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/workspace/runner"
)

// oneWayMemory keeps the BFS that a bidirectional search is set against to a fraction of a second.
const oneWayMemory = 64 << 20

// recording is an outcome's search, step by step. Only the latest is kept: the
// history holds outcomes, and their searches can be recorded again.
type recording struct {
	record *trace.Record
	oneWay solver.Result // for a bidirectional search, plain BFS on the same puzzle
}

// recordIfWanted records the search once the Search tab is there to show it.
func (w *Workspace) recordIfWanted() {
	switch outcome := w.outcome.own(); {
	case w.tab != SearchTab || outcome == nil:
	case outcome.Checked != nil: // the user's moves come from no search
		w.Solve()
	case outcome.Estimator != nil && trace.CanReplay(outcome.Result):
		puzzle, options := w.puzzle, w.Options()
		w.recording.Ask(w.Runner, outcome, runner.Job[recording]{
			Work: func(ctx context.Context, _ runner.Run[recording]) (r recording, err error) {
				r.record, err = trace.Replay(ctx, puzzle, options, outcome.Result)
				if err == nil && outcome.TwoSided() {
					r.oneWay, err = solver.Solve(ctx, puzzle, solver.Options{Algorithm: solver.BFS, MaxMemory: oneWayMemory})
				}
				return r, err
			},
			Done: func(_ recording, err error) {
				if err != nil {
					w.outcome = &Outcome{Err: err}
				}
			},
		})
	}
}

// record returns that of the present outcome, or nil.
func (w *Workspace) record() *trace.Record {
	if !w.recording.IsAbout(w.outcome.own()) {
		return nil
	}
	return w.recording.Value.record
}

func (w *Workspace) findFrame() {
	switch record := w.record(); {
	case record == nil:
		w.frame = nil
	case w.frame == nil || w.frame.Record != record || w.frame.Step != w.step || w.frame.BeatsLeft() != w.beatsLeft || w.frame.FutureHidden != w.hidesAnswers:
		w.frame = record.AtBeat(record.LastBeat(w.step) - w.beatsLeft)
		if w.hidesAnswers {
			w.frame = w.frame.HideFuture()
		}
	}
}

// Frame returns the search at the playback's step, or nil until it is recorded.
func (w *Workspace) Frame() *trace.Frame { return w.frame }

// OneWay returns plain BFS's result on this puzzle, when Frame is of a bidirectional search.
func (w *Workspace) OneWay() solver.Result { return w.recording.Value.oneWay }
