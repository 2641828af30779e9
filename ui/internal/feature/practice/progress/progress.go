// Package progress keeps what a student has mastered. Only Load and Save know where it is stored.
package progress

import (
	"encoding/json"
	"errors"
	"maps"
)

// Topic is how far a student has come in one. Levels count from 1, and 0 is none.
type Topic struct {
	Passed int `json:"passed"`           // the highest level
	Missed int `json:"missed,omitempty"` // the level to bring back
}

// Progress has the topics by their letters.
type Progress map[string]Topic

// Result is how one round went.
type Result struct {
	Topic          string
	Level          int
	Passed, Missed bool // a round can be passed with a question missed
}

// With returns the progress after a round. A level that has been passed stays passed.
func (p Progress) With(r Result) Progress {
	t := p[r.Topic]
	if r.Passed {
		t.Passed = max(t.Passed, r.Level)
	}
	if r.Missed {
		t.Missed = min(r.Level-1, t.Passed) + 1 // the path never skips a level
	} else if r.Level >= t.Missed {
		t.Missed = 0
	}
	after := Progress{}
	maps.Copy(after, p)
	after[r.Topic] = t
	return after
}

const version = 1

// stored is the format, which testdata holds every later release to.
type stored struct {
	Version int      `json:"version"`
	Topics  Progress `json:"topics"`
}

func encode(p Progress) ([]byte, error) { return json.MarshalIndent(stored{version, p}, "", "  ") }

func decode(data []byte) (Progress, error) {
	var s stored
	err := json.Unmarshal(data, &s)
	switch {
	case s.Version > version:
		return nil, errors.New("a later release wrote it")
	case err != nil:
		return nil, err
	case s.Version < 1:
		return nil, errors.New("it has no version")
	}
	for _, t := range s.Topics {
		if t.Passed < 0 || t.Missed < 0 {
			return nil, errors.New("it has a level below 0")
		}
	}
	return s.Topics, nil
}
