package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func (s session) dropFile(text string) {
	path := filepath.Join(s.t.TempDir(), "week 3.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		s.t.Fatal(err)
	}
	s.opener.drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	s.settle()
}

func TestADroppedFileIsOpenedListedOrRefused(t *testing.T) {
	s := open(t)
	s.dropFile("3\n2 8 3\n1 6 4\n7 0 5\nGoal: spiral\n")
	s.expect(s.tabs.solution.headline, "5 moves")

	s.dropFile("1 2 3\n4 5 5\n7 8 0\n")
	s.reads(s.sheets.open.content, "week 3.txt, line 1: tile 5 appears twice")
	s.expect(s.tabs.solution.headline, "5 moves")

	s.dropFile("1 2 3 x\n1 x 3 2\n")
	list := shown[*widgets.List](s.sheets.open.content)[0]
	row := list.CreateItem()
	list.UpdateItem(1, row)
	test.Tap(row.(fyne.Tappable))
	if s.settle(); s.ws.Board().String() != "1 0/3 2" || s.sheets.widget != nil {
		t.Errorf("picked %v", s.ws.Board())
	}
}

func TestSaveAsksBeforeItReplacesAndItsFileOpens(t *testing.T) {
	s := open(t)
	s.ws.SetGoal(model.BlankFirst)
	saved := s.ws.Puzzle()
	s.savePuzzle()
	s.tap(s.sheets.open.content, "Save")
	s.expect(s.playback.sentence, "Saved")

	s.toolbar.examplesMenu()[2].Action()
	s.savePuzzle()
	s.tap(s.sheets.open.content, "Save")
	s.reads(s.sheets.open.content, "puzzle.txt is there already")
	s.opener.openFiles(filepath.Join(s.folder.path(), "puzzle.txt"))
	if s.settle(); s.ws.Puzzle() != saved {
		t.Errorf("got %v", s.ws.Puzzle())
	}
}

func TestPasteAndCopy(t *testing.T) {
	s := open(t)
	s.clipboard.SetContent("4\t1\t2\r\n5\t\t3\r\n")
	s.paste()
	s.settle()
	if s.copyBoard(); s.clipboard.Content() != "4 1 2 / 5 x 3" {
		t.Errorf("got %q", s.clipboard.Content())
	}
}

func TestEveryExportOfEveryTabIsWritten(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.ws.Solve()
	for tab := range workspace.Tab(len(s.tabs.tabs)) {
		s.ws.SetTab(tab)
		s.settle()
		for _, item := range s.exportMenu() {
			if strings.HasSuffix(item.Label, "…") {
				s.folder.last = t.TempDir()
				item.Action()
				s.tap(s.sheets.open.content, "Save")
				if files, _ := os.ReadDir(s.folder.last); len(files) != 1 {
					t.Errorf("%s wrote %v", item.Label, files)
				}
			}
		}
	}
}

func TestTheWindowComesBackAsItWasLeft(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3 Goal: spiral")
	s.ws.SetRule(solver.TiesRule, "oldest")
	s.ws.SetAlgorithm(solver.BFS)
	s.look.setShade(theme.Dark)
	s.frame.Resize(fyne.NewSize(1100, 700))
	s.settle()
	s.store.Close()
	s.store = nil

	again := reopen(t)
	if got := again.ws.Chosen(); again.ws.Puzzle() != s.ws.Puzzle() || got.Algorithm != solver.BFS || got.Ties != solver.Oldest ||
		again.look.theme.Shade != theme.Dark || again.frame.Canvas().Size() != fyne.NewSize(1100, 700) {
		t.Errorf("%v, %+v, %v", again.ws.Puzzle(), got, again.frame.Canvas().Size())
	}
}

func TestF1OpensHelpWhileEditing(t *testing.T) {
	for name, focus := range map[string]func(session){
		"grid": func(s session) { s.board.editByKeys() },
		"box":  func(s session) { s.board.start.takeKeys(s.frame.Canvas()) },
	} {
		s := open(t)
		focus(s)
		s.press(fyne.KeyF1)
		if s.help.frame == nil {
			t.Errorf("the %s kept the key", name)
		}
	}
}

func TestHelpShowsEveryPage(t *testing.T) {
	s := open(t)
	s.press(fyne.KeyF1)
	for i, page := range s.help.pages {
		test.Tap(s.help.buttons[i])
		if texts := shown[*widget.RichText](s.help.page); len(texts) < 3 || texts[0].String() != page.Title {
			t.Errorf("%s has %d parts", page.File, len(texts))
		}
	}
}

func TestACollectionForAnotherGoalOffersThatGoal(t *testing.T) {
	s := open(t)
	s.dropFile(strings.Repeat("1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n", 5))
	s.tap(s.sheets.open.content, "Use the goal “Blank first”")
	if !s.opener.list[4].Solvable() {
		t.Errorf("got %v", s.opener.list[4])
	}
}
