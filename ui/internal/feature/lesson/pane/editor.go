package pane

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/lesson"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// editor is the sheet in which the user's scenes are named, ordered and removed.
type editor struct {
	*Lessons
	picked    int
	removed   *lesson.Scene // the scene that was last removed, until the next change
	removedAt int
	typed     error // what is wrong with the last thing typed
	filling   bool  // the fields are being set, and not typed in

	list                         *widgets.List
	name, title, note, steps     *widgets.Field
	summary, fault               *widgets.Label
	earlier, later, putBack      *widgets.Button
	give, giveFrom, save, slides *widgets.Button
	scene, empty, stepsRow       fyne.CanvasObject
}

// Edit opens the user's lesson.
func (l *Lessons) Edit() {
	e := &editor{
		Lessons: l, summary: widgets.NewLabel("", widgets.WrappedNote),
		fault: widgets.NewLabel("", widgets.Style{Role: palette.Bad, Overflow: widgets.Wrap}),
	}
	e.list = widgets.NewList(sceneRow(func() []lesson.Scene { return l.own.Scenes }), e.pick)
	e.name = widgets.NewField("The lesson’s title", func() {})
	e.name.SetText(l.own.Title)
	e.name.OnChanged = func(text string) {
		if !e.filling {
			l.own.Title = text
			l.keep()
		}
	}
	e.give = widgets.PrimaryButton("Give the lesson", func() { l.give(l.own, 0) })
	e.save = widgets.TextButton("Save…", l.save)
	e.slides = widgets.TextButton("Slides…", func() { l.sheets.Save("Export: the lesson as slides", lesson.SlidesItem(l.snapshot())) })
	e.putBack = widgets.LinkButton("Put it back", func() {
		at := min(e.removedAt, len(e.own.Scenes))
		e.setScenes(slices.Insert(e.own.Scenes, at, *e.removed), at)
	})
	addText := widgets.TextButton("Add text", func() {
		at := min(e.picked+1, len(e.own.Scenes))
		e.setScenes(slices.Insert(slices.Clone(e.own.Scenes), at, lesson.Scene{View: lesson.TextView}), at)
	})
	e.scene = e.sceneFields()
	e.empty = widgets.NewLabel("There are no scenes yet. Set the window up as you want to show it, "+
		"and choose Add this to the lesson in the View menu. Or start from the built-in lecture.", widgets.Paragraph)
	start := widgets.NewMenuButton("Start from", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem("A file…", func() { l.sheets.PickFile("Open a lesson", l.OpenFile) }),
			fyne.NewMenuItem("The built-in lecture", func() { l.replace(builtIn()) }),
			fyne.NewMenuItem("Nothing", func() { l.replace(lesson.Lesson{}) }),
		}
	})
	l.sheets.Show(panes.Sheet{Title: "Your lesson", Size: fyne.NewSize(940, 0), Content: widgets.Column(10, e.name,
		widgets.FixedHeight(330, widgets.Sized(0, 0, e.scene, e.empty)), e.fault, widgets.Rule(),
		widgets.Row(8, start, addText, e.save, e.slides, e.putBack, widgets.Grow(1),
			e.give)), Refresh: e.refresh, Closed: func() { l.editor = nil }})
	l.editor = e
	e.pick(0)
	l.keep() // another window may have added scenes
}

// follow shows what another window has changed, and leaves alone the fields that it has not.
func (e *editor) follow(before lesson.Lesson) {
	if e.own.Title != before.Title {
		e.filling = true
		e.name.SetText(e.own.Title)
		e.filling = false
	}
	at := -1
	if e.picked < len(before.Scenes) {
		at = slices.IndexFunc(e.own.Scenes, before.Scenes[e.picked].Same)
	}
	if at < 0 {
		e.pick(e.picked)
	} else if e.picked >= len(e.own.Scenes) || !e.own.Scenes[e.picked].Same(e.own.Scenes[at]) {
		e.picked = at
	}
	e.sheets.Refresh()
}

