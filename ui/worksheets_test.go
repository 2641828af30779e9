package ui

import (
	"archive/zip"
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
	s.readsLike("✓ Made 2 sheets. Each search expands .*")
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
	s.readsLike("✗ Too few boards exist.* with Versions set to 12, or .* Expansions set to 6-.*")
}

func TestARosterWithUnknownHeadingsGivesAPDFForEachStudent(t *testing.T) {
	s := open(t)
	s.tap("File", "Worksheets…")
	s.dropFile("Kuka;Numero;Posti\nAda King;007;a@x.edu\nTest Student;008;\nZoë Li;012;z@x.edu")
	s.tap("Make the sheets")
	s.reads("✗ Choose the column with the names.")
	s.tap("Name: none", "1 “Kuka”", "ID: none", "2 “Numero”")
	s.reads("Read 2 students, with names from “Kuka”, and IDs from “Numero”. Left out: Test Student (no student).")
	s.tap("Make the sheets", "Save a PDF for each…")
	path := filepath.Join(t.TempDir(), "class.zip")
	s.answer(path)
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	if len(archive.File) != 2 || archive.File[1].Name != "Zoë-Li-012.pdf" {
		t.Errorf("the archive holds %v", archive.File)
	}
}

func TestIDsUnderAnUnknownHeadingCanBeChosen(t *testing.T) {
	s := open(t)
	s.tap("File", "Worksheets…")
	s.dropFile("Name,Matric\nAda King,007")
	s.lacks("Last name")
	s.tap("ID: none", "2 “Matric”")
	s.reads("Read 1 student, with names from “Name”, and IDs from “Matric”.")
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
