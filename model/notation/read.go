// Package notation turns text into boards and moves, and back.
//
// One reader takes boards as people, programs and spreadsheets write them: as "2 3 4 1 5 x 7 6 8" or "234/150/768",
// or as lists and grids inside code, markup or prose. The manual's page on boards has the rules.
// Other text is refused, with its line and the cause. Time and memory grow in step with the input.
//
// A board holds each tile once, so the right reading of a text is the one that makes whole boards of its numbers.
// A text is read in four steps:
//
//  1. The scanner (scanner.go) takes the markup and the comment off each line, and cuts the rest into runs (runs.go).
//     A run is some cells that stand together: a row, a whole board, or the 3 of "Week 3".
//  2. The reader (reader.go) takes the largest board that starts at each run (boards.go, grid.go).
//  3. A run that starts no board is a stray (strays.go). It is skipped if it is plainly wrapping and could be no part
//     of a board beside it. Otherwise the text is refused.
//  4. The words between the boards are their labels (labels.go). Only a label makes a board the goal (goals.go).
//
// If the text is refused, it is tried again with other names for its tiles, such as letters (spellings.go).
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slidewise/model"
)

const maxInputBytes = 64 << 20

// ErrShape is wrapped by the error for one row of tiles that does not make a square. Options.Size settles it.
var ErrShape = errors.New("the shape is unclear")

// Options guide the reader.
type Options struct {
	Size  model.Size // of every board, unless zero
	Pairs bool       // the boards are start, goal, start, goal
	Trace bool       // the text is a search's log, so unclear words about the goal make no board the goal
}

// Error is a fault at a line of the input.
type Error struct {
	Line int // counted from 1
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// OnlyGoalError refuses a text that has a goal and nothing to start from. As a goal, that text is fine.
type OnlyGoalError struct{ Goal string }

func (OnlyGoalError) Error() string { return "no board found to start from: the text has only a goal" }

// Read takes every board from up to 64 MiB of UTF-8, or of UTF-16 with a byte-order mark.
func Read(r io.Reader, options Options) (Document, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxInputBytes+1))
	if err != nil {
		return Document{}, err
	} else if len(data) > maxInputBytes {
		return Document{}, fmt.Errorf("the input is larger than %d MiB", maxInputBytes>>20)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil {
		return Document{}, err
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	document, err := readInAnySpelling(text, options)
	if err == nil {
		document.Cost, document.GivesCost, err = costOf(text)
	}
	if err != nil {
		return Document{}, err
	} else if len(document.Boards) == 0 {
		return Document{}, OnlyGoalError{document.Goal}
	}
	return document, nil
}

// ReadFiles reads each file with read, and returns those that hold starts. One of several files is the goal of the
// others if its name calls it so, as goal.txt does, or if it holds only a goal.
func ReadFiles(paths []string, read func(path string) (Document, error)) ([]Document, error) {
	const differ = "%s and %s give different goals: take one at a time"
	var starts []Document
	var goal, goalPath string
	for _, path := range paths {
		document, err := read(path)
		document.Path = path
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		only, holdsOnlyGoal := errors.AsType[OnlyGoalError](err)
		switch {
		case holdsOnlyGoal && len(paths) > 1:
		case err != nil:
			return nil, err
		case len(paths) == 1 || document.GivesGoal() || roleOf(name) != goalRole && !mentionsGoal(name):
			starts = append(starts, document)
			continue
		case len(document.Boards) > 1:
			return nil, fmt.Errorf("%s is named as the goal, but holds %d boards", path, len(document.Boards))
		default:
			only.Goal = document.Boards[0].String()
		}
		if goal != "" && goal != only.Goal {
			return nil, fmt.Errorf(differ, goalPath, path)
		}
		goal, goalPath = only.Goal, path
	}
	if len(starts) == 0 {
		return nil, OnlyGoalError{goal}
	}
	for i, start := range starts {
		if goal != "" && start.GivesGoal() && start.Goal != goal {
			return nil, fmt.Errorf(differ, start.Path, goalPath)
		}
		starts[i].Goal = cmp.Or(goal, start.Goal)
	}
	return starts, nil
}
