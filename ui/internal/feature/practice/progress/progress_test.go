package progress

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"slidewise/ui/internal/trace/tracetest"
)

// storedAs puts a file in place, and returns its path.
func storedAs(t *testing.T, text string) string {
	tracetest.Sandbox(t)
	path, err := location()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		err = os.WriteFile(path, []byte(text), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheFirstFormatOpensWhole(t *testing.T) {
	fixture, _ := os.ReadFile("testdata/practice-1.json")
	storedAs(t, string(fixture))
	if got, err := Load(); !maps.Equal(got, Progress{"A": {Passed: 1, Missed: 2}, "S": {Passed: 3}}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestWindowsThatSaveAtOnceLoseNothing(t *testing.T) {
	tracetest.Sandbox(t)
	var windows sync.WaitGroup
	for _, topic := range "ABCDEFGH" {
		windows.Go(func() {
			if _, err := Save(Result{Topic: string(topic), Level: 2, Passed: true}); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	if got, err := Load(); len(got) != 8 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAFileThatCannotBeReadIsNamedAndLeftAlone(t *testing.T) {
	for _, text := range []string{`{"version": 2}`, `{"version": 1, "top`, `{}`,
		`{"version": 1, "topics": {"A": {"passed": -4}}}`} {
		path := storedAs(t, text)
		_, err := Save(Result{Topic: "A", Level: 1, Passed: true})
		if after, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), path) || string(after) != text {
			t.Errorf("%s became %s, with %v", text, after, err)
		}
	}
}

func TestAMissAheadOfThePathIsMadeGoodAtTheLevelThatIsDue(t *testing.T) {
	p := Progress{}.With(Result{"A", 3, false, true}).With(Result{"A", 1, true, false})
	if p["A"] != (Topic{Passed: 1}) {
		t.Errorf("got %v", p)
	}
}

func TestAMissStaysUntilItsLevelIsCleanAndAPassStaysForGood(t *testing.T) {
	var p Progress
	for _, step := range []struct {
		Result
		want Topic
	}{
		{Result{"A", 2, true, true}, Topic{2, 2}}, {Result{"A", 1, true, false}, Topic{2, 2}},
		{Result{"A", 2, true, false}, Topic{2, 0}}, {Result{"A", 1, false, true}, Topic{2, 1}},
	} {
		if p = p.With(step.Result); p["A"] != step.want {
			t.Errorf("after %v: %v", step.Result, p)
		}
	}
}
