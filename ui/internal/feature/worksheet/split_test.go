package worksheet

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/export"
)

func TestEachSheetGetsASafeFileOfItsOwn(t *testing.T) {
	names := []string{"Zoë Li", "zoë li", "Zoë Li 2", "../A/B: C", "nul", "???", strings.Repeat("é", 99)}
	want := []string{
		"Zoë-Li.pdf", "zoë-li-2.pdf", "Zoë-Li-2-2.pdf", "A-B-C.pdf", "nul-2.pdf", "Sheet-6.pdf",
		strings.Repeat("é", 60) + ".pdf", "Sheet-8.pdf",
	}
	request, folder := requestFor(8, 1), filepath.Join(t.TempDir(), "new")
	request.Course = "AI 101"
	if err := newSet(t, request, names...).Split(t.Context(), A4, folder); err != nil {
		t.Fatal(err)
	}
	entries, _ := os.ReadDir(folder)
	isUnwanted := func(e os.DirEntry) bool { return !slices.Contains(want, e.Name()) }
	if len(entries) != len(want) || slices.ContainsFunc(entries, isUnwanted) {
		t.Errorf("the files are %v", entries)
	}
	pdf, _ := os.ReadFile(filepath.Join(folder, "nul-2.pdf"))
	if !strings.Contains(strings.ReplaceAll(string(pdf), "\x00", ""), "Worksheet for nul: AI 101, A* with Manhattan") {
		t.Error("the PDF has no title")
	}
}

func TestSplitReplacesEarlierSheetsButNoOtherFile(t *testing.T) {
	folder := t.TempDir()
	for range 2 {
		if err := newSet(t, requestFor(1, 1), "Ada").Split(t.Context(), A4, folder); err != nil {
			t.Fatal(err)
		}
	}
	essay := filepath.Join(folder, "Bo.pdf")
	if err := os.WriteFile(essay, []byte("%PDF essay"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := newSet(t, requestFor(2, 1), "Cy", "Bo").Split(t.Context(), A4, folder)
	entries, _ := os.ReadDir(folder)
	if now, _ := os.ReadFile(essay); err == nil || string(now) != "%PDF essay" || len(entries) != 2 {
		t.Errorf("%v, with %v", err, entries)
	}
}

// savedPDF is a file, for drawtest to read.
type savedPDF string

func (path savedPDF) Encode(context.Context, export.Format) ([]byte, error) {
	return os.ReadFile(string(path))
}

func TestEachFileHoldsItsOwnStudentsSheetAlone(t *testing.T) {
	folder, set := t.TempDir(), newSet(t, requestFor(2, 1), "Ada", "Bo")
	if err := set.Split(t.Context(), A4, folder); err != nil {
		t.Fatal(err)
	}
	for i, want := range drawtest.ReadPDF(t, set.Handout(A4)) {
		name := set.Sheets[i].Name
		got := drawtest.ReadPDF(t, savedPDF(filepath.Join(folder, name+".pdf")))
		if len(got) != 1 || got[0].Text() != want.Text() {
			t.Errorf("the file of %s has %d pages, and begins %s", name, len(got), got[0].Text())
		}
	}
}
