package ui

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"slidewise/solver"
)

func TestTheWorksheetsFormComesBackUntilBothFilesAreSaved(t *testing.T) {
	s := open(t)
	s.choose(solver.AStar)
	s.tap("File", "Worksheets…")
	s.answer("2")
	s.reads("✓ Made 2 sheets and the key.")
	s.tap("Letter")
	for _, button := range []string{"Save the sheets…", "Save the key…"} {
		path := filepath.Join(t.TempDir(), "class.pdf")
		s.tap(button)
		s.answer(path)
		if pdf, err := os.ReadFile(path); !bytes.Contains(pdf, []byte("/MediaBox [0 0 612.00 792.00]")) {
			t.Errorf("%s gave no PDF on Letter paper: %v", button, err)
		}
	}
	s.answer("00") // after the 2
	s.readsLike("✗ Too few boards exist.*")
}

func TestTheKeyCannotBeSavedOverTheSheets(t *testing.T) {
	s := open(t)
	s.tap("File", "Worksheets…")
	s.answer("2")
	path := filepath.Join(t.TempDir(), "class.pdf")
	for _, button := range []string{"Save the sheets…", "Save the key…"} {
		s.tap(button)
		s.answer(path)
	}
	s.reads("✗ That file holds the sheets, so choose another name.")
}
