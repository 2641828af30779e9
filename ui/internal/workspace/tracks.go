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
	return (t.w.outcome.HasPath() || t.w.outcome.Stuck()) && !t.w.HidesAnswers()
}
func (t solutionTrack) Preparing() bool        { return t.w.Searching() }
func (t solutionTrack) Position() int          { return t.w.move }
func (t solutionTrack) UsualRate() player.Rate { return MovesPerSecond }

func (t solutionTrack) Prepare() {
	if !t.w.HidesAnswers() {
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

// searchTrack is the expansions of the search, or its beats while it goes line by line.
type searchTrack struct{ w *Workspace }

func (t searchTrack) Ready() bool     { return t.w.record() != nil && !t.w.Practising() }
func (t searchTrack) Preparing() bool { return t.w.Searching() || t.w.recording.InProgress() }

func (t searchTrack) Position() int { return t.w.EndOfStep(t.w.step) - t.w.beatsLeft }

func (t searchTrack) NextStage(by int) int { return t.w.EndOfStep(t.w.record().Jump(t.w.step, by)) }

func (t searchTrack) UsualRate() player.Rate {
	if t.w.Picture() == MapPicture {
		return player.SpeedingUp
	}
	return 1
}

func (t searchTrack) Prepare() {
	if !t.w.outcome.Unrecorded() { // which solving again would not mend
		t.w.Solve()
	}
}

func (t searchTrack) Length() int {
	if !t.Ready() {
		return 0
	}
	return t.w.EndOfStep(t.w.record().Length())
}

func (t searchTrack) MoveTo(position int) {
	w := t.w
	w.step, w.beatsLeft, w.view, w.selected = position, 0, ofPlayback, trace.None
	if w.lineByLine && t.Ready() {
		w.step = w.record().StepOfBeat(position)
		w.beatsLeft = w.EndOfStep(w.step) - position
	}
}

// EndOfStep returns the player's position at which a step of the search is complete.
func (w *Workspace) EndOfStep(step int) int {
	if record := w.record(); record != nil && w.lineByLine {
		return record.LastBeat(step)
	}
	return step
}

// LineByLine reports whether each position of the search is a line of its pseudocode, and not a whole expansion.
func (w *Workspace) LineByLine() bool { return w.lineByLine }

// SetLineByLine changes that. Turning it off completes the step that is under way.
func (w *Workspace) SetLineByLine(on bool) {
	if on != w.lineByLine {
		w.update(func() { w.lineByLine, w.beatsLeft = on, 0 })
	}
}

// ToggleLineByLine is for a key or a button. It acts only in the Search tab.
func (w *Workspace) ToggleLineByLine() {
	if w.tab == SearchTab {
		w.SetLineByLine(!w.lineByLine)
	}
}
