package practice

import (
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/player"
)

// page steps through the questions of the exercise. A step forward shows an answer.
type page struct{ *State }

func (p page) Ready() bool                    { return p.Attempt() != nil }
func (p page) Preparing() bool                { return p.attempt.InProgress() }
func (p page) Prepare()                       {}
func (p page) UsualRate() player.Rate         { return 1 }
func (p page) Shown() (workspace.Shown, bool) { return workspace.Shown{}, false }
func (p page) Playback() workspace.Playback   { return workspace.Playback{} }

func (p page) Position() int {
	if !p.Ready() {
		return 0
	}
	return p.Attempt().Position()
}

func (p page) Length() int {
	if !p.Ready() || p.Attempt().Over() { // which it may be early
		return p.Position()
	}
	return p.Attempt().Length()
}

func (p page) MoveTo(position int) {
	if p.Ready() {
		p.Attempt().MoveTo(position)
	}
}

func (p page) Sentence() string {
	if p.Ready() && !p.Attempt().Over() {
		return "Give the class’s answer, or press PageDown to show it and go on."
	}
	return ""
}
