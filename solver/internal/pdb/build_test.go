package pdb

import (
	"runtime"
	"slices"
	"testing"

	"slidewise/model"
)

// buildOn builds with that many goroutines. It also returns how often the caller's own reported progress.
func buildOn(t *testing.T, goroutines int) (words []uint64, reports int) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(goroutines))
	set, err := NewSet(Key{Size: model.Size{Rows: 4, Cols: 3}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(set.Free)
	if err := set.Build(t.Context(), func(float64) { reports++ }); err != nil {
		t.Fatal(err)
	}
	return set.Words, reports
}

func TestConcurrentBuildersGiveWhatOneGives(t *testing.T) {
	want, batches := buildOn(t, 1)
	got, callersBatches := buildOn(t, 6)
	if !slices.Equal(got, want) {
		t.Error("the tables differ")
	}
	if callersBatches == batches {
		t.Errorf("the caller took all %d batches of rows, so nothing was shared", batches)
	}
}
