package files_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/words"
)

func TestExportWritesATable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.CSV")
	err := files.Export(t.Context(), path, export.Table("table", slices.Values([][]string{{"a", "b"}, {"1,488", "目标"}})))
	if data, _ := os.ReadFile(path); err != nil || string(data) != "a,b\n\"1,488\",目标\n" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestACancelledExportLeavesTheFileAsItWas(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	made := 0
	rows := func(yield func([]string) bool) {
		for made < 1000 && yield([]string{"row"}) {
			made++
			if made == 10 {
				cancel()
			}
		}
	}
	board := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	// The table is cancelled midway, and the others before they begin.
	for _, c := range []struct {
		name string
		item export.Item
	}{
		{"table.csv", export.Table("table", rows)},
		{"solution.gif", solution.Item(board, []model.Move{model.Up}, words.BlankMoves)},
		{"board.svg", export.Board(board, board, "Start", model.Blank)},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := files.Write(path, []byte("before")); err != nil {
			t.Fatal(err)
		}
		err := files.Export(ctx, path, c.item)
		if data, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || string(data) != "before" {
			t.Errorf("%s: got %.20q, %v", c.name, data, err)
		}
	}
	if made != 10 {
		t.Errorf("%d rows were made, want 10", made)
	}
}
