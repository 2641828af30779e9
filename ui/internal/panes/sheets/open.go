package sheets

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
	"slidewise/ui/internal/workspace/runner"
)

const pasted = "the pasted text"

// opener is the state of taking boards from files and from the clipboard.
type opener struct {
	task     runner.Task[offer]
	picture  runner.Task[*picture.Picture]
	list     editor.Reading // of the last source that had several boards
	listedAs string
	picked   int // from that list, or -1
}

// offer is what a file or a text turned out to hold: a goal for the present start, or else puzzles.
type offer struct {
	goal    model.Board
	reading editor.Reading
}

// Browse lets the user pick a file to open.
func (s *Sheets) Browse() { s.PickFile("Open", func(path string) { s.OpenFiles(path) }) }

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
	s.inputs = append(s.inputs, paths...)
	if s.open.Dropped == nil || !s.open.Dropped(paths) {
		s.OpenFiles(paths...)
	}
}

// OpenFiles reads files, and opens or lists their boards. The first picture among them goes on the tiles.
func (s *Sheets) OpenFiles(paths ...string) {
	if len(paths) == 0 {
		return
	}
	s.inputs = append(s.inputs, paths...)
	if at := slices.IndexFunc(paths, picture.HasEnding); at >= 0 {
		s.rememberFolderOf(paths[at])
		s.openPicture(paths[at])
		s.OpenFiles(slices.DeleteFunc(slices.Clone(paths), picture.HasEnding)...)
		return
	}
	if strings.EqualFold(filepath.Ext(paths[0]), string(export.TOML)) {
		s.rememberFolderOf(paths[0])
		s.OpenLesson(paths[0])
		return
	}
	source, reader := filepath.Base(paths[0]), s.ws.Editor.Reader()
	if len(paths) > 1 {
		source = words.Count(len(paths), "file")
	}
	s.rememberFolderOf(paths[0])
	s.read(source, func(ctx context.Context) (o offer, err error) {
		o.reading, err = reader.Files(ctx, paths)
		return o, err
	})
}

// Paste reads a text, and opens or lists its boards. While the goal is being edited, one board becomes the goal.
func (s *Sheets) Paste(text string) {
	if s.ws.View() != workspace.OfGoal {
		s.offer(pasted, s.ws.Editor.Reader(), text)
		return
	}
	reader := s.ws.Editor.Reader().WithGoal(s.ws.Puzzle().Goal)
	s.read(pasted, func(ctx context.Context) (o offer, err error) {
		o.goal, o.reading, err = reader.GoalText(ctx, text)
		return o, err
	})
}

// OpenArgument opens the boards on the command line. As in slidewise-cli, their goal is blank last unless they give one.
func (s *Sheets) OpenArgument(text string) {
	s.offer("the argument", editor.NewReader(model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})), text)
}

// offer opens or lists the boards of a text.
func (s *Sheets) offer(source string, reader editor.Reader, text string) {
	s.read(source, func(ctx context.Context) (o offer, err error) {
		o.reading, err = reader.Text(ctx, text)
		return o, err
	})
}

func (s *Sheets) read(source string, read func(context.Context) (offer, error)) {
	s.Close()
	s.opener.task.Start(s.ws.Runner, runner.Job[offer]{
		Work: func(ctx context.Context, _ runner.Run[offer]) (offer, error) { return read(ctx) },
		Done: func(o offer, err error) {
			s.ws.Tell("")
			switch {
			case err != nil:
				s.Fail("Cannot read "+source, fmt.Errorf("%s The board is unchanged", words.Sentence(err.Error())))
			case o.reading.Len() > 0:
				s.Take(source, o.reading)
			case o.goal.Size() == s.ws.Puzzle().Goal.Size(): // which may have changed meanwhile
				s.ws.Editor.SetGoal(o.goal)
			}
		},
	})
	s.ws.Tell("Reading " + source + "… Esc stops it.")
}

// StopFileWork gives up any text that is being read or file that is being saved, and reports whether there was one.
func (s *Sheets) StopFileWork() bool {
	switch {
	case s.opener.task.InProgress() || s.opener.picture.InProgress():
		s.opener.picture.Clear()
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

// Take loads one puzzle, asks about two boards that may be one puzzle, and lists several.
func (s *Sheets) Take(source string, reading editor.Reading) {
	switch pair, isPair := reading.Pair(); {
	case isPair:
		s.askAboutPair(source, pair)
	case reading.Len() == 1:
		s.load(reading.Puzzle(0))
	default:
		s.list(source, reading)
	}
}

// load solves a puzzle that the user has given, whose goal and cost then hold for the next board too.
func (s *Sheets) load(puzzle model.Puzzle) {
	s.ws.Load(puzzle)
	s.ws.Editor.KeepAsOwn()
}
