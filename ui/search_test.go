package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

func openSearch(t *testing.T) session {
	s := open(t)
	s.tap("Search")
	return s
}

func (s session) counters() (values []string) {
	for _, counter := range words.Counters() {
		values = append(values, s.after(counter.Name))
	}
	return values
}

func TestTheSearchTabCountsExpansionsAndEndsOnTheResult(t *testing.T) {
	s := open(t)
	s.tap("Details")
	result := s.counters()
	s.tap("Search")
	s.press(fyne.KeyRight, fyne.KeyRight)
	s.reads("Expansion 2 of 312")
	s.expect(s.after("Expanded"), "2")
	s.press(fyne.KeyEnd)
	if got := s.counters(); !slices.Equal(got, result) {
		t.Errorf("got %q, want %q", got, result)
	}
	s.choose(solver.BidirectionalBFS)
	s.press(fyne.KeyEnd)
	s.readsLike(`.* This one has 19\..*`)
	s.expect(s.after("BFS would expand"), "31,872")
	s.reads("1st in line") // none is next, since the search is over
	s.tap("Solution")
	s.reads("19 moves to go")
}

func TestASelectedNodeShowsItsWorking(t *testing.T) {
	s := openSearch(t)
	s.tap("Change…", "f = 9")
	s.reads("Selected node", "g = 0 moves made, h = 9 estimated to go, f = 0 + 9 = 9", "It is waiting, and will be taken next.")
	s.lacks("Cantor")
	s.tap("How does the search know that it has seen this board?")
	s.reads("2×8!")
	s.readsLike(".* add up to 92,306: .*")
	shares := shown[*views.Grid](s)[0].State().Shares
	s.expect(fmt.Sprintf("%d", shares[:9]), "[1 1 3 1 0 0 0 2 1]")
	s.press(fyne.KeyEscape)
	s.lacks("Selected node")
}

func TestHideAnswersUnsortsTheFrontier(t *testing.T) {
	s := openSearch(t)
	s.ws.Player.Seek(20)
	s.reads("18 boards, next first", "← next", "2nd in line")
	s.tap("Hide answers")
	s.reads("18 boards, unsorted")
	s.lacks("in line")
	if slices.Contains(s.texts(), "← next") {
		t.Error("the next node is marked")
	}
}

func TestUndoBringsBackThePlaceInTheSearch(t *testing.T) {
	s := openSearch(t)
	s.ws.Player.Seek(200)
	sentence := s.playback.sentence.Text()
	s.tap("Change…", "Shuffle", "Random (any solvable board)")
	s.press(fyne.KeyRight)
	s.ws.Editor.Undo()
	s.settle()
	s.reads("Expansion 200 of 312", sentence)
}

func TestAPresentationHasNoEditor(t *testing.T) {
	s := open(t)
	s.press(fyne.KeyF5)
	s.lacks("Shuffle")
	if !s.frame.FullScreen() || shown[*views.Grid](s)[0].State().Mode != views.Locked || s.look.theme.Zoom <= 1 {
		t.Errorf("presenting at zoom %g", s.look.theme.Zoom)
	}
	s.press(fyne.KeyEscape)
	s.reads("Shuffle")
	if s.frame.FullScreen() {
		t.Error("Escape did not end it")
	}
}

func TestTheFrontierListsEachNodesOwnValues(t *testing.T) {
	s := openSearch(t)
	s.enter("1 2 3/4 0 6/7 5 8")
	s.press(fyne.KeyRight)
	s.expect(s.after("f = 2"), "g 1, h 1")
	s.expect(s.after("f = 4"), "g 1, h 3")
}

func TestTheClosedListAndThePseudocodeComeOnRequest(t *testing.T) {
	s := openSearch(t)
	s.ws.Player.Seek(3)
	s.lacks("latest first")
	s.lacks("for each child")
	s.tap(words.FrontierName, words.ClosedName)
	s.tap("Pseudocode")
	s.reads("3 boards, latest first", "expansion 3", "for each child")
}

func TestTheBigBoardGivesWayToThePictureUntilItIsAskedFor(t *testing.T) {
	s := openSearch(t)
	s.lacks("Shuffle")
	wide := shown[*views.TreeView](s)[0].Size().Width
	s.tap("Change…")
	s.reads("Shuffle")
	narrow := shown[*views.TreeView](s)[0].Size().Width
	s.tap("Make the board small")
	if now := shown[*views.TreeView](s)[0].Size().Width; now != wide || narrow >= wide {
		t.Errorf("the tree is %g wide, then %g, then %g", wide, narrow, now)
	}
}

func TestNoLabelIsCutOffInASmallWindow(t *testing.T) {
	s := open(t)
	s.frame.Resize(fyne.NewSize(1024, 640))
	for _, button := range []string{"Details", "Search", "Pseudocode", "Table", "Compare", "Heuristic", "Practice"} {
		s.tap(button)
		for _, label := range shown[*widgets.Label](s) {
			for _, line := range test.WidgetRenderer(label).Objects() {
				if text := line.(*canvas.Text).Text; strings.HasSuffix(text, "…") && !strings.Contains(label.Text(), "…") {
					t.Errorf("after %s, %q ends in %q", button, label.Text(), text)
				}
			}
		}
	}
}
