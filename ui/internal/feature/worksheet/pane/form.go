// Package pane is the Worksheets form.
package pane

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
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
	request   worksheet.Request // its goal and options; the fields give the rest
	paper     worksheet.Paper
	written   map[string]string // what each saved file holds: "key" or "sheets"
	keyIsNext bool              // the sheets were the last to be saved

	count, expansions, seed, names *widgets.Field
	answer                         panes.Status
	list                           runner.Task[string]
	task                           runner.Task[sheetsMade]
}

// sheetsMade is the share of the work that is done, and in the end the sheets.
type sheetsMade struct {
	*worksheet.Set
	done float64
}

const choosing = "Choosing the boards…"

// Open offers to make a sheet for each student, and a key, for the goal and the method in the window.
func Open(ws *workspace.Workspace, s *sheets.Sheets) {
	options := ws.Options()
	if options.Algorithm == solver.Auto {
		options = options.For(solver.AStar)
	}
	v := &form{
		Sheets: s, ws: ws, request: worksheet.Request{Goal: ws.Puzzle().Goal, Options: options}, paper: worksheet.A4,
		answer: panes.NewStatus(s.Fit),
	}
	v.written = map[string]string{}
	v.count, v.expansions = v.field("30", ""), v.field("6-10", "6-10")
	v.seed, v.names = v.field("", strconv.Itoa(1+rand.IntN(9999))), v.field("Optional: paste a name on each line", "")

	row := func(label string, objects ...fyne.CanvasObject) *fyne.Container {
		return widgets.Row(8, append([]fyne.CanvasObject{widgets.Sized(96, 0, widgets.NewLabel(label, widgets.Quiet))}, objects...)...)
	}
	explained := func(label string, field *widgets.Field, hint string) *fyne.Container {
		return row(label, widgets.Sized(100, 0, field), widgets.NewLabel(hint, widgets.Quiet))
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
		widgets.PrimaryButton("Save the sheets…", v.saveSheets))
	intro := fmt.Sprintf("Each student gets a different %v board to search by hand. %s", v.request.Goal.Size(),
		words.SettingCaption(v.request.Goal, options))
	s.Show(panes.Sheet{
		Title: "Worksheets", Size: fyne.NewSize(680, 0), Focus: v.count, Closed: v.task.Stop,
		Content: widgets.Column(10, widgets.NewLabel(intro, widgets.Paragraph),
			explained("Sheets", v.count, "With a class list, leave it empty for one each."),
			explained("Expansions", v.expansions, "How long each student’s search is."),
			explained("Seed", v.seed, "The same seed makes the same sheets again."),
			row("Class list", widgets.Grow(1, v.names), widgets.LinkButton("From a file…", v.chooseList)),
			row("Paper", a4, letter), v.answer.Label, making, working, saving),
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

// field returns a box whose every change forgets the sheets that were made.
func (v *form) field(placeholder, text string) *widgets.Field {
	field := widgets.NewField(placeholder, v.goOn)
	field.SetText(text)
	field.OnChanged = func(string) {
		v.task.Clear()
		v.answer.Say("")
	}
	return field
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

func (v *form) saveSheets() { v.save("sheets", v.task.Value.Sheets(v.paper)) }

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
	v.LeaveFor(func() { v.SaveWith("Save the "+kind, item, options) })
}

func (v *form) chooseList() {
	v.LeaveFor(func() { v.PickFile("Choose a class list", v.readList) })
}

func (v *form) readList(path string) {
	v.list.Start(v.ws.Runner, runner.Job[string]{
		Work: func(context.Context, runner.Run[string]) (string, error) { return worksheet.ReadList(path) },
		Done: func(list string, err error) {
			if err != nil {
				v.answer.Fail(err)
				return
			}
			v.names.Hold(list)
		},
	})
}

func (v *form) read() (request worksheet.Request, names []worksheet.Student, err error) {
	var badNames error
	if text := v.names.Value(); strings.TrimSpace(text) != "" {
		var roster worksheet.Roster
		roster, badNames = worksheet.ParseList(text).Roster(worksheet.Choice{})
		names = roster.Students
	}
	expansions, badRange := study.ParseRange(v.expansions.Text)
	seed, badSeed := words.ParseNumber(v.seed.Text)
	usualCount := v.count.PlaceHolder
	if len(names) > 0 {
		usualCount = strconv.Itoa(len(names))
	}
	count, badCount := words.ParseNumber(cmp.Or(strings.TrimSpace(v.count.Text), usualCount))
	request = v.request
	request.Expansions, request.Seed, request.Count = expansions, uint64(seed), int(count)
	return request, names, cmp.Or(badCount, badRange, badSeed, badNames)
}

func (v *form) make() {
	v.task.Clear()
	request, names, err := v.read()
	if err != nil {
		v.answer.Fail(err)
		return
	}
	v.keyIsNext = false
	v.task.Start(v.ws.Runner, runner.Job[sheetsMade]{
		Work: func(ctx context.Context, run runner.Run[sheetsMade]) (sheetsMade, error) {
			request.Progress = func(done float64) { run.Report(sheetsMade{done: done}) }
			set, err := worksheet.New(ctx, request, names)
			return sheetsMade{Set: set}, err
		},
		Done: v.made,
	})
	v.answer.Say(choosing)
}

func (v *form) made(set sheetsMade, err error) {
	const mostShown = 3
	switch {
	case err != nil:
		v.answer.Fail(err)
	case len(set.Warnings) > mostShown:
		v.answer.SayIn(fmt.Sprintf("%s In all, %d names cannot be drawn.", strings.Join(set.Warnings[:mostShown], " "), len(set.Warnings)), palette.Second)
	case len(set.Warnings) > 0:
		v.answer.SayIn(strings.Join(set.Warnings, " "), palette.Second)
	default:
		v.answer.SayIn(fmt.Sprintf("✓ Made %s and the key.", words.Count(len(set.Searches), "sheet")), palette.Good)
	}
}
