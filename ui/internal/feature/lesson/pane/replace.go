package pane

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// replace takes up another lesson, after asking if that would lose work, in this window or another.
func (l *Lessons) replace(other lesson.Lesson) {
	take := func() {
		l.own = other
		l.noteFile()
		l.Edit()
	}
	l.keep(func() {
		own := l.snapshot()
		l.asking.Start(l.ws.Runner, runner.Job[bool]{
			Work: func(context.Context, runner.Run[bool]) (bool, error) { return isSaved(own), nil },
			Done: func(saved bool, _ error) {
				if saved && own.Same(l.own) {
					take()
				} else {
					l.askToReplace(take)
				}
			},
		})
	})
}

// isSaved reports whether a lesson can be had again. It looks at the file, which may have changed or gone.
func isSaved(own lesson.Lesson) bool {
	if len(own.Scenes)+len(own.Unread) == 0 || own.Same(builtIn()) {
		return true
	}
	saved, err := lesson.ReadFile(own.File)
	return err == nil && own.Same(saved)
}

func (l *Lessons) askToReplace(take func()) {
	scenes := words.Count(len(l.own.Scenes)+len(l.own.Unread), "scene")
	question := fmt.Sprintf("Your present lesson has %s. It is not saved, and would be lost.", scenes)
	if l.own.File != "" {
		question = fmt.Sprintf("Your present lesson has changes that are not in %s. They would be lost.",
			filepath.Base(l.own.File))
	}
	buttons := widgets.Row(8, widgets.Grow(1), widgets.TextButton("Replace it", take),
		widgets.PrimaryButton("Keep it", l.Edit))
	l.sheets.Show(panes.Sheet{
		Title: "Replace your lesson?", Size: fyne.NewSize(560, 0),
		Content: widgets.Column(12, widgets.NewLabel(question, widgets.Paragraph), buttons),
	})
}
