// Package search is watching a search: its tree, step table and map, at any step or line of its pseudocode.
package search

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// The pages.
const (
	TreePage  workspace.PageName = "tree"
	TablePage workspace.PageName = "table"
	MapPage   workspace.PageName = "map"
)

// Pages lists them, the usual one first.
var Pages = []workspace.PageName{TreePage, TablePage, MapPage}

// oneWayMemory keeps the BFS that a bidirectional search is set against to a fraction of a second.
const oneWayMemory = 64 << 20

// recording is an outcome's search, step by step.
type recording struct {
	record *trace.Record
	oneWay solver.Result // for a bidirectional search, plain BFS on the same puzzle
}

// State is the recorded search, and where the user stands in it.
type State struct {
	ws *workspace.Workspace
	// Only the latest recording is kept. Undo brings back outcomes, whose searches can be recorded again.
	recording       runner.Query[*workspace.Outcome, recording]
	step, linesLeft int // the step, and how much of it is still to come while the search goes line by line
	lineByLine      bool
	frame           *trace.Frame
	frameKey        frameKey
	selected        trace.ID
	page            workspace.PageName // that was in view at the last change
}

// New adds the feature to a workspace.
func New(ws *workspace.Workspace) *State {
	s := &State{ws: ws, selected: trace.None}
	for _, name := range Pages {
		ws.AddPage(name, page{s})
	}
	ws.Follow(workspace.Follower{CatchUp: s.catchUp, Reset: s.reset, Bookmark: s.bookmark})
	return s
}

// InView reports whether one of the feature's pages is.
func (s *State) InView() bool { return slices.Contains(Pages, s.ws.Page()) }

func (s *State) reset() {
	s.step, s.linesLeft, s.selected = 0, 0, trace.None
	s.recording.DropUnfinished()
}

func (s *State) bookmark() (restore func()) {
	step, linesLeft := s.step, s.linesLeft
	return func() {
		s.step = step
		if s.lineByLine {
			s.linesLeft = linesLeft
		}
	}
}

// Offered lists the pages that suit the puzzle. The map needs every move to cost 1.
func (s *State) Offered() []workspace.PageName {
	if s.ws.Puzzle().Cost != model.UnitCost {
		return []workspace.PageName{TreePage, TablePage}
	}
	return Pages
}

func (s *State) catchUp() {
	if s.InView() && !slices.Contains(s.Offered(), s.ws.Page()) {
		s.ws.Open(TreePage)
	}
	if s.page != s.ws.Page() {
		s.page, s.selected = s.ws.Page(), trace.None
	}
	s.recordIfWanted()
	s.findFrame()
}

// recordIfWanted records the search once a page is there to show it.
func (s *State) recordIfWanted() {
	ws := s.ws
	switch outcome := ws.OutcomeEvenIfHidden().Original(); {
	case !s.InView() || outcome == nil:
	case outcome.Checked != nil: // the user's moves come from no search
		ws.Solve()
	case outcome.Estimator != nil && trace.CanReplay(outcome.Result):
		puzzle, options := ws.Puzzle(), ws.Options()
		s.recording.Ask(ws.Runner, outcome, runner.Job[recording]{
			Work: func(ctx context.Context, _ runner.Run[recording]) (r recording, err error) {
				r.record, err = trace.Replay(ctx, puzzle, options, outcome.Result)
				if err == nil && outcome.TwoSided() {
					r.oneWay, err = solver.Solve(ctx, puzzle,
						solver.Options{Algorithm: solver.BFS, MaxMemory: oneWayMemory})
				}
				return r, err
			},
			Done: func(_ recording, err error) {
				if err != nil {
					ws.Fail(err)
				}
			},
		})
	}
}

// Record returns that of the present outcome, or nil. It holds the whole search, even while answers are hidden.
func (s *State) Record() *trace.Record {
	if !s.recording.IsAbout(s.ws.OutcomeEvenIfHidden().Original()) {
		return nil
	}
	return s.recording.Value.record
}

// frameKey is all that a frame depends on.
type frameKey struct {
	record          *trace.Record
	step, linesLeft int
	hidden          bool
}

func (s *State) findFrame() {
	key := frameKey{s.Record(), s.step, s.linesLeft, s.ws.HidesAnswers()}
	switch {
	case key.record == nil:
		s.frame = nil
	case key != s.frameKey:
		s.frame = HiddenIf(key.hidden, key.record.AtSubstep(key.record.LastSubstep(s.step)-s.linesLeft))
	}
	s.frameKey = key
}

// Frame returns the search at the playback's step, or nil until it is recorded.
func (s *State) Frame() *trace.Frame { return s.frame }

// OneWay returns plain BFS's result on this puzzle. There is one only beside a bidirectional search that is not hidden.
func (s *State) OneWay() (solver.Result, bool) {
	return s.recording.Value.oneWay, s.ws.Outcome().TwoSided() && !s.ws.HidesAnswers()
}

// Selected returns the node on the big board that the user picked, or trace.None.
func (s *State) Selected() trace.ID {
	if s.ws.View() != workspace.OfPage {
		return trace.None
	}
	return s.selected
}

// Select pauses and puts a node of the Frame on the big board. trace.None goes back to the step's own.
func (s *State) Select(id trace.ID) {
	s.ws.Change(func() {
		s.selected = id
		s.ws.Show(workspace.OfPage)
	})
}

// LineByLine reports whether each position of the search is a line of its pseudocode, and not a whole expansion.
func (s *State) LineByLine() bool { return s.lineByLine }

// SetLineByLine changes that. Turning it off completes the step that is under way.
func (s *State) SetLineByLine(on bool) {
	if on != s.lineByLine {
		s.ws.Change(func() { s.lineByLine, s.linesLeft = on, 0 })
	}
}

// ToggleLineByLine is SetLineByLine for a key or a button.
func (s *State) ToggleLineByLine() { s.SetLineByLine(!s.lineByLine) }

// EndOfStep returns the player's position at which a step of the search is complete.
func (s *State) EndOfStep(step int) int {
	if record := s.Record(); record != nil && s.lineByLine {
		return record.LastSubstep(step)
	}
	return step
}
