package ui

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// Fyne's test canvas hides the TypedShortcut that a real one has. These three bring it back.
type (
	shortcutApp    struct{ fyne.App }
	shortcutDriver struct{ fyne.Driver }
	shortcutCanvas struct {
		fyne.Canvas
		fyne.Shortcutable
	}
)

func (a shortcutApp) Driver() fyne.Driver { return shortcutDriver{a.App.Driver()} }

func (d shortcutDriver) CanvasForObject(object fyne.CanvasObject) fyne.Canvas {
	c := d.Driver.CanvasForObject(object)
	return shortcutCanvas{c, takerOfShortcuts(c)}
}

func takerOfShortcuts(c fyne.Canvas) fyne.Shortcutable {
	return reflect.ValueOf(c).Elem().FieldByName("WindowlessCanvas").Interface().(fyne.Shortcutable)
}

// shortcut sends one where the driver would.
func (s session) shortcut(shortcut fyne.Shortcut) {
	taker, ok := s.frame.Canvas().Focused().(fyne.Shortcutable)
	if !ok {
		taker = takerOfShortcuts(s.frame.Canvas())
	}
	app := fyne.CurrentApp()
	fyne.SetCurrentApp(shortcutApp{app})
	taker.TypedShortcut(shortcut)
	fyne.SetCurrentApp(app)
	s.settle()
}

func (s session) control(key fyne.KeyName) {
	s.shortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault})
}

func (s session) typeText(text string) { test.Type(s.frame.Canvas().Focused(), text) }

func TestPlaybackKeysLeaveSheetsOpen(t *testing.T) {
	s := open(t)
	for name, show := range map[string]func(){
		"Open":   s.sheets.Browse,
		"tables": func() { s.sheets.BuildTables(func() {}) },
		"list":   func() { s.dropFile("1230\n1203\n1032\n") },
		"Rules":  s.sheets.Rules,
	} {
		show()
		s.press(fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyEnd, fyne.KeyHome, fyne.KeyPageDown)
		if !s.sheets.IsOpen() || s.ws.Player.Position() != 0 {
			t.Errorf("%s closed, or the playback moved", name)
		}
	}
}

func TestAFileIsOpenedByKeyboard(t *testing.T) {
	s := open(t)
	s.sheets.Folder = t.TempDir()
	week := filepath.Join(s.sheets.Folder, "week 3")
	if err := os.Mkdir(week, 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(week, "boards.txt"), []byte("1230\n1203\n647850321\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.control(fyne.KeyO)
	s.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyEnd, fyne.KeyReturn)
	s.reads("31 moves")
}

func TestAFolderIsChosenWithoutLosingTheName(t *testing.T) {
	s := open(t)
	s.savePuzzle()
	s.typeText("mine")
	s.tap("Change…")
	folder := t.TempDir()
	s.answer(folder)
	s.tap("Use this folder", "Save")
	s.reads("✓ Saved " + filepath.Join(folder, "mine.txt"))
}

func TestRowsAndNodesAreReachedByKeyboard(t *testing.T) {
	s := openSearch(t)
	s.press(fyne.KeyRight)
	s.frame.Canvas().Focus(shown[*widgets.List](s)[0])
	s.press(fyne.KeyDown, fyne.KeyReturn)
	if s.shown.Search.Selected() != s.shown.Search.Frame().Frontier[1] {
		t.Errorf("node %d is selected", s.shown.Search.Selected())
	}
	s.control(fyne.Key3)
	s.frame.Canvas().Focus(shown[*widgets.Table](s)[0])
	s.press(fyne.KeyHome, fyne.KeyReturn)
	if s.ws.Page() != workspace.HomePage || s.ws.Outcome().Algorithm != solver.BidirectionalBFS || s.frame.Canvas().Focused() != nil {
		t.Errorf("opened %s", s.ws.Outcome().Algorithm)
	}
}

func TestLookingAtAHeuristicLeavesABlindSearchsChoiceAlone(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.choose(solver.BidirectionalBFS)
	s.tap("Heuristic", "Misplaced tiles")
	s.reads("Misplaced tiles: h = 5")
	s.expect(string(s.ws.Chosen().Heuristic), "manhattan")
}

func TestAMethodForAnotherSizeIsLeftOutAndCanBeRemoved(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	panes.ChooseHeuristic(s.ws, s.sheets, solver.PDB)
	s.tap("Compare", "Methods…", "Add")
	s.reads("A* (Pattern database)")
	s.tap("Close")
	s.ws.Editor.Resize(model.Size{Rows: 5, Cols: 5})
	s.settle()
	s.lacks("Pattern")
	s.tap("Methods…")
	s.reads("A* (Pattern database), left out on 5×5")
	buttons := shown[*widgets.Button](s)
	test.Tap(buttons[len(buttons)-1])
	s.lacks("Pattern")
	s.reads("Methods to compare")
}

func TestAHiddenSolutionCannotBePlayedOrReadElsewhere(t *testing.T) {
	s := open(t)
	s.control(fyne.KeyH)
	s.press(fyne.KeyRight, fyne.KeyEnd, fyne.KeySpace)
	s.expect(s.ws.Board().String(), s.ws.Puzzle().Start.String())
	s.tap("A* with Manhattan", "Heuristic and counting rules…")
	s.lacks("312")
	s.tap("Close", "Examples")
	s.lacks("19")
}
