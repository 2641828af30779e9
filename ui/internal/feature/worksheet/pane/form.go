// Package pane is the Worksheets form.
package pane

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/worksheet"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

type form struct {
	*sheets.Sheets
	ws        *workspace.Workspace
	request   worksheet.Request // its goal, cost and options; the fields give the rest
	paper     worksheet.Paper
	written   map[string]string // what each saved file holds: "key" or "sheets"
	keyIsNext bool              // the sheets were the last to be saved

	count, versions, expansions, seed, course, due *widgets.Field
	class                                          *classList
	answer                                         panes.Status
	task                                           runner.Task[sheetsMade]
}

// sheetsMade is the share of the work that is done, and in the end the sheets.
type sheetsMade struct {
	*worksheet.Set
	done float64
}

const choosing = "Choosing the boards…"

// Open offers to make a sheet for each student, and a key, for the goal, cost and method in the window.
func Open(ws *workspace.Workspace, s *sheets.Sheets) {
	options := ws.Options()
	if options.Algorithm == solver.Auto {
		options = options.For(solver.AStar)
	}
	v := &form{
		Sheets: s, ws: ws, paper: worksheet.A4, answer: panes.NewStatus(s.Fit),
		request: worksheet.Request{Goal: ws.Puzzle().Goal, Cost: ws.Puzzle().Cost, Options: options},
	}
	v.written = map[string]string{}
	v.count, v.versions, v.expansions = v.field("30", ""), v.field("One each", ""), v.field("6-10", "6-10")
	v.seed, v.course, v.due = v.field("", worksheet.NewSeed()), v.field("Optional", ""), v.field("Optional", "")
	v.class = newClassList(v)

	explained := func(label string, field *widgets.Field, hint string) *fyne.Container {
		return row(label, widgets.Sized(110, 0, field), widgets.NewLabel(hint, widgets.Quiet))
	}
	a4, letter := v.paperButton("A4", worksheet.A4), v.paperButton("Letter", worksheet.Letter)
	meter := widgets.NewMeter()
	working := widgets.Row(8, widgets.Grow(1, meter), widgets.TextButton("Stop", v.task.Stop))
	making := widgets.Row(8, widgets.Grow(1), widgets.PrimaryButton("Make the sheets", func() {
		v.Focus(v.count) // the button goes away, and Enter must still lead on
		v.make()
	}))
	saving := widgets.Row(8, widgets.Grow(1),
		widgets.TextButton("Save the key…", v.saveKey),
		widgets.TextButton("Save a PDF for each…", func() { v.save("sheets", v.task.Value.Archive(v.paper)) }),
		widgets.PrimaryButton("Save the sheets…", v.saveSheets))
	intro := fmt.Sprintf("A %v search to do by hand. %s", v.request.Goal.Size(),
		words.SettingCaption(v.request.Puzzle(), options))
	s.Show(panes.Sheet{
		Title: "Worksheets", Size: fyne.NewSize(860, 0), Focus: v.count, Closed: v.task.Stop, Dropped: v.class.dropped,
		Content: widgets.Column(8, widgets.NewLabel(intro, widgets.Paragraph), v.class.content,
			row("Course", widgets.Grow(1, v.course),
				widgets.NewLabel("Due", widgets.Quiet), widgets.Sized(200, 0, v.due)),
			explained("Sheets", v.count, "Any beyond the class list are spares."),
			explained("Versions", v.versions, "How many boards the class shares. Fewer make a shorter key."),
			explained("Expansions", v.expansions, "How long each student’s search may be."),
			explained("Seed", v.seed, "The same seed makes the same sheets again."),
			v.answer.Label, row("Paper", a4, letter, widgets.Grow(1, making, working, saving))),
		Refresh: func() {
			a4.SetChosen(v.paper == worksheet.A4)
			letter.SetChosen(v.paper == worksheet.Letter)
			meter.Set(v.task.Value.done)
			widgets.SetVisible(v.task.InProgress(), working)
			widgets.SetVisible(v.task.Value.Set == nil && !v.task.InProgress(), making)
			widgets.SetVisible(v.task.Value.Set != nil, saving)
			if !v.task.InProgress() && v.answer.Text() == choosing {
				v.answer.Say("Stopped. No sheets were made.")
			}
		},
	})
}

