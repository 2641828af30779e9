package ui

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func openSearch(t *testing.T) session {
	s := open(t)
	test.Tap(s.tabs.tabs[workspace.SearchTab].button)
	s.settle()
	return s
}

func TestTheSearchTabCountsExpansionsAndEndsOnTheResult(t *testing.T) {
	s := openSearch(t)
	s.press(fyne.KeyRight, fyne.KeyRight)
	s.expect(s.playback.position, "Expansion 2 of 312")
	s.expect(s.tabs.search.summary.counters[0], "2")
	s.press(fyne.KeyEnd)
	for i, counter := range s.tabs.search.summary.counters {
		s.expect(counter, s.tabs.solution.counters[i].Text())
	}
	s.ws.SetAlgorithm(solver.BidirectionalBFS)
	s.press(fyne.KeyEnd)
	s.expect(s.tabs.search.proof, "This one has 19.")
	s.expect(s.tabs.search.summary.oneWay, "One-way BFS expands ")
	test.Tap(s.tabs.tabs[workspace.SolutionTab].button)
	s.expect(s.playback.position, "Move 0 of 19")
}

func TestASelectedNodeShowsItsWorking(t *testing.T) {
	s := openSearch(t)
	s.tabs.search.frontier.pick(0)
	s.expect(s.board.caption, "Selected node")
	s.expect(s.tabs.search.inspector.facts, "g = 0, h = 9, f = 9. It is waiting.")
	s.expect(s.tabs.search.inspector.rank, "92,306")
	s.expect(s.tabs.search.inspector.columns[0].term, "2×8!")
	shares := s.board.grid.State().Shares
	if got := fmt.Sprintf("%d", shares[:9]); got != "[1 1 3 1 0 0 0 2 1]" {
		t.Errorf("shares %s", got)
	}
	s.press(fyne.KeyEscape)
	s.expect(s.board.caption, "Start")
}

func TestHideAnswersUnsortsTheFrontier(t *testing.T) {
	s := openSearch(t)
	s.ws.Seek(20)
	sorted := s.tabs.search.frontier.nodes
	test.Tap(s.tabs.search.hide)
	if hidden := s.tabs.search.frontier.nodes; slices.IsSorted(sorted) || !slices.IsSorted(hidden) || len(hidden) != len(sorted) {
		t.Errorf("%v became %v", sorted, hidden)
	}
}

func TestUndoBringsBackThePlaceInTheSearch(t *testing.T) {
	s := openSearch(t)
	s.ws.Seek(200)
	sentence := s.playback.sentence.Text()
	test.Tap(s.board.edit)
	s.board.shuffle()
	s.press(fyne.KeyRight)
	s.ws.Undo()
	s.settle()
	s.expect(s.board.caption, "Expansion 200 of 312")
	s.expect(s.playback.sentence, sentence)
}

func TestAPresentationHasNoEditor(t *testing.T) {
	s := open(t)
	s.press(fyne.KeyF5)
	if !s.frame.FullScreen() || s.board.tools.Visible() || s.board.grid.State().Mode != widgets.Locked || s.look.theme.Zoom <= 1 {
		t.Errorf("presenting at zoom %g", s.look.theme.Zoom)
	}
	s.press(fyne.KeyEscape)
	if s.frame.FullScreen() || !s.board.tools.Visible() {
		t.Error("Escape did not end it")
	}
}
