package sheets

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// SaveOptions are what a sheet may ask of a save. Any may be left out.
type SaveOptions struct {
	back     func()                  // opens the sheet that asked, once the file is written
	Saved    func(path string)       // is called even if the Save sheet has closed by then
	Refusal  func(path string) error // keeps a file from being replaced
	proposed string                  // the file's name, in place of the item's
	updates  bool                    // the item is what the user opened, so it may replace that file
}

type saveSheet struct {
	*Sheets
	item export.Item
	omit export.Parts
	SaveOptions

	name         *widgets.Field
	formats      []*widgets.Button
	where        *widgets.Label
	save, cancel *widgets.Button
	meter        *widgets.Meter
	answer       panes.Status

	replacing string               // the existing file that the user has been warned of
	task      runner.Task[float64] // the share that is done, if the item tells it
	gone      bool                 // the sheet has closed, though a save goes on
}

// Save asks where to write an item. Fyne's own dialog would empty an existing file before the new one is made.
func (s *Sheets) Save(title string, item export.Item) { s.SaveWith(title, item, SaveOptions{}) }

// SaveThen is Save for a sheet that wants to come back once the file is written.
func (s *Sheets) SaveThen(title string, item export.Item, back func()) {
	s.SaveWith(title, item, SaveOptions{back: back})
}

// SaveAs is Save for what can be opened again. It proposes the item's own file, if it has one. Saved may be nil.
func (s *Sheets) SaveAs(title string, item export.Item, file string, saved func(path string)) {
	proposed := ""
	if file != "" {
		s.rememberFolderOf(file)
		proposed = filepath.Base(file)
		if _, err := export.FormatOf(file, item.Formats); err != nil {
			proposed += string(item.Formats[0])
		}
	}
	s.SaveWith(title, item, SaveOptions{Saved: saved, updates: true, proposed: proposed})
}

// SaveWith is Save with options.
func (s *Sheets) SaveWith(title string, item export.Item, options SaveOptions) {
	refusal := item.Refusal(item.Formats[0])
	item.Formats = slices.DeleteFunc(slices.Clone(item.Formats),
		func(format export.Format) bool { return item.Refusal(format) != nil })
	if len(item.Formats) == 0 {
		s.Fail("Too large to export", refusal)
		return
	}
	v := &saveSheet{Sheets: s, SaveOptions: options, item: item,
		where: widgets.NewLabel("", widgets.Style{Overflow: widgets.Shrink}), answer: panes.NewStatus(s.Fit)}
	v.name, v.save = widgets.NewField("", v.write), widgets.PrimaryButton("", v.write)
	v.cancel, v.meter = widgets.TextButton("Stop", v.task.Stop), widgets.NewMeter()
	v.name.SetText(cmp.Or(v.proposed, item.Name+string(item.Formats[0])))
	v.name.OnChanged = func(string) {
		v.replacing = ""
		if !v.task.InProgress() {
			v.answer.Say("")
		}
		s.Refresh()
	}
	row := func(label string, objects ...fyne.CanvasObject) *fyne.Container {
		return widgets.Row(6, append([]fyne.CanvasObject{widgets.Sized(76, 0, widgets.NewLabel(label, widgets.Quiet))}, objects...)...)
	}
	formats := row("Format")
	for _, format := range item.Formats {
		v.formats = append(v.formats, widgets.TextButton(formatName(format), func() {
			v.name.SetText(v.stem() + string(format))
			s.frame.Canvas().Focus(v.name)
		}))
		formats.Add(v.formats[len(v.formats)-1])
	}
	widgets.SetVisible(len(item.Formats) > 1, formats)
	parts := row("Leave out", v.omitButton("Captions", item.Optional.Captions, &v.omit.Captions),
		v.omitButton("Answers", item.Optional.Answers, &v.omit.Answers))
	widgets.SetVisible(item.Optional != export.Parts{}, parts)
	folder := row("Folder", widgets.Grow(1, v.where), widgets.LinkButton("Change…", v.chooseFolder))
	widgets.SetVisible(platform.Downloads == "", folder)
	s.Show(panes.Sheet{
		Title: title, Size: fyne.NewSize(600, 0), Focus: v.name, Refresh: v.refresh, Closed: v.closed,
		Content: widgets.Column(10, formats, parts, row("Name", widgets.Grow(1, v.name)), folder,
			v.answer.Label, widgets.Row(8, widgets.Grow(1, v.meter), v.cancel, widgets.Sized(100, 0, v.save))),
	})
	v.name.TypedShortcut(&fyne.ShortcutSelectAll{})
	if refusal != nil {
		v.answer.Say(words.Sentence(refusal.Error()))
	}
}

