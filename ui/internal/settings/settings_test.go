package settings

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/trace/tracetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var firstFormat = must(os.ReadFile("testdata/settings-v1.json"))

// plant puts a settings file in an empty folder.
func plant(t *testing.T, data []byte) string {
	tracetest.Sandbox(t)
	path := filepath.Join(must(os.UserConfigDir()), "slidewise", "settings.json")
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, data, 0o600) != nil {
		t.Fatal("cannot plant the file")
	}
	return path
}

func open(t *testing.T) (*Store, State, error) { return Open(func(err error) { t.Error(err) }) }

func TestTheDepthLimitAndTheCostsAreKept(t *testing.T) {
	state := must(decode(firstFormat))
	state.DepthLimit, state.Puzzle.Cost = 7, model.TileCost
	if got := must(decode(must(encode(state)))); got.DepthLimit != 7 || got.Puzzle != state.Puzzle {
		t.Errorf("it came back as %v", got)
	}
}

func TestTheFirstFormatOpensWholeAndTheLatestStateIsKept(t *testing.T) {
	path := plant(t, firstFormat)
	store, state, err := open(t)
	if want := "{{4 1 2/5 0 3 1 2 3/0 5 4 unit} {bibfs linear-conflict 1.5 0 {lrud oldest  node  }} map[] true 1400 800 dark lectures   0  }"; err != nil || fmt.Sprint(state) != want {
		t.Fatalf("%v, %v", state, err)
	}
	for width := range 50 {
		changed := state
		changed.Width = float32(width)
		store.Keep(changed)
	}
	store.Keep(state)
	store.Close()
	if !bytes.Equal(must(os.ReadFile(path)), firstFormat) {
		t.Errorf("wrote %s", must(os.ReadFile(path)))
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	path := plant(t, nil)
	spoil := func(old, now string) []byte { return bytes.Replace(firstFormat, []byte(old), []byte(now), 1) }
	for i, data := range [][]byte{
		{}, firstFormat[:90], []byte("{}"), spoil("4 1 2", "4 4 2"), spoil("1 2 3/0 5 4", "1 2/3 0"), spoil("bibfs", "luck"), spoil("oldest", "odd"),
	} {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		store, state, err := open(t)
		store.Keep(must(decode(firstFormat)))
		store.Close()
		aside := strings.TrimSuffix(fmt.Sprintf("%s.damaged-%d", path, i+1), "-1")
		if !reflect.DeepEqual(state, State{}) || err == nil || !strings.HasSuffix(err.Error(), aside) || !bytes.Equal(must(os.ReadFile(aside)), data) {
			t.Errorf("%q: %v, %v", data, state, err)
		}
	}
}

func TestANewerReleasesFileIsLeftAlone(t *testing.T) {
	newer := []byte(`{"board": [1, 2], "version": 2}`)
	path := plant(t, newer)
	store, _, err := open(t)
	store.Keep(must(decode(firstFormat)))
	store.Close()
	if err == nil || !bytes.Equal(must(os.ReadFile(path)), newer) {
		t.Errorf("%v, %s", err, must(os.ReadFile(path)))
	}
}

func TestAStoredTreeSearchIsAStarsAloneUnlessAnotherAlgorithmHasItsOwn(t *testing.T) {
	stored := bytes.Replace(firstFormat, []byte(`"ties"`), []byte(`"duplicates": "parent", "ties"`), 1)
	state := must(decode(bytes.Replace(stored, []byte("bibfs"), []byte("bfs"), 1)))
	if got := fmt.Sprint(state.Duplicates, state.Rules.Duplicates); got != "map[astar:parent]" {
		t.Errorf("read %s", got)
	}
	state.Duplicates["bfs"] = "parent"
	if again := must(decode(must(encode(state)))); !reflect.DeepEqual(again, state) {
		t.Errorf("%v, want %v", again, state)
	}
}

func TestOneWindowKeepsTheFormulaThatAnotherTyped(t *testing.T) {
	path := plant(t, firstFormat)
	first, typing, _ := open(t)
	second, resizing, _ := open(t)
	typing.Formula, resizing.Width = "manhattan + 2", 900
	first.Keep(typing)
	first.Close()
	second.Keep(resizing)
	second.Close()
	if got := must(decode(must(os.ReadFile(path)))); got.Formula != typing.Formula || got.Width != 900 {
		t.Errorf("got %v", got)
	}
}
