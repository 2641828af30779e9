// Package lessons gives lessons, and keeps and edits the user's own.
package lessons

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"slidewise/resources"
	"slidewise/ui/internal/course/lesson"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// Sheets opens the sheets that lessons need.
type Sheets interface {
	Show(panes.Sheet)
	Refresh()
	Close()
	Save(title string, item export.Item)
	PickFile(title string, picked func(path string))
	Fail(title string, err error)
}

// Lessons is the user's own lesson, and the talk that gives it or the built-in one.
type Lessons struct {
	Talk

	sheets  Sheets
	onStage func() // puts the window on the stage

	own     lesson.Lesson
	edited  bool   // since it was opened
	draft   string // the file that keeps it between runs; empty if that must be left alone
	keeping runner.Task[struct{}]
	stale   bool // it has changed since that write began
	opening runner.Task[lesson.Lesson]
}

// New takes up the lesson that was being worked on. An error is for the user to hear of.
func New(ws *workspace.Workspace, sheets Sheets, onStage func()) (*Lessons, error) {
	l := &Lessons{Talk: Talk{ws: ws}, sheets: sheets, onStage: onStage, edited: true}
	folder, err := os.UserConfigDir()
	if err != nil {
		return l, fmt.Errorf("it cannot be kept for next time: %w", err)
	}
	path := filepath.Join(folder, "slidewise", "lesson.toml")
	l.own, err = readFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return l, fmt.Errorf("%s is left as it is, so save your lesson yourself: %w", path, err)
	}
	l.draft = path
	return l, nil
}

func readFile(path string) (lesson.Lesson, error) {
	file, err := os.Open(path)
	if err != nil {
		return lesson.Lesson{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(file, lesson.MaxBytes+1))
	if err != nil {
		return lesson.Lesson{}, err
	}
	return lesson.Read(string(text))
}

func builtIn() lesson.Lesson {
	lecture, err := lesson.Read(resources.Lecture)
	if err != nil {
		panic(err) // it is built in, and tested
	}
	return lecture
}

// Tour gives the built-in lesson, and leaves the user's own alone.
func (l *Lessons) Tour() { l.give(builtIn(), 0) }

func (l *Lessons) give(given lesson.Lesson, first int) {
	l.sheets.Close()
	l.Begin(given.Scenes, first)
	l.onStage()
}

// Add makes the window, as it stands, the last scene of the user's lesson.
func (l *Lessons) Add() {
	scene := l.ws.Scene()
	scene.Title = words.SceneTitle(scene)
	l.own.Scenes = append(l.own.Scenes, scene)
	l.changed()
	l.ws.Tell(fmt.Sprintf("✓ Added as scene %d. Lesson… in the View menu names and orders the scenes.", len(l.own.Scenes)))
}

func (l *Lessons) changed() {
	l.edited = true
	l.keep()
}

// keep writes the draft, one write at a time so that an older one never lands last.
func (l *Lessons) keep() {
	l.stale = l.keeping.InProgress()
	if l.stale || l.draft == "" {
		return
	}
	path := l.draft
	text, err := l.own.Text()
	l.keeping.Start(l.ws.Runner, runner.Job[struct{}]{
		Work: func(context.Context, runner.Run[struct{}]) (struct{}, error) {
			if err := cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
				return struct{}{}, err
			}
			return struct{}{}, files.Write(path, []byte(text))
		},
		Done: func(_ struct{}, err error) {
			if err != nil {
				l.draft = ""
				l.sheets.Fail("Your lesson", fmt.Errorf("it cannot be kept for next time, so save it yourself: %w", err))
			} else if l.stale {
				l.keep()
			}
		},
	})
}

// OpenFile reads a lesson, and offers it in place of the user's own.
func (l *Lessons) OpenFile(path string) {
	l.opening.Start(l.ws.Runner, runner.Job[lesson.Lesson]{
		Work: func(context.Context, runner.Run[lesson.Lesson]) (lesson.Lesson, error) { return readFile(path) },
		Done: func(opened lesson.Lesson, err error) {
			if err != nil {
				l.sheets.Fail("Cannot read "+filepath.Base(path), err)
			} else {
				l.replace(opened)
			}
		},
	})
}
