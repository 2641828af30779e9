package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/editor"
)

func TestExamplesAreWhatTheyClaim(t *testing.T) {
	s := open(t)
	for i, example := range editor.Examples() {
		s.ws.Load(example.Puzzle)
		s.settle()
		got := "unsolvable"
		if s.ws.Puzzle().Solvable() {
			got = words.Count(s.ws.Player.Length(), "move")
		}
		s.expect(got, resources.Examples()[i].Note)
	}
}

func TestEnterSolveAndStep(t *testing.T) {
	s := open(t)
	s.enter("6 4 7 8 5 x 3 2 1")
	s.reads("31 moves", "the fewest possible", "A* expands 33% fewer boards than Bidirectional BFS.", "6,728", "10,021")
	s.press(fyne.KeyRight)
	s.reads("Move 1 of 31", "Tile 7 slides down")
	s.expect(s.expanded(), "6,728")
	s.tap("Bidirectional BFS")
	s.reads("Move 1 of 31", "6,728")
	s.press(fyne.KeyEnd)
	s.expect(s.expanded(), "10,021")
	s.reads("Move 31 of 31")
	s.tap("Details", "Copy")
	if got := s.clipboard.Content(); len(got) != 31 {
		t.Errorf("copied %q", got)
	}
}

func TestAClickerStepsWhateverHasTheFocus(t *testing.T) {
	s := open(t)
	for i, holder := range []fyne.Focusable{shown[*views.Grid](s)[0], s.header.file} {
		s.frame.Canvas().Focus(holder)
		s.press(fyne.KeyPageDown)
		if s.ws.Player.Position() != i+1 {
			t.Errorf("%T kept PageDown", holder)
		}
	}
}

func TestAnUnsolvableBoardOffersItsFix(t *testing.T) {
	s := open(t)
	s.enter("2 8 3 1 6 4 7 x 5")
	s.reads("This board cannot reach it.", "Use the goal “1–8 in a spiral”")
	s.tap("Swap 7 and 5 in the start")
	s.reads("This board can reach it.")
	s.expect(s.ws.Board().String(), "2 8 3/1 6 4/5 0 7")
}

func TestEverythingFitsTheSmallestWindow(t *testing.T) {
	s := open(t)
	s.enter("1 2 3 7 x 8 5 6 4")
	s.frame.Resize(fyne.NewSize(leastWidth, leastHeight))
	for tab := range s.tabs.tabs {
		s.tabs.open(tab)
		for _, algorithm := range solver.Algorithms() {
			s.choose(algorithm)
			for _, pane := range []fyne.CanvasObject{s.column, s.card, s.controls} {
				if !pane.Visible() {
					continue
				}
				if need, has := pane.MinSize(), pane.Size(); need.Width > has.Width+0.5 || need.Height > has.Height+0.5 {
					t.Errorf("%s: a pane needs %v and has %v", algorithm, need, has)
				}
			}
		}
	}
}

func TestTheDarkWindowIsDark(t *testing.T) {
	s := open(t)
	s.look.setShade(theme.Dark)
	if r, g, b, _ := s.frame.Canvas().Capture().At(2, 2).RGBA(); r+g+b > 0xffff {
		t.Error("it is light")
	}
}
