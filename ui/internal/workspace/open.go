package workspace

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
)

// reading is what a text's boards need from the puzzle in front of the user: the size, if they do not show theirs, and the goal, if they bring none.
type reading struct {
	current model.Puzzle
	named   model.Goal // the goal on other sizes
}

func (w *Workspace) reading() reading {
	named, _ := w.StandardGoal()
	return reading{w.puzzle, named}
}

func (r reading) read(text io.ReadSeeker) ([]model.Puzzle, error) {
	document, err := notation.Read(text, notation.Options{})
	if errors.Is(err, notation.ErrShape) {
		if _, seekErr := text.Seek(0, io.SeekStart); seekErr == nil {
			if fitted, fitErr := notation.Read(text, notation.Options{Size: r.current.Goal.Size()}); fitErr == nil {
				document, err = fitted, nil
			}
		}
	}
	if err != nil {
		return nil, err
	}
	if document.Goal != "" {
		return document.Puzzles("")
	}
	puzzles, err := document.Puzzles(string(r.named))
	for i, puzzle := range puzzles {
		if puzzle.Goal.Size() == r.current.Goal.Size() {
			puzzles[i].Goal = r.current.Goal
		}
	}
	return puzzles, err
}

// Type reads a short text at once. One puzzle replaces the current one, unsolved; several are only returned.
func (w *Workspace) Type(text string) ([]model.Puzzle, error) {
	puzzles, err := w.reading().read(strings.NewReader(text))
	if located, ok := errors.AsType[*notation.Error](err); ok && !strings.Contains(text, "\n") {
		return nil, located.Err // there is only one line to look at
	}
	if len(puzzles) == 1 {
		w.edit(puzzles[0], OfStart)
	}
	return puzzles, err
}

// ReadText reads the puzzles of a text of any length, and changes nothing.
func (w *Workspace) ReadText(into *Task[[]model.Puzzle], text string) {
	r := w.reading()
	into.Start(w, func(context.Context, func([]model.Puzzle)) ([]model.Puzzle, error) {
		return r.read(strings.NewReader(text))
	}, nil)
}

// ReadFiles reads the puzzles of some files, and changes nothing.
func (w *Workspace) ReadFiles(into *Task[[]model.Puzzle], paths []string) {
	r := w.reading()
	into.Start(w, func(context.Context, func([]model.Puzzle)) (all []model.Puzzle, _ error) {
		for _, path := range paths {
			puzzles, err := r.readFile(path)
			if err != nil {
				return nil, err
			}
			all = append(all, puzzles...)
		}
		return all, nil
	}, nil)
}

func (r reading) readFile(path string) ([]model.Puzzle, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	puzzles, err := r.read(file)
	if err != nil {
		return nil, fmt.Errorf("in %s, %w", filepath.Base(path), err)
	}
	return puzzles, nil
}