func row(label string, objects ...fyne.CanvasObject) *fyne.Container {
	name := widgets.Sized(96, 0, widgets.NewLabel(label, widgets.Quiet))
	return widgets.Row(8, append([]fyne.CanvasObject{name}, objects...)...)
}

// field returns a box whose every change forgets the sheets that were made.
func (v *form) field(placeholder, text string) *widgets.Field {
	field := widgets.NewField(placeholder, v.goOn)
	field.SetText(text)
	field.OnChanged = func(string) { v.forget() }
	return field
}

func (v *form) forget() {
	v.task.Clear()
	v.answer.Say("")
}

func (v *form) paperButton(name string, paper worksheet.Paper) *widgets.Button {
	return widgets.TextButton(name, func() {
		v.paper = paper
		v.Refresh()
	})
}

// goOn is for Enter. It makes the sheets, then saves them, and then saves their key.
func (v *form) goOn() {
	switch {
	case v.task.InProgress():
	case v.task.Value.Set == nil:
		v.make()
	case v.keyIsNext:
		v.saveKey()
	default:
		v.saveSheets()
	}
}

func (v *form) saveSheets() { v.save("sheets", v.task.Value.Handout(v.paper)) }

func (v *form) saveKey() { v.save("key", v.task.Value.Key(v.paper)) }

// save keeps the key and the sheets from replacing one another.
func (v *form) save(kind string, item export.Item) {
	saved := func(path string) { v.written[path], v.keyIsNext = kind, kind == "sheets" }
	options := sheets.SaveOptions{Saved: saved, Refusal: func(path string) error {
		for other, held := range v.written {
			if held != kind && files.Same(path, other) {
				return fmt.Errorf("that file holds the %s", held)
			}
		}
		return nil
	}}
	v.leaveFor(func() { v.SaveWith("Save the "+kind, item, options) })
}

// leaveFor first takes the focus from the button that was pressed, which would come back with its ring still drawn.
func (v *form) leaveFor(open func()) {
	v.Focus(v.count)
	v.LeaveFor(open)
}

func (v *form) read() (worksheet.Request, error) {
	request := v.request
	number := func(field *widgets.Field, usual string) (int, error) {
		n, err := words.ParseNumber(cmp.Or(strings.TrimSpace(field.Text), usual))
		return int(n), err
	}
	var badCount, badVersions, badRange error
	request.Count, badCount = number(v.count, v.count.PlaceHolder)
	request.Versions, badVersions = number(v.versions, "0")
	request.Expansions, badRange = study.ParseRange(v.expansions.Text)
	request.Seed, request.Course, request.Due = v.seed.Value(), v.course.Value(), v.due.Value()
	if seed, err := words.ParseNumber(request.Seed); err == nil {
		request.Seed = strconv.FormatInt(seed, 10) // so that 1,000 is the seed 1000
	}
	return request, cmp.Or(v.class.unready(), badCount, badVersions, badRange)
}

func (v *form) make() {
	v.task.Clear()
	request, err := v.read()
	if err != nil {
		v.answer.Fail(err)
		return
	}
	v.keyIsNext = false
	students := v.class.roster.Students
	v.task.Start(v.ws.Runner, runner.Job[sheetsMade]{
		Work: func(ctx context.Context, run runner.Run[sheetsMade]) (sheetsMade, error) {
			request.Progress = func(done float64) { run.Report(sheetsMade{done: done}) }
			set, err := worksheet.New(ctx, request, students)
			return sheetsMade{Set: set}, err
		},
		Done: v.made,
	})
	v.answer.Say(choosing)
}

func (v *form) made(set sheetsMade, err error) {
	const mostShown = 1
	tooFew, isTooFew := errors.AsType[worksheet.TooFewError](err)
	switch {
	case isTooFew:
		v.answer.Fail(errors.New(tooFew.Explain("Versions set to %d", "Expansions set to %s")))
	case err != nil:
		v.answer.Fail(err)
	case len(set.Warnings) > mostShown:
		v.answer.SayIn(fmt.Sprintf("%s In all, %d names cannot be drawn.",
			strings.Join(set.Warnings[:mostShown], " "), len(set.Warnings)), palette.Second)
	case len(set.Warnings) > 0:
		v.answer.SayIn(strings.Join(set.Warnings, " "), palette.Second)
	default:
		v.answer.SayIn("✓ "+set.Summary(), palette.Good)
	}
}
