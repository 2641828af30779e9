package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace/editor"
)

func TestADroppedFileIsOpenedListedOrRefused(t *testing.T) {
	s := open(t)
	s.dropFile("3\n2 8 3\n1 6 4\n7 0 5\nGoal: spiral\n")
	s.reads("5 moves")

	s.dropFile("1 2 3\n4 5 5\n7 8 0\n")
	s.reads("In week 3.txt, line 1: tile 5 appears twice and 6 is missing. The board is unchanged.")
	s.tap("OK")
	s.reads("5 moves")

	s.dropFile("1 2 3 x\n1 x 3 2\nx 1 3 2\n")
	s.tap("1 x / 3 2")
	s.expect(s.ws.Board().String(), "1 0/3 2")
}

func TestAStartAndItsGoalOpenFromTwoFiles(t *testing.T) {
	s, folder := open(t), t.TempDir()
	var paths []string
	for name, text := range map[string]string{"start.txt": "2 8 3\n1 6 4\n7 0 5\n", "goal.txt": "1 2 3\n8 0 4\n7 6 5\n"} {
		paths = append(paths, filepath.Join(folder, name))
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s.sheets.OpenFiles(paths...)
	s.settle()
	s.reads("5 moves")
	s.expect(s.ws.Puzzle().Goal.String(), "1 2 3/8 0 4/7 6 5")

	s.dropFile("start,goal\n1 2/0 3,1 2/3 0\n1 0/3 2,0 1/3 2\n")
	s.tap("1 x / 3 2")
	s.expect(s.ws.Puzzle().Goal.String(), "0 1/3 2")
}

func TestACollectionForAnotherGoalOffersThatGoal(t *testing.T) {
	s := open(t)
	s.dropFile(strings.Repeat("1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n", 5))
	s.tap("Use the goal “Blank, then 1–15”")
	s.lacks("unsolvable")
}

func TestSaveAsksBeforeItReplacesAndItsFileOpens(t *testing.T) {
	s := open(t)
	s.tap("Goal: 1–8 in order", "Blank, then 1–8")
	saved := s.ws.Puzzle()
	s.savePuzzle()
	s.tap("Save")
	path := filepath.Join(s.sheets.Folder, "puzzle.txt")
	s.reads("✓ Saved " + path)

	s.ws.Load(editor.Examples()[2].Puzzle)
	s.savePuzzle()
	s.tap("Save")
	s.reads("puzzle.txt is there already.", "Replace")
	s.sheets.OpenFiles(path)
	s.settle()
	if s.ws.Puzzle() != saved {
		t.Errorf("got %v", s.ws.Puzzle())
	}
}

func TestASaveCanBeStopped(t *testing.T) {
	s := open(t)
	s.sheets.Folder = t.TempDir()
	s.enter(tracetest.Hardest[0])
	s.choose(solver.BFS)
	s.tap("Search")
	s.export("The trace as CSV…")
	s.click("Save")
	s.tap("Stop")
	s.reads("Stopped. Nothing was written.")
	if files, _ := os.ReadDir(s.sheets.Folder); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestAFailedSaveIsToldAfterItsSheetHasClosed(t *testing.T) {
	s := open(t)
	s.savePuzzle()
	shown[*widgets.Field](s)[0].SetText(filepath.Join(t.TempDir(), "no such folder", "a.txt"))
	s.click("Save")
	s.tap("Close")
	s.reads("Cannot save a.txt")
}

func TestPasteAndCopy(t *testing.T) {
	s := open(t)
	s.clipboard.SetContent("4\t1\t2\r\n5\t\t3\r\n")
	s.paste()
	s.settle()
	s.copyBoard()
	s.expect(s.clipboard.Content(), "4 1 2 / 5 x 3")
}

func TestEveryExportOfEveryTabIsWritten(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.ws.Solve()
	for tab := range s.tabs.tabs {
		s.tabs.open(tab)
		s.settle()
		for _, item := range s.exportMenu() {
			if strings.HasSuffix(item.Label, "…") {
				s.sheets.Folder = t.TempDir()
				item.Action()
				s.tap("Save")
				if files, _ := os.ReadDir(s.sheets.Folder); len(files) != 1 {
					t.Errorf("%s wrote %v", item.Label, files)
				}
			}
		}
	}
}

func TestTheWindowComesBackAsItWasLeft(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3 Goal: spiral")
	s.ws.Choose(func(o *solver.Options) { o.Algorithm, o.Ties = solver.BFS, solver.Oldest })
	s.look.setShade(theme.Dark)
	s.frame.Resize(fyne.NewSize(1100, 700))
	s.settle()
	s.store.Close()
	s.store = nil

	again := reopen(t, solver.DefaultMaxMemory)
	if got := again.ws.Chosen(); again.ws.Puzzle() != s.ws.Puzzle() || got.Algorithm != solver.BFS || got.Ties != solver.Oldest ||
		again.look.theme.Shade != theme.Dark || again.frame.Canvas().Size() != fyne.NewSize(1100, 700) {
		t.Errorf("%v, %+v, %v", again.ws.Puzzle(), got, again.frame.Canvas().Size())
	}
}

func TestF1OpensHelpWhileEditing(t *testing.T) {
	for name, focus := range map[string]func(session){
		"grid": func(s session) { s.board.FocusGrid() },
		"box":  func(s session) { s.board.Enter("") },
	} {
		s := open(t)
		focus(s)
		s.press(fyne.KeyF1)
		windows := fyne.CurrentApp().Driver().AllWindows()
		if windows[len(windows)-1].Title() != "Slidewise help" {
			t.Errorf("the %s kept the key", name)
		}
	}
}
