package workspace

import (
	"slices"

	"slidewise/ui/internal/study"
)

// HidesAnswers reports whether the window keeps back all that playback has not reached: what comes next, the solution,
// and how long either is. A view need not ask, since Outcome and Progress then leave those out.
func (w *Workspace) HidesAnswers() bool { return w.hidesAnswers || w.Asking() }

// SetHidesAnswers hides or shows them. They stay hidden while a question is being asked.
func (w *Workspace) SetHidesAnswers(on bool) {
	w.Change(func() {
		w.hidesAnswers = on
		if w.Player.Length() == 0 {
			w.Player.Pause()
		}
	})
}

// ToggleAnswers is SetHidesAnswers for a key or a button.
func (w *Workspace) ToggleAnswers() { w.SetHidesAnswers(!w.hidesAnswers) }

// Asking reports whether some feature waits for the answer to a question. Nothing in the window may give it away.
func (w *Workspace) Asking() bool {
	return slices.ContainsFunc(w.followers, func(f Follower) bool { return f.Asking != nil && f.Asking() })
}

// Outcome returns the last search of this puzzle, or nil. While answers are hidden, it has no moves, length or counts.
func (w *Workspace) Outcome() *Outcome {
	if w.HidesAnswers() {
		return w.outcome.withoutAnswer()
	}
	return w.outcome
}

// OutcomeEvenIfHidden is for work that needs the answer but does not show it, such as recording the search.
func (w *Workspace) OutcomeEvenIfHidden() *Outcome { return w.outcome }

// withoutAnswer keeps only what was searched and, if it found nothing, why it stopped.
func (o *Outcome) withoutAnswer() *Outcome {
	if o == nil || o.Err != nil {
		return o
	}
	hidden := &Outcome{Shortest: study.Unknown, Estimator: o.Estimator, Hidden: o.HasPath() || o.Stuck()}
	hidden.Algorithm, hidden.Heuristic = o.Algorithm, o.Heuristic
	if !hidden.Hidden {
		hidden.Status, hidden.Cause, hidden.Counts, hidden.Elapsed = o.Status, o.Cause, o.Counts, o.Elapsed
	}
	return hidden
}
