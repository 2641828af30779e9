package ui

import (
	"os"
	"path/filepath"
	"testing"

	"slidewise/ui/internal/draw/export"
)

func TestAnExportCannotReplaceAFileThatWasOpened(t *testing.T) {
	s := open(t)
	path := filepath.Join(t.TempDir(), "in.txt")
	if err := os.WriteFile(path, []byte("1 2/x 3"), 0o600); err != nil {
		t.Fatal(err)
	}
	s.sheets.OpenFiles(path)
	s.settle()
	s.sheets.Save("Export", export.Lines("tiles", "3"))
	s.answer(path)
	s.reads("✗ You opened in.txt here, and this would replace it, so choose another name.")
}
