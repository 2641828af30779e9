// Package pane gives lessons, and keeps and edits the user's own.
package pane

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/resources"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace/runner"
)

// Sheets opens the sheets that lessons need.
type Sheets interface {
	Show(panes.Sheet)
	Refresh()
	Close()
	Save(title string, item export.Item)
	SaveAs(title string, item export.Item, file string, saved func(path string))
	PickFile(title string, picked func(path string))
	Fail(title string, err error)
}

// Lessons is the user's own lesson, and the talk that gives it or the built-in one.
type Lessons struct {
	*lesson.Talk
	ws lesson.Window

	sheets  Sheets
	onStage func() // puts the window on the stage

	own     lesson.Lesson
	onDisk  string  // the text of its file, when this window last opened or saved that
	editor  *editor // while its sheet is open
	draft   draft
	keeping runner.Task[lesson.Lesson]
	stale   bool     // the lesson has changed since that write began
	waiting []func() // for the draft to be up to date
	unkept  error    // why the last write failed
	opening runner.Task[lesson.Lesson]
	asking  runner.Task[bool]
}

// New takes up the lesson that was being worked on. An error is for the user to hear of.
func New(ws lesson.Window, sheets Sheets, onStage func()) (*Lessons, error) {
	l := &Lessons{Talk: lesson.NewTalk(ws), ws: ws, sheets: sheets, onStage: onStage}
	stored, err := l.draft.keep(l.own, false)
	l.takeIn(l.own, stored, err)
	return l, l.unkept
}

// Close writes any change that is still on its way to the draft.
func (l *Lessons) Close() {
	_, _ = l.draft.keep(l.own, true) // there is no window left to tell
}

func builtIn() lesson.Lesson {
	lecture, err := lesson.Read(resources.Lecture)
	if err != nil {
		panic(err) // it is built in, and tested
	}
	return lecture
}

// ExamplesMenu offers the built-in lecture and its counterexamples. They leave the user's own lesson alone.
func (l *Lessons) ExamplesMenu() []*fyne.MenuItem {
	lecture, wrong := builtIn(), fyne.NewMenu("")
	for _, scene := range lecture.Scenes {
		if slices.Contains(resources.Counterexamples(), scene.Title) {
			wrong.Items = append(wrong.Items, fyne.NewMenuItem(scene.Title, func() { l.SetUp(scene) }))
		}
	}
	return []*fyne.MenuItem{
		{Label: "Counterexamples", ChildMenu: wrong},
		fyne.NewMenuItem("A guided tour of search", func() { l.give(lecture, 0) }),
	}
}

// ShowScenes lists the scenes of the lesson being given, to jump to one or to resume the present one.
func (l *Lessons) ShowScenes() {
	scenes, present := l.Scenes()
	if len(scenes) == 0 {
		return
	}
	jump := func(scene int) {
		l.sheets.Close()
		l.Jump(scene)
		l.onStage()
	}
	list := widgets.NewList(sceneRow(func() []lesson.Scene { return scenes }), jump)
	resume := widgets.PrimaryButton(fmt.Sprintf("Resume scene %d", present+1), func() { jump(present) })
	l.sheets.Show(panes.Sheet{Title: "Scenes", Size: fyne.NewSize(560, 0),
		Content: widgets.Column(10, widgets.FixedHeight(420, list), widgets.Row(0, widgets.Grow(1), resume))})
	list.Set(len(scenes), present)
}

func (l *Lessons) give(given lesson.Lesson, first int) {
	l.sheets.Close()
	l.Begin(given.Scenes, first)
	l.onStage()
}

// Add makes the window, as it stands, the last scene of the user's lesson.
func (l *Lessons) Add() {
	scene := l.ws.Scene()
	scene.Title = lesson.SceneTitle(scene)
	l.own.Scenes = append(l.own.Scenes, scene)
	l.keep(func() {
		if l.unkept != nil {
			l.ws.Tell("✗ Added, but not kept for next time. Save it from Lesson… in the View menu.")
		} else {
			l.ws.Tell(fmt.Sprintf("✓ Added as scene %d. Lesson… in the View menu names and orders the scenes.",
				len(l.own.Scenes)))
		}
	})
}

// snapshot returns a copy that later edits leave alone.
func (l *Lessons) snapshot() lesson.Lesson {
	copied := l.own
	copied.Scenes = slices.Clone(copied.Scenes)
	return copied
}

// keep writes this window's changes to the draft, takes in those of other windows, and then calls the functions.
// It makes one write at a time, so that an older one never lands last.
func (l *Lessons) keep(then ...func()) {
	l.waiting = append(l.waiting, then...)
	if l.stale = l.keeping.InProgress(); l.stale {
		return
	}
	sent := l.snapshot()
	l.keeping.Start(l.ws.Runner, runner.Job[lesson.Lesson]{
		Work: func(context.Context, runner.Run[lesson.Lesson]) (lesson.Lesson, error) {
			return l.draft.keep(sent, false)
		},
		Done: func(stored lesson.Lesson, err error) {
			before, told := l.own, l.unkept != nil
			l.takeIn(sent, stored, err)
			if l.editor != nil {
				l.editor.follow(before)
			} else if err != nil && !told {
				l.sheets.Fail("Your lesson", l.unkept)
			}
			if l.stale {
				l.keep()
				return
			}
			waiting := l.waiting
			l.waiting = nil
			for _, call := range waiting {
				call()
			}
		},
	})
}

// takeIn joins what the draft holds with what has changed here since the lesson was sent to it.
func (l *Lessons) takeIn(sent, stored lesson.Lesson, err error) {
	if err != nil {
		l.unkept = fmt.Errorf("your lesson is not being kept for next time, so save it yourself: %w", err)
		return
	}
	l.own, l.unkept = lesson.Merge(sent, l.own, stored), nil
	l.draft.rebase(stored)
}

// save asks for a file, which then becomes the lesson's own.
func (l *Lessons) save() {
	item := lesson.TextItem(l.snapshot())
	item.Updates = func(path string) bool { // not if the file has been changed elsewhere
		if !files.Same(path, l.own.File) {
			return false
		}
		text, err := lesson.FileText(path)
		return err == nil && text == l.onDisk && !item.Strips(path)
	}
	l.sheets.SaveAs("Save the lesson", item, l.own.File, func(path string) {
		l.own.File = path
		l.noteFile()
		l.keep()
		l.Edit()
	})
}

// noteFile remembers what the lesson's file holds. If it cannot be read, saving asks first.
func (l *Lessons) noteFile() { l.onDisk, _ = lesson.FileText(l.own.File) }

// OpenFile reads a lesson, and offers it in place of the user's own.
func (l *Lessons) OpenFile(path string) {
	l.opening.Start(l.ws.Runner, runner.Job[lesson.Lesson]{
		Work: func(context.Context, runner.Run[lesson.Lesson]) (lesson.Lesson, error) { return lesson.ReadFile(path) },
		Done: func(opened lesson.Lesson, err error) {
			if err != nil {
				l.sheets.Fail("Cannot read "+filepath.Base(path), err)
			} else {
				l.replace(opened)
			}
		},
	})
}
