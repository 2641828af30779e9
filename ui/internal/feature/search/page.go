package search

import (
	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/player"
)

// page steps through the expansions of the search, or through the lines of its pseudocode.
type page struct{ *State }

func (p page) Ready() bool          { return p.Record() != nil && !p.ws.Asking() }
func (p page) Preparing() bool      { return p.ws.Searching() || p.recording.InProgress() }
func (p page) Position() int        { return p.EndOfStep(p.step) - p.linesLeft }
func (p page) NextStage(by int) int { return p.EndOfStep(p.Record().Jump(p.step, by)) }

func (p page) UsualRate() player.Rate {
	if p.ws.Page() == MapPage {
		return player.SpeedingUp
	}
	return 1
}

// unrecorded reports whether the answer comes from a search that cannot be replayed, which solving
// again would not mend.
func (p page) unrecorded() bool {
	outcome := p.ws.OutcomeEvenIfHidden()
	return outcome.SolvedBySearch() && !trace.CanReplay(outcome.Result)
}

func (p page) Prepare() {
	if !p.unrecorded() {
		p.ws.Solve()
	}
}

func (p page) Length() int {
	if !p.Ready() {
		return 0
	}
	return p.EndOfStep(p.Record().Length())
}

func (p page) MoveTo(position int) {
	p.step, p.linesLeft, p.selected = position, 0, trace.None
	if p.lineByLine && p.Ready() {
		p.step = p.Record().StepOfSubstep(position)
		p.linesLeft = p.EndOfStep(p.step) - position
	}
	p.ws.ShowPage()
}

func (p page) Shown() (workspace.Shown, bool) {
	frame, id := p.frame, p.selected
	if frame == nil || p.Length() == 0 || id == trace.None && p.Position() == 0 {
		return workspace.Shown{}, false
	}
	shown := workspace.Shown{Caption: "Selected node"}
	if id == trace.None {
		id, shown.Caption = frame.CurrentNode(), words.StepCaption(frame)
	}
	shown.Board = frame.Board(id)
	if node := frame.Node(id); node.Parent != trace.None {
		shown.Tile = words.MovedTile(shown.Board, node.Move)
	}
	hasFractions := frame.Result.Heuristic == solver.Euclidean // for which a tile has no room
	if p.selected != trace.None && frame.Informed() && !hasFractions {
		shown.Shares = p.ws.Outcome().Estimator.Estimate(shown.Board).Shares
	}
	return shown, true
}

func (p page) Sentence() string {
	switch {
	case p.ws.Asking():
		return ""
	case p.Length() > 0 && (p.ws.View() == workspace.OfPage || p.Position() == 0):
		if p.ws.OnStage() && p.ws.Page() == MapPage { // a room cannot follow one dot
			count := "Each dot is a board, and the coloured ones are expanded: " + words.Number(p.frame.Counts.Expanded)
			if p.frame.Closing() {
				return count + " in all. " + words.Step(p.frame)
			}
			return count + " so far."
		}
		if p.lineByLine {
			return words.Substep(p.frame)
		}
		return words.Step(p.frame)
	case p.recording.InProgress():
		return "Getting the search ready to watch…"
	case p.unrecorded() && p.ws.NeedsMoves():
		return "The Solution tab plays this answer."
	}
	return p.ws.Invitation("watch the search")
}

func (p page) Playback() workspace.Playback {
	algorithm := p.ws.Options().Algorithm
	if outcome := p.ws.OutcomeEvenIfHidden(); outcome.HasPath() {
		algorithm = outcome.Algorithm
	}
	playback := workspace.Playback{
		Playable: p.Length() > 0 || p.ws.NeedsMoves() && !p.unrecorded(),
		Stage:    words.Stage(algorithm.Traits()),
		Rates:    []player.Rate{1, 3, 10, 100, 1000, player.SpeedingUp, player.AllInTenSeconds},
	}
	switch {
	case p.Length() == 0:
		playback.Place = "No expansions yet"
	case p.frame.Closing():
		playback.Place = "After " + words.Count(p.frame.Counts.Expanded, "expansion")
	default:
		playback.Place = words.StepCaption(p.frame)
	}
	return playback
}
