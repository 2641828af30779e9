package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"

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
			return nil, State{}, fmt.Errorf("%s is damaged and cannot be set aside, so nothing will be remembered: %w", path, moveErr)
		}
		state, err = State{}, fmt.Errorf("the saved settings were damaged (%w), and are set aside as %s", err, aside)
	case err != nil:
		return nil, State{}, fmt.Errorf("%s is left as it is, and nothing will be remembered: %w", path, err)
	}
	s := &Store{last: state, waiting: make(chan State, 1), quit: make(chan struct{}), closed: make(chan struct{})}
	go s.write(path, failed)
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

func (s *Store) write(path string, failed func(error)) {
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
		data, err := encode(state)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o700)
		}
		if err == nil {
			err = files.Write(path, data)
		}
		if err != nil && !told {
			told = true
			failed(fmt.Errorf("the board and the settings cannot be remembered: %w", err))
		}
	}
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