func (e *editor) sceneFields() fyne.CanvasObject {
	field := func(hint string, set func(scene *lesson.Scene, text string) error) *widgets.Field {
		f := widgets.NewField(hint, func() {})
		f.OnChanged = func(string) {
			if !e.filling {
				e.edit(set(&e.own.Scenes[e.picked], f.Value()))
			}
		}
		return f
	}
	e.title = field("", func(scene *lesson.Scene, text string) error {
		scene.Title = text
		return nil
	})
	e.note = field("Shown at its first step", func(scene *lesson.Scene, text string) error {
		scene.Note = text
		return nil
	})
	e.note.SetLines(3)
	e.steps = field("0-6, 0-end, or 0-end in 5", func(scene *lesson.Scene, text string) error {
		steps, err := lesson.ParseSteps(text)
		if err == nil {
			scene.Steps = steps
		}
		return err
	})
	e.earlier, e.later = widgets.TextButton("Earlier", func() { e.move(-1) }),
		widgets.TextButton("Later", func() { e.move(1) })
	e.giveFrom = widgets.TextButton("Give from here", func() { e.Lessons.give(e.own, e.picked) })
	row := func(label string, object fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Row(8, widgets.Sized(48, 0, widgets.NewLabel(label, widgets.Quiet)), widgets.Grow(1, object))
	}
	e.stepsRow = row("Steps", e.steps)
	return widgets.Row(16, widgets.Grow(4, e.list), widgets.Rule(), widgets.Grow(5, widgets.Column(8,
		row("Title", e.title), row("Note", e.note), e.stepsRow, row("", e.summary), widgets.Grow(1),
		widgets.Row(6, e.earlier, e.later, widgets.TextButton("Remove", e.remove), widgets.Grow(1), e.giveFrom))))
}

// sceneRow makes the rows of a list of scenes.
func sceneRow(scenes func() []lesson.Scene) func() (fyne.CanvasObject, func(int)) {
	return func() (fyne.CanvasObject, func(int)) {
		number := widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing})
		title := widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Shrink})
		return widgets.Inset(8, 4, widgets.Row(10, widgets.Sized(22, 0, number), widgets.Grow(1, title))), func(i int) {
			if i < len(scenes()) {
				number.SetText(words.Number(i + 1))
				title.SetText(cmp.Or(scenes()[i].Title, "Untitled"))
			}
		}
	}
}

// edit follows a change in one of the scene's fields.
func (e *editor) edit(err error) {
	e.removed, e.typed = nil, err
	e.keep()
	e.sheets.Refresh()
}

func (e *editor) showFaults() {
	const mostNamed = 3
	var lines []string
	for _, unread := range e.own.Unread[:min(len(e.own.Unread), mostNamed)] {
		lines = append(lines, "✗ Left out, but kept in the file: "+unread.Err.Error()+".")
	}
	if more := len(e.own.Unread) - mostNamed; more > 0 {
		lines = append(lines, fmt.Sprintf("And %s.", words.Count(more, "more scene")))
	}
	if keys := e.own.UnknownKeys(); len(keys) > 0 {
		lines = append(lines, fmt.Sprintf("✗ Not understood, but kept in the file: “%.300s”.", strings.Join(keys, "”, “")))
	}
	if err := cmp.Or(e.typed, e.unkept); err != nil {
		lines = append(lines, "✗ "+words.Sentence(err.Error()))
	}
	e.fault.SetText(strings.Join(lines, "\n"))
	widgets.SetVisible(len(lines) > 0, e.fault)
}

func (e *editor) pick(i int) {
	e.picked = max(0, min(i, len(e.own.Scenes)-1))
	if len(e.own.Scenes) > 0 {
		scene := e.own.Scenes[e.picked]
		e.filling = true
		e.title.Hold(scene.Title)
		e.note.Hold(scene.Note)
		e.steps.SetText(scene.Steps.String())
		e.filling = false
		widgets.SetVisible(scene.View != lesson.TextView, e.stepsRow)
		e.summary.SetText(lesson.SceneSummary(scene))
	}
	e.typed = nil
	e.sheets.Refresh()
}

func (e *editor) setScenes(scenes []lesson.Scene, picked int) {
	e.own.Scenes, e.removed = scenes, nil
	e.keep()
	e.pick(picked)
}

func (e *editor) move(by int) {
	scenes := e.own.Scenes
	scenes[e.picked], scenes[e.picked+by] = scenes[e.picked+by], scenes[e.picked]
	e.setScenes(scenes, e.picked+by)
}

func (e *editor) remove() {
	at, scene := e.picked, e.own.Scenes[e.picked]
	e.setScenes(slices.Delete(slices.Clone(e.own.Scenes), at, at+1), at)
	e.removed, e.removedAt = &scene, at
	e.sheets.Refresh()
}

func (e *editor) refresh() {
	count := len(e.own.Scenes)
	e.showFaults()
	e.list.Set(count, min(e.picked, count-1))
	widgets.SetVisible(count > 0, e.scene)
	widgets.SetVisible(count == 0, e.empty)
	widgets.SetVisible(e.removed != nil, e.putBack)
	e.earlier.SetEnabled(e.picked > 0)
	e.later.SetEnabled(e.picked < count-1)
	for _, b := range []*widgets.Button{e.give, e.save, e.slides} {
		b.SetEnabled(count > 0)
	}
}
