package sheets

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"slidewise/model"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

const pasted = "the pasted text"

// opener is the state of taking boards from files and from the clipboard.
type opener struct {
	task     runner.Task[[]model.Puzzle]
	list     []model.Puzzle // of the last source that had several
	listedAs string
}

// Browse lets the user pick a file to open.
func (s *Sheets) Browse() {
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			s.Fail("Cannot open the file", err)
		} else if file != nil {
			_ = file.Close() // it has not been read
			s.OpenFiles(file.URI().Path())
		}
	}, s.frame)
	chooser.SetView(dialog.ListView)
	s.showChooser(chooser)
}

// Drop takes what the user has let go over the window.
func (s *Sheets) Drop(_ fyne.Position, dropped []fyne.URI) {
	var paths []string
	for _, uri := range dropped {
		if uri.Scheme() != "file" {
			s.Fail("Nothing was opened", errors.New("only files can be dropped here"))
			return
		}
		paths = append(paths, uri.Path())
	}
	s.OpenFiles(paths...)
}

// OpenFiles reads files, and opens or lists their boards.
func (s *Sheets) OpenFiles(paths ...string) {
	if len(paths) == 0 {
		return
	}
	source, reader := filepath.Base(paths[0]), s.ws.Editor.Reader()
	if len(paths) > 1 {
		source = words.Count(len(paths), "file")
	}
	s.rememberFolderOf(paths[0])
	s.read(source, func(ctx context.Context) ([]model.Puzzle, error) { return reader.Files(ctx, paths) })
}

// Paste reads a text, and opens or lists its boards.
func (s *Sheets) Paste(text string) {
	reader := s.ws.Editor.Reader()
	s.read(pasted, func(ctx context.Context) ([]model.Puzzle, error) { return reader.Text(ctx, text) })
}

func (s *Sheets) read(source string, read func(context.Context) ([]model.Puzzle, error)) {
	s.close()
	s.opener.task.Start(s.ws.Runner, runner.Job[[]model.Puzzle]{
		Work: func(ctx context.Context, _ runner.Run[[]model.Puzzle]) ([]model.Puzzle, error) { return read(ctx) },
		Done: func(puzzles []model.Puzzle, err error) {
			s.ws.Tell("")
			if err != nil {
				s.Fail("Cannot read "+source, fmt.Errorf("%w. The board is unchanged", err))
			} else {
				s.Take(source, puzzles)
			}
		},
	})
	s.ws.Tell("Reading " + source + "… Esc stops it.")
}

// StopFileWork gives up any text that is being read or file that is being saved, and reports whether there was one.
func (s *Sheets) StopFileWork() bool {
	switch {
	case s.opener.task.InProgress():
		s.opener.task.Clear()
		s.ws.Tell("Nothing was opened.")
	case s.saving != nil && s.saving.InProgress():
		s.saving.Stop()
		s.ws.Tell(nothingWritten)
	default:
		return false
	}
	return true
}

// Take loads one puzzle, and lists several.
func (s *Sheets) Take(source string, puzzles []model.Puzzle) {
	if len(puzzles) == 1 {
		s.ws.Load(puzzles[0])
		return
	}
	s.opener.list, s.opener.listedAs = puzzles, source
	s.ShowList()
}

// ListPasted lets the user pick one of several puzzles from a text box.
func (s *Sheets) ListPasted(puzzles []model.Puzzle) { s.Take(pasted, puzzles) }
