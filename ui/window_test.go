package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/course/trace/tracetest"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// session is a window on the first example, whose workers hand back through a queue.
type session struct {
	*window
	t      testing.TB
	posted chan func()
}

func open(t testing.TB) session {
	tracetest.Sandbox(t)
	return reopen(t)
}

// reopen starts the app on the settings that are there.
func reopen(t testing.TB) session {
	posted := make(chan func(), 100)
	s := session{newWindow(test.NewTempApp(t), func(f func()) { posted <- f }), t, posted}
	t.Cleanup(func() {
		s.frame.Close()
		s.store.Close()
	})
	s.begin(nil, nil)
	s.settle()
	return s
}

func (s session) settle() {
	for !s.ws.Idle() {
		(<-s.posted)()
	}
}

// press sends keys where the driver would: to the focused widget, or else to the window.
func (s session) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		if focused := s.frame.Canvas().Focused(); focused != nil {
			focused.TypedKey(&fyne.KeyEvent{Name: key})
		} else {
			s.typedKey(&fyne.KeyEvent{Name: key})
		}
		s.settle()
	}
}

func (s session) enter(board string) {
	s.board.start.takeKeys(s.frame.Canvas())
	test.Type(s.board.start.entry, board)
	s.press(fyne.KeyReturn)
}

func (s session) expect(label interface{ Text() string }, want string) {
	s.t.Helper()
	if !strings.Contains(label.Text(), want) {
		s.t.Errorf("got %q, want %q", label.Text(), want)
	}
}

func TestExamplesAreWhatTheyClaim(t *testing.T) {
	s := open(t)
	for i, item := range s.toolbar.examplesMenu() {
		item.Action()
		s.settle()
		got := "unsolvable"
		if s.ws.Puzzle().Solvable() {
			got = words.Count(s.ws.Length(), "move")
		}
		if got != resources.Examples()[i].Note {
			t.Errorf("%s: %s", item.Label, got)
		}
	}
}

func TestEnterSolveAndStep(t *testing.T) {
	s := open(t)
	s.enter("6 4 7 8 5 x 3 2 1")
	s.expect(s.tabs.solution.headline, "Not solved yet")
	s.press(fyne.KeyRight)
	s.expect(s.board.caption, "Move 1 of 31")
	s.expect(s.playback.sentence, "Tile 7 slides down (the blank goes up). 30 moves to go.")
	s.expect(s.tabs.solution.counters[0], "6,728")
	s.ws.SetAlgorithm(solver.BidirectionalBFS)
	s.press(fyne.KeyEnd)
	s.expect(s.tabs.solution.counters[0], "10,021")
	s.expect(s.playback.sentence, "That is the goal.")
	test.Tap(s.tabs.solution.moves.copy)
	if got := fyne.CurrentApp().Clipboard().Content(); len(got) != 31 {
		t.Errorf("copied %q", got)
	}
}

func TestABadTextKeepsTheBoardAndItsResult(t *testing.T) {
	s := open(t)
	s.enter("1 2 3 4 5 5 7 8 x")
	s.expect(s.board.start.fault, "Tile 5 appears twice and 6 is missing.")
	s.expect(s.tabs.solution.headline, "19 moves")
	s.press(fyne.KeyEscape)
	if box := s.board.start; box.entry.Text != "2 3 4 / 1 5 x / 7 6 8" || box.fault.Visible() {
		t.Errorf("after Escape: %q", box.entry.Text)
	}
}

func TestAPastedGridKeepsItsRows(t *testing.T) {
	s := open(t)
	clipboard := test.NewClipboard()
	clipboard.SetContent("4 1\r\n2 5\r\n0 3\r\n")
	s.board.start.entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	if got := s.ws.Board().String(); got != "4 1/2 5/0 3" {
		t.Errorf("got %s", got)
	}
}

func TestAClickerStepsWhateverHasTheFocus(t *testing.T) {
	s := open(t)
	for i, holder := range []fyne.Focusable{s.board.grid, s.board.start.entry, s.toolbar.algorithm} {
		s.frame.Canvas().Focus(holder)
		s.press(fyne.KeyPageDown)
		if s.ws.Position() != i+1 {
			t.Errorf("%T kept PageDown", holder)
		}
	}
}

func TestAnUnsolvableBoardOffersItsFix(t *testing.T) {
	s := open(t)
	s.enter("2 8 3 1 6 4 7 x 5")
	s.expect(s.board.start.verdict, "Unsolvable")
	s.expect(s.tabs.solution.notice.text, "does reach the goal “Spiral”")
	test.Tap(s.tabs.solution.notice.buttons[0])
	s.expect(s.board.start.verdict, "✓ Solvable")
}

func TestEverythingFitsTheSmallestWindow(t *testing.T) {
	s := open(t)
	s.frame.Resize(fyne.NewSize(leastWidth, leastHeight))
	for i, algorithm := range slices.Repeat(solver.Algorithms(), 4) {
		s.ws.SetTab(workspace.Tab(i / len(solver.Algorithms())))
		s.ws.SetAlgorithm(algorithm)
		s.settle()
		for _, pane := range []fyne.CanvasObject{s.toolbar.content, s.board.content, s.tabs.content, s.playback.content} {
			if need, has := pane.MinSize(), pane.Size(); need.Width > has.Width+0.5 || need.Height > has.Height+0.5 {
				t.Errorf("%s: a pane needs %v and has %v", algorithm, need, has)
			}
		}
	}
	s.look.setShade(theme.Dark)
	if r, g, b, _ := s.frame.Canvas().Capture().At(2, 2).RGBA(); r+g+b > 0xffff {
		t.Error("the dark window is light")
	}
}
