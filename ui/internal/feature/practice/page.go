package practice

import (
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/player"
)

// page steps through the questions of the round. One step shows an answer, and the next goes on.
type page struct{ *State }

func (p page) Ready() bool                    { return p.Round() != nil }
func (p page) Prepare()                       {}
func (p page) UsualRate() player.Rate         { return 1 }
func (p page) Shown() (workspace.Shown, bool) { return workspace.Shown{}, false }
func (p page) Playback() workspace.Playback   { return workspace.Playback{} }

func (p page) Position() int {
	if !p.Ready() {
		return 0
	}
	return p.Round().Position()
}

func (p page) Length() int {
	if !p.Ready() {
		return 0
	}
	return p.Round().Length()
}

func (p page) MoveTo(position int) {
	if p.Ready() {
		p.Round().MoveTo(position)
		if p.Round().Over() {
			p.record()
		}
	}
}

func (p page) Sentence() string {
	if p.Ready() && !p.Round().Over() && !p.Round().Answered() {
		return "Give the class’s answer, or press PageDown to show it."
	}
	return ""
}
