package check

import (
	"slices"

	"slidewise/ui/internal/study"
)

// Grade says whether the work of a finished report is correct.
// It is wrong only if no correct search gives it, or if it is out of range and just what a known mistake gives.
func (r Report) Grade() study.Grade {
	var best Cause
	if len(r.Causes) > 0 {
		best = r.Causes[0]
	}
	suspect := best.Likely && !best.IsCorrect()
	fits := slices.ContainsFunc(r.Causes, Cause.IsCorrect)
	switch {
	case r.Fault != nil, r.Impossible(), best.Likely && best.Mistake() && r.AboveRange():
		return study.Wrong
	case suspect:
		return study.CannotTell
	case len(r.Trace) > 0:
		if r.Finished && (fits || r.Refereed && len(r.Counts) == 0) {
			return study.Correct
		}
	case r.IsBareCount():
		// Some rule fits most numbers, so one number passes only under the very rules that were asked about.
		_, unknown := r.Counts[Unknown]
		if fits && len(best.Changes) == 0 && !best.EarlyTest && (!unknown || best.rarity == 0) {
			return study.Correct
		}
	case fits && best.IsCorrect() && (best.Likely || !slices.ContainsFunc(r.Causes, Cause.Mistake)):
		return study.Correct
	}
	return study.CannotTell
}

// IsCorrect reports whether the search makes no mistake, and has the goal that was asked about.
func (c Cause) IsCorrect() bool { return !c.Mistake() && c.OtherGoal() == "" }
