package ui

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"slidewise/ui/internal/widgets"
)

// focusedField fails unless a text box has the focus.
func (s session) focusedField() *widgets.Field {
	s.t.Helper()
	field, ok := fyne.CurrentApp().Driver().CanvasForObject(shown[*widgets.Field](s)[0]).Focused().(*widgets.Field)
	if !ok {
		s.t.Fatal("no text box has the focus")
	}
	return field
}

func TestAVerdictGoesWhenTheWorkChanges(t *testing.T) {
	for section, work := range map[string]string{"My counts": "2", "My trace": "123405786 123456708", "My moves": "U"} {
		s := open(t)
		s.tap("File", "Check my work…", section)
		s.answer(work)
		s.reads("✗ Wrong")
		test.Type(s.focusedField(), "5")
		s.settle()
		s.lacks("Wrong")
	}
}

func TestATraceIsShownOnItsOwnLines(t *testing.T) {
	s := open(t)
	s.tap("File", "Check my work…", "My trace")
	fyne.CurrentApp().Clipboard().SetContent("123405786\r\n123456708")
	s.focusedField().TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
	s.answer("")
	s.expect(s.focusedField().Text, "123405786\n123456708\n")
	s.reads("✗ Wrong")
}

func TestChoosingMyOwnHeuristicFocusesItsFormula(t *testing.T) {
	s := open(t)
	s.tap("Heuristic", "My own…")
	s.expect(s.focusedField().Text, s.ws.Formula())
}

func TestEnterSavesTheWorksheetsAndThenTheirKey(t *testing.T) {
	s := open(t)
	s.tap("File", "Worksheets…")
	s.focusedField().SetText("2")
	s.tap("Make the sheets")
	for _, title := range []string{"Save the sheets", "Save the key"} {
		s.answer("")
		s.reads(title)
		s.answer(filepath.Join(t.TempDir(), "class.pdf"))
	}
}

func TestALessonReplacesItsOwnFileUnaskedUnlessThatHasChanged(t *testing.T) {
	s := twoScenes(t)
	s.sheets.Folder = t.TempDir()
	s.tap("View", "Lesson…", "Save…", "Save", "Save…", "Save")
	s.reads("Give the lesson")
	path := filepath.Join(s.sheets.Folder, "lesson.toml")
	if err := os.WriteFile(path, []byte("slidewise-lesson = 1"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.tap("Save…", "Save")
	s.reads("lesson.toml is there already.")
}
