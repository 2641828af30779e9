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
// do not show it, and their goal if they bring none. Any goroutine may use it.
type Reader struct{ goal model.Board }

// Reader returns a reader for the present goal.
func (e *Editor) Reader() Reader { return Reader{e.puzzle.Goal} }

// Text reads the puzzles of a text.
func (r Reader) Text(ctx context.Context, text string) ([]model.Puzzle, error) {
	return r.read(ctx, strings.NewReader(text))
}

// Files reads the puzzles of some files.
func (r Reader) Files(ctx context.Context, paths []string) ([]model.Puzzle, error) {
	var all []model.Puzzle
	for _, path := range paths {
		puzzles, err := r.file(ctx, path)
		if err != nil {
			return nil, err
		}
		all = append(all, puzzles...)
	}
	return all, nil
}

func (r Reader) file(ctx context.Context, path string) ([]model.Puzzle, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	puzzles, err := r.read(ctx, file)
	if err != nil {
		return nil, fmt.Errorf("in %s, %w", filepath.Base(path), err)
	}
	return puzzles, nil
}

func (r Reader) read(ctx context.Context, text io.ReadSeeker) ([]model.Puzzle, error) {
	document, err := notation.Read(untilCancelled{ctx, text}, notation.Options{})
	if errors.Is(err, notation.ErrShape) {
		if _, seekErr := text.Seek(0, io.SeekStart); seekErr == nil {
			if fitted, fitErr := notation.Read(untilCancelled{ctx, text}, notation.Options{Size: r.goal.Size()}); fitErr == nil {
				document, err = fitted, nil
			}
		}
	}
	if err != nil {
		return nil, err
	}
	puzzles, err := document.Puzzles("")
	for i := 0; i < len(puzzles) && document.Goal == ""; i++ {
		puzzles[i].Goal = GoalFor(puzzles[i].Start.Size(), r.goal)
	}
	return puzzles, err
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
