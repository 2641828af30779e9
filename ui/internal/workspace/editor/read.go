package editor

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

// Reader reads puzzles in the light of the user's goal, which gives boards their size if they
// do not show it, and their goal if they bring none. Their cost is likewise the user's. Any goroutine may use it.
type Reader struct {
	goal model.Board
	cost model.Cost
}

// NewReader returns a reader for a goal, where every move costs 1.
func NewReader(goal model.Board) Reader { return Reader{goal: goal} }

// WithGoal returns the same reader for another goal.
func (r Reader) WithGoal(goal model.Board) Reader { return Reader{goal, r.cost} }

// Reader returns a reader for the goal and the cost that a new board gets.
func (e *Editor) Reader() Reader { return Reader{e.NextGoal(), e.ownCost} }

// Text reads the boards of a text.
func (r Reader) Text(ctx context.Context, source string) (Reading, error) {
	document, err := r.read(ctx, strings.NewReader(source))
	if err != nil {
		return Reading{}, err
	}
	if !document.GivesCost {
		document.Cost = r.cost
	}
	goals, err := goalsOf(document)
	return Reading{[]text{{Document: document, goals: goals}}, r.goal}, err
}

// Files reads the boards of some files, one of which may be the goal of the others.
func (r Reader) Files(ctx context.Context, paths []string) (Reading, error) {
	documents, err := notation.ReadFiles(paths, func(path string) (notation.Document, error) { return r.file(ctx, path) })
	if err != nil {
		return Reading{}, err
	}
	all := Reading{userGoal: r.goal}
	for _, document := range documents {
		// A saved puzzle has its goal, and names no cost if every move costs 1.
		if !document.GivesCost && !document.GivesGoal() {
			document.Cost = r.cost
		}
		read := text{Document: document}
		if read.goals, err = goalsOf(document); err != nil {
			return Reading{}, fmt.Errorf("in %s, %w", filepath.Base(document.Path), err)
		}
		if len(documents) > 1 {
			read.name = filepath.Base(document.Path)
		}
		all.texts = append(all.texts, read)
	}
	return all, nil
}

func (r Reader) file(ctx context.Context, path string) (notation.Document, error) {
	file, err := os.Open(path)
	if err != nil {
		return notation.Document{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	document, err := r.read(ctx, file)
	if err != nil {
		err = fmt.Errorf("in %s, %w", filepath.Base(path), err)
	}
	return document, err
}

func (r Reader) read(ctx context.Context, source io.ReadSeeker) (notation.Document, error) {
	document, err := notation.Read(untilCancelled{ctx, source}, notation.Options{})
	if errors.Is(err, notation.ErrShape) {
		if _, seekErr := source.Seek(0, io.SeekStart); seekErr == nil {
			if fitted, fitErr := notation.Read(untilCancelled{ctx, source}, notation.Options{Size: r.goal.Size()}); fitErr == nil {
				return fitted, nil
			}
		}
	}
	return document, err
}

// goalsOf returns a document's own goal for each size of its boards.
func goalsOf(document notation.Document) (map[model.Size]model.Board, error) {
	goals := map[model.Size]model.Board{}
	for i := 0; i < len(document.Boards) && document.Goal != ""; i++ {
		size := document.Boards[i].Size()
		if _, known := goals[size]; !known {
			one := document
			one.Boards = document.Boards[i : i+1]
			puzzles, err := one.Puzzles("")
			if err != nil {
				return nil, err
			}
			goals[size] = puzzles[0].Goal
		}
	}
	return goals, nil
}

// GoalText reads a text that is offered as the goal: a standard goal's name, or one board. A text
// that holds more than that is not a goal, and is returned as a reading.
func (r Reader) GoalText(ctx context.Context, source string) (model.Board, Reading, error) {
	reading, err := r.Text(ctx, source)
	if err == nil && (reading.Len() > 1 || reading.GivesGoal()) || ctx.Err() != nil {
		return model.Board{}, reading, err
	}
	if size := r.goal.Size(); err == nil && reading.Puzzle(0).Start.Size() != size {
		if goal, fitErr := notation.ParseGoal(source, size); fitErr == nil {
			return goal, Reading{}, nil
		}
		return model.Board{}, Reading{}, fmt.Errorf("this board is %v, and the goal must be %v like the start",
			reading.Puzzle(0).Start.Size(), size)
	}
	goal, err := notation.ParseGoal(source, r.goal.Size())
	return goal, Reading{}, err
}

type untilCancelled struct {
	ctx  context.Context
	text io.Reader
}

func (u untilCancelled) Read(into []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.text.Read(into)
}
