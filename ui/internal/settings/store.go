package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

	"slidewise/solver"
	"slidewise/ui/internal/files"
)

// Store writes states to the file, off the caller's goroutine. A nil Store keeps nothing.
type Store struct {
	last    State
	waiting chan State // holds the latest
	quit    chan struct{}
	closed  chan struct{}
}

// Open reads the file in the user's settings folder. The state is zero if there is none.
// An error is for the user to hear of. If a write fails, failed is called once, on another goroutine.
func Open(failed func(error)) (*Store, State, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return nil, State{}, fmt.Errorf("nothing will be remembered: %w", err)
	}
	path := filepath.Join(dir, "slidewise", "settings.json")
	var state State
	data, err := os.ReadFile(path)
	damaged := false
	if err == nil {
		state, err = decode(data)
		damaged = err != nil && !errors.Is(err, errNewer)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case damaged:
		aside := unusedName(path + ".damaged")
		if moveErr := os.Rename(path, aside); moveErr != nil {
			return nil, State{}, fmt.Errorf("%s is damaged and cannot be set aside, so nothing will be remembered: %w",
				path, moveErr)
		}
		state, err = State{}, fmt.Errorf("the saved settings were damaged (%w), and are set aside as %s", err, aside)
	case err != nil:
		return nil, State{}, fmt.Errorf("%s is left as it is, and nothing will be remembered: %w", path, err)
	}
	s := &Store{last: state, waiting: make(chan State, 1), quit: make(chan struct{}), closed: make(chan struct{})}
	go s.write(path, state.Formula, failed)
	return s, state, err
}

func unusedName(path string) string {
	name := path
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d", path, n)
	}
}

func (s *Store) write(path, formula string, failed func(error)) {
	defer close(s.closed)
	told := false
	for {
		var state State
		select {
		case state = <-s.waiting:
		case <-s.quit:
			if len(s.waiting) == 0 {
				return
			}
			continue
		}
		typed := state.Formula
		if typed == formula {
			state = withStoredFormula(state, path)
		}
		data, err := encode(state)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o700)
		}
		if err == nil {
			err = files.Write(path, data)
		}
		if err == nil {
			formula = typed
		} else if !told {
			told = true
			failed(fmt.Errorf("the board and the settings cannot be remembered: %w", err))
		}
	}
}

// withStoredFormula is for a window whose formula has not changed. Another window's may have, and that is the user's
// own work. The rest of the state is that of the window which was used last.
func withStoredFormula(state State, path string) State {
	data, _ := os.ReadFile(path) // no data is refused below
	stored, err := decode(data)
	if err != nil || stored.Formula == "" {
		return state
	}
	method := state.Method
	method.Heuristic = solver.Formula(stored.Formula)
	if state.Heuristic == solver.Formula(state.Formula) && checkMethod(method) == nil {
		state.Method = method
	}
	state.Formula = stored.Formula
	return state
}

// Keep has a state written at once, if it is new. It never waits.
func (s *Store) Keep(state State) {
	if s == nil || reflect.DeepEqual(state, s.last) {
		return
	}
	select {
	case <-s.waiting:
	default:
	}
	s.last = state
	s.waiting <- state
}

// Close waits for the last write.
func (s *Store) Close() {
	if s != nil {
		close(s.quit)
		<-s.closed
	}
}
