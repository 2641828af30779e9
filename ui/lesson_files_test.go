package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/widgets"
)

func draftPath() string {
	folder, _ := os.UserConfigDir()
	return filepath.Join(folder, "slidewise", "lesson.toml")
}

func (s session) keepsScenes(want ...string) {
	s.t.Helper()
	kept, err := lesson.ReadFile(draftPath())
	var titles []string
	for _, scene := range kept.Scenes {
		titles = append(titles, scene.Title)
	}
	if err != nil {
		s.t.Error(err)
	}
	s.expect(strings.Join(titles, "; "), strings.Join(want, "; "))
}

func TestTwoWindowsShareOneLesson(t *testing.T) {
	first := open(t)
	second := reopen(t, solver.DefaultMaxMemory)
	second.choose(solver.BFS)
	first.control(fyne.KeyD)
	second.control(fyne.KeyD)
	second.readsLike("✓ Added as scene 2.*")

	first.lessons.Edit()
	first.settle()
	first.expect(first.after("2"), "BFS")
	second.control(fyne.KeyD)
	shown[*widgets.Field](first)[1].SetText("Renamed")
	first.settle()
	first.keepsScenes("Renamed", "BFS", "BFS")
}

func TestAFailedWriteIsToldAndTriedAgain(t *testing.T) {
	s := open(t)
	if err := os.MkdirAll(draftPath(), 0o700); err != nil {
		t.Fatal(err)
	}
	s.control(fyne.KeyD)
	s.readsLike("Your lesson is not being kept.*")
	s.tap("OK")
	s.choose(solver.BFS)
	s.control(fyne.KeyD)
	s.readsLike("✗ Added, but not kept.*")
	if err := os.Remove(draftPath()); err != nil {
		t.Fatal(err)
	}
	s.control(fyne.KeyD)
	s.keepsScenes("A* with Manhattan", "BFS", "BFS")
}

func TestAChangeJustBeforeQuittingIsKept(t *testing.T) {
	s := open(t)
	s.lessons.Add()
	s.lessons.Add() // while the first is being written
	s.lessons.Close()
	s.keepsScenes("A* with Manhattan", "A* with Manhattan")
	s.settle()
}

func TestALessonIsSavedToItsOwnFileAndThenReplacedUnasked(t *testing.T) {
	const text = "# Mine\nslidewise-lesson = 1\nroom = 12\n\n[[scene]] # first\nstart = '1 2/x 3'\n"
	path := filepath.Join(t.TempDir(), "week 3.1.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	s := open(t)
	s.sheets.OpenFiles(path)
	s.settle()
	s.reads("✗ Not understood, but kept in the file: “room”.")
	s.sheets.Close()
	s.control(fyne.KeyD)

	s = reopen(t, solver.DefaultMaxMemory)
	s.sheets.Folder = t.TempDir()
	s.tap("View", "Lesson…", "Start from", "Nothing")
	s.readsLike(".*changes that are not in week 3.1.toml.*")
	s.tap("Keep it", "Save…", "Save", "Replace")
	if saved, err := os.ReadFile(path); err != nil || !strings.HasPrefix(string(saved), text+"\n[[scene]]") {
		t.Errorf("%s, %v", saved, err)
	}

	s = reopen(t, solver.DefaultMaxMemory)
	s.tap("View", "Lesson…", "Start from", "Nothing")
	s.readsLike("There are no scenes yet.*")
}

func TestSavingAsksBeforeItStripsWhatWasWrittenInTheFileMeanwhile(t *testing.T) {
	s := twoScenes(t)
	s.sheets.Folder = t.TempDir()
	for text, want := range map[string]string{
		"slidewise-lesson = 1":            "lesson.toml is there already.",
		"slidewise-lesson = 1 # Tuesday":  "lesson.toml is there already. Some of its comments or keys would be lost.",
		"slidewise-lesson = 1\nroom = 12": "lesson.toml is there already. Some of its comments or keys would be lost.",
	} {
		if err := os.WriteFile(filepath.Join(s.sheets.Folder, "lesson.toml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		s.tap("View", "Lesson…", "Save…", "Save")
		s.reads(want)
		s.sheets.Close()
	}
}
