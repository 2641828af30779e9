package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
)

// shown returns the visible widgets of a kind in a container.
func shown[T fyne.CanvasObject](object fyne.CanvasObject) (found []T) {
	if !object.Visible() {
		return nil
	}
	if match, ok := object.(T); ok {
		found = append(found, match)
	}
	if c, ok := object.(*fyne.Container); ok {
		for _, child := range c.Objects {
			found = append(found, shown[T](child)...)
		}
	}
	return found
}

func (s session) tap(within fyne.CanvasObject, text string) {
	s.t.Helper()
	for _, b := range shown[*widgets.Button](within) {
		if strings.HasPrefix(b.Face().Text, text) {
			test.Tap(b)
			s.settle()
			return
		}
	}
	s.t.Fatalf("no button %q", text)
}

func (s session) reads(within fyne.CanvasObject, want string) {
	s.t.Helper()
	var all []string
	for _, label := range shown[*widgets.Label](within) {
		all = append(all, label.Text())
	}
	if text := strings.Join(all, "|"); !strings.Contains(text, want) {
		s.t.Errorf("got %q, want %q", text, want)
	}
}

func (s session) answer(next sheet, text string) {
	s.sheets.show(next)
	test.Type(next.focus, text)
	s.press(fyne.KeyReturn)
}

func TestEscapeLeavesNothingOverTheWindow(t *testing.T) {
	s := open(t)
	for _, opener := range []string{"Why?", "A*", "Rules"} {
		s.tap(s.content, opener)
		opened := s.frame.Canvas().Overlays().Top()
		if s.press(fyne.KeyEscape); opened == nil || s.frame.Canvas().Overlays().Top() != nil {
			t.Errorf("%s: opened %v, and left %v", opener, opened, s.frame.Canvas().Overlays().Top())
		}
	}
}

func TestAMatchIsAppliedWithOneClickAndShowsBesideTheCounts(t *testing.T) {
	s := open(t)
	s.answer(newMatchSheet(s.ws, s.sheets), "433")
	s.reads(s.sheets.open.content, "not a proof")
	s.tap(s.sheets.open.content, "Apply")
	s.reads(s.content, "Rules changed: duplicates: parent only")
	s.expect(s.tabs.solution.counters[0], "433")
	s.tap(s.content, "Rules")
	s.tap(s.sheets.open.content, "Back to the defaults")
	s.expect(s.tabs.solution.counters[0], "312")
}

func TestCheckedMovesReplay(t *testing.T) {
	s := open(t)
	s.answer(verifySheet(s.ws, s.sheets), "D L U U U")
	s.reads(s.sheets.open.content, "Move 5 is illegal")
	s.tap(s.sheets.open.content, "Replay")
	s.press(fyne.KeyEnd)
	s.expect(s.board.caption, "Move 4 of 4")
	s.expect(s.playback.sentence, "off the board")
	s.tap(s.content, "Search")
	s.expect(s.playback.position, "of 312")
}

func TestShuffleToADepth(t *testing.T) {
	s := open(t)
	s.answer(depthSheet(s.ws, s.sheets), "40")
	s.reads(s.sheets.open.content, "the farthest are 31")
	s.answer(depthSheet(s.ws, s.sheets), "13")
	s.press(fyne.KeyEnd)
	s.expect(s.board.caption, "Move 13 of 13")
}

func TestALongerAnswerSaysByHowMuch(t *testing.T) {
	s := open(t)
	s.ws.SetAlgorithm(solver.DFS)
	s.settle()
	s.expect(s.tabs.solution.remark, "more than the shortest, 19")
}

func TestTheMoveListKeepsUpWithAVeryLongPath(t *testing.T) {
	s := open(t)
	s.ws.SetAlgorithm(solver.DFS)
	s.settle()
	s.ws.Seek(40_000)
	for _, object := range test.LaidOutObjects(s.tabs.solution.moves.list) {
		if label, ok := object.(*widgets.Label); ok && label.Text() == "40,000" {
			return
		}
	}
	t.Error("move 40,000 is not in view")
}