// omitButton switches whether a part is left out. It is hidden if the item has no such part.
func (v *saveSheet) omitButton(text string, optional bool, omitted *bool) *widgets.Button {
	b := widgets.TextButton(text, nil)
	b.OnTapped = func() {
		*omitted = !*omitted
		b.SetChosen(*omitted)
		v.frame.Canvas().Focus(v.name)
	}
	widgets.SetVisible(optional, b)
	return b
}

func formatName(format export.Format) string {
	switch format {
	case export.TeX:
		return "PGF for LaTeX"
	case export.GIF:
		return "Animated GIF"
	}
	return strings.ToUpper(string(format[1:]))
}

func (v *saveSheet) stem() string { return strings.TrimSuffix(v.name.Text, filepath.Ext(v.name.Text)) }

// path takes a whole path as typed, and gives a bare name the usual ending.
func (v *saveSheet) path() string {
	name := cmp.Or(strings.TrimSpace(v.name.Text), v.item.Name)
	if filepath.Ext(name) == "" {
		name += string(v.item.Formats[0])
	}
	if platform.Downloads != "" {
		name = strings.ReplaceAll(name, "/", "-")
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(v.folder(), name)
}

func (v *saveSheet) chooseFolder() {
	own := v.open
	v.pickFolder(func() {
		v.gone = false
		v.Show(own)
	})
}

const saving, nothingWritten = "Saving…", "Stopped. Nothing was written."

func (v *saveSheet) closed() {
	v.gone = true
	if v.task.InProgress() {
		v.saving = &v.task
		v.ws.Tell("Still saving… Esc stops it.")
	}
}

func (v *saveSheet) write() {
	if v.task.InProgress() {
		return
	}
	if typed := strings.TrimSpace(v.name.Text); filepath.IsAbs(typed) && isFolder(typed) {
		v.Folder = typed
		v.name.SetText(v.item.Name + string(v.item.Formats[0]))
		v.answer.Say("That is a folder, so the file will go into it.")
		return
	}
	path, item := v.path(), v.item.Without(v.omit)
	if err := v.check(path); err != nil {
		v.answer.Fail(fmt.Errorf("%w, so choose another name", err))
		return
	}
	isOwn := item.Updates != nil && item.Updates(path)
	replaces := platform.Downloads == "" // a browser finds a free name itself
	if _, err := os.Stat(path); err == nil && replaces && !isOwn && v.replacing != path {
		v.replacing = path
		warning := filepath.Base(path) + " is there already."
		if item.Strips != nil && item.Strips(path) {
			warning += " Some of its comments or keys would be lost."
		}
		v.answer.SayIn(warning, palette.Second)
		v.Refresh()
		return
	}
	v.answer.Say(saving)
	v.task.Start(v.ws.Runner, runner.Job[float64]{
		Work: func(ctx context.Context, run runner.Run[float64]) (float64, error) {
			return 0, files.Export(export.WithProgress(ctx, run.Report), path, item)
		},
		Done: func(_ float64, err error) { v.written(path, err) },
	})
}

// check refuses a file that no answer to "Replace" should be able to destroy.
func (v *saveSheet) check(path string) error {
	if !v.updates && slices.ContainsFunc(v.inputs, func(input string) bool { return files.Same(path, input) }) {
		return fmt.Errorf("you opened %s here, and this would replace it", filepath.Base(path))
	}
	if v.Refusal != nil {
		return v.Refusal(path)
	}
	return nil
}

func (v *saveSheet) written(path string, err error) {
	switch {
	case err != nil && v.gone:
		v.ws.Tell("")
		v.Fail("Cannot save "+filepath.Base(path), err)
	case err != nil:
		v.answer.Fail(err)
	default:
		if !v.gone {
			v.Close()
			if v.back != nil {
				v.back()
			}
		}
		if v.Saved != nil {
			v.Saved(path)
		}
		v.rememberFolderOf(path)
		if platform.Downloads != "" {
			path = filepath.Base(path) + " to your downloads"
		}
		v.ws.Tell("✓ Saved " + path)
	}
}

func (v *saveSheet) refresh() {
	path := v.path()
	chosen, _ := export.FormatOf(path, v.item.Formats)
	for i, b := range v.formats {
		b.SetChosen(v.item.Formats[i] == chosen)
	}
	v.where.SetText(filepath.Dir(path))
	face := widgets.Face{Text: "Save", Kind: widgets.Primary, Disabled: v.task.InProgress()}
	if path == v.replacing {
		face.Text = "Replace"
	}
	v.save.SetFace(face)
	widgets.SetVisible(v.task.InProgress(), v.cancel)
	v.meter.Set(v.task.Value)
	widgets.SetVisible(v.task.InProgress() && v.task.Value > 0, v.meter)
	if !v.task.InProgress() && v.answer.Text() == saving {
		v.answer.Say(nothingWritten)
	}
}
