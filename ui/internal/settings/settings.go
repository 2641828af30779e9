// Package settings keeps the state that the window comes back to, in one file.
package settings

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

const version = 1

var errNewer = errors.New("a newer Slidewise wrote it")

// State is what is kept.
type State struct {
	Puzzle model.Puzzle
	// Method keeps a heuristic, weight and rules even while the algorithm has no use for them.
	study.Method
	// Duplicates has each algorithm's own rule, unless that is its default. It stands in for the one in Method.Rules.
	Duplicates map[solver.Algorithm]solver.Duplicates

	Solved        bool    // by that method, and quickly enough to do so again unasked
	Width, Height float32 // of the window
	Shade         string  // "light", "dark", or empty for the system's
	Folder        string  // of the last file opened or saved
	Notation      string  // of moves: "blank", "tile", "numbers", or empty if none was chosen
	Tab           string  // the one in view, or empty for the first
	Step          int     // of that tab's playback
	Formula       string  // the user's own heuristic as it was typed, even if mistyped
	Site          string  // the address that links lead to
}

// file is the format. Every later release must read it.
type file struct {
	Version   int                    `json:"version"`
	Board     string                 `json:"board"`
	Goal      string                 `json:"goal"`
	Algorithm solver.Algorithm       `json:"algorithm"`
	Heuristic solver.Heuristic       `json:"heuristic"`
	Weight    float64                `json:"weight,omitempty"`
	Rules     map[solver.Rule]string `json:"rules,omitempty"`
	Solved    bool                   `json:"solved,omitempty"`
	Width     float32                `json:"width"`
	Height    float32                `json:"height"`
	Shade     string                 `json:"shade,omitempty"`
	Folder    string                 `json:"folder,omitempty"`
	Notation  string                 `json:"notation,omitempty"`
	Tab       string                 `json:"tab,omitempty"`
	Step      int                    `json:"step,omitempty"`
	Formula   string                 `json:"formula,omitempty"`
	Site      string                 `json:"site,omitempty"`

	Duplicates map[solver.Algorithm]solver.Duplicates `json:"duplicates,omitempty"`
	DepthLimit int                                    `json:"depth_limit,omitempty"`
	Cost       model.Cost                             `json:"cost,omitzero"`
}

func encode(s State) ([]byte, error) {
	f := file{
		Version: version, Board: s.Puzzle.Start.String(), Goal: s.Puzzle.Goal.String(), Cost: s.Puzzle.Cost,
		Algorithm: s.Algorithm, Heuristic: s.Heuristic, Weight: s.Weight, DepthLimit: s.DepthLimit,
		Rules: map[solver.Rule]string{}, Solved: s.Solved, Width: s.Width, Height: s.Height, Shade: s.Shade,
		Folder: s.Folder, Notation: s.Notation, Tab: s.Tab, Step: s.Step, Formula: s.Formula, Site: s.Site,
	}
	for _, rule := range solver.AllRules() {
		if value := s.Rules.Rule(rule); value != rule.Values()[0] {
			f.Rules[rule] = value
		}
	}
	f.setDuplicates(s.Duplicates)
	data, err := json.MarshalIndent(f, "", "  ")
	return append(data, '\n'), err
}

func decode(data []byte) (State, error) {
	var f file
	err := json.Unmarshal(data, &f) // which reads what it can of a format that has changed
	switch {
	case f.Version > version:
		return State{}, errNewer
	case err != nil:
		return State{}, err
	case f.Version != version:
		return State{}, fmt.Errorf("it has the version %d", f.Version)
	}
	s := State{Method: study.Method{Algorithm: f.Algorithm, Heuristic: f.Heuristic, Weight: f.Weight, DepthLimit: f.DepthLimit}, Solved: f.Solved,
		Width: f.Width, Height: f.Height, Shade: f.Shade, Folder: f.Folder, Notation: f.Notation, Tab: f.Tab, Step: f.Step, Formula: f.Formula, Site: f.Site}
	for _, rule := range solver.AllRules() {
		s.Rules.SetRule(rule, f.Rules[rule])
	}
	s.Rules.Duplicates, s.Puzzle.Cost = "", f.Cost
	s.Duplicates, err = f.duplicates()
	var startErr, goalErr error
	s.Puzzle.Start, startErr = notation.ParseBoard(f.Board, notation.Options{})
	s.Puzzle.Goal, goalErr = notation.ParseBoard(f.Goal, notation.Options{})
	return s, cmp.Or(err, startErr, goalErr, s.Puzzle.Check(), checkMethod(s.Method))
}

func checkMethod(m study.Method) error {
	if m.Algorithm == "" || m.Heuristic == "" {
		return errors.New("it names no search")
	}
	// They are checked apart, since a rule that refuses the heuristic is still a choice to remember.
	heuristic, rules := solver.Options{Heuristic: m.Heuristic},
		solver.Options{Weight: m.Weight, DepthLimit: m.DepthLimit, Rules: m.Rules}
	for _, algorithm := range append(solver.Algorithms(), m.Algorithm) {
		if err := cmp.Or(heuristic.For(algorithm).Check(), rules.For(algorithm).Check()); err != nil {
			return err
		}
	}
	return nil
}
