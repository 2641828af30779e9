package workspace

import (
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/workspace/player"
)

// MovesPerSecond is the usual pace of a solution.
const MovesPerSecond player.Rate = 1.5

// solutionTrack is the moves of the answer.
type solutionTrack struct{ w *Workspace }

func (t solutionTrack) Ready() bool {
	return (t.w.outcome.HasPath() || t.w.outcome.Stuck()) && !t.w.hidesAnswers
}
func (t solutionTrack) Preparing() bool        { return t.w.Searching() }
func (t solutionTrack) Position() int          { return t.w.move }
func (t solutionTrack) UsualRate() player.Rate { return MovesPerSecond }

func (t solutionTrack) Prepare() {
	if !t.w.hidesAnswers {
		t.w.Solve()
	}
}

func (t solutionTrack) Length() int {
	if !t.Ready() {
		return 0
	}
	return len(t.w.outcome.Moves)
}

func (t solutionTrack) MoveTo(move int) { t.w.move, t.w.view = move, ofPlayback }

// searchTrack is the expansions of the search.
type searchTrack struct{ w *Workspace }

func (t searchTrack) Ready() bool            { return t.w.record() != nil }
func (t searchTrack) Preparing() bool        { return t.w.Searching() || t.w.recording.InProgress() }
func (t searchTrack) Position() int          { return t.w.step }
func (t searchTrack) UsualRate() player.Rate { return 1 }
func (t searchTrack) NextStage(by int) int   { return t.w.record().Jump(t.w.step, by) }

func (t searchTrack) Prepare() {
	if !t.w.outcome.Unrecorded() { // which solving again would not mend
		t.w.Solve()
	}
}

func (t searchTrack) Length() int {
	if !t.Ready() {
		return 0
	}
	return t.w.record().Length()
}

func (t searchTrack) MoveTo(step int) {
	t.w.step, t.w.view, t.w.selected = step, ofPlayback, trace.None
}
