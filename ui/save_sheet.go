package ui

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/files"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// saveSheet asks where to write an item. Fyne's own dialog would empty an existing file before the new one is made.
type saveSheet struct {
	*window
	item export.Item

	name    *widgets.Field
	formats []*widgets.Button
	where   *widgets.Label
	save    *widgets.Button
	answer  status

	replacing string // the existing file that the user has been warned of
	task      workspace.Task[string]
}

func (w *window) save(title string, item export.Item) {
	s := &saveSheet{window: w, item: item, where: widgets.NewLabel("", widgets.Style{Overflow: widgets.Shrink}), answer: newStatus()}
	s.name, s.save = widgets.NewField("", s.write), primaryButton("", s.write)
	s.name.SetText(item.Name + string(item.Formats[0]))
	s.name.OnChanged = func(string) {
		s.replacing = ""
		s.answer.say("")
		w.sheets.refresh()
	}
	row := func(label string, objects ...fyne.CanvasObject) *fyne.Container {
		return widgets.Row(6, append([]fyne.CanvasObject{widgets.Sized(64, 0, widgets.NewLabel(label, quiet))}, objects...)...)
	}
	formats := row("Format")
	for _, format := range item.Formats {
		s.formats = append(s.formats, button(formatName(format), func() {
			s.name.SetText(s.stem() + string(format))
			w.frame.Canvas().Focus(s.name)
		}))
		formats.Add(s.formats[len(s.formats)-1])
	}
	widgets.SetVisible(len(item.Formats) > 1, formats)
	w.sheets.show(sheet{
		title: title, size: fyne.NewSize(600, 0), focus: s.name, refresh: s.update,
		content: widgets.Column(10, formats, row("Name", widgets.Grow(1, s.name)), row("Folder", widgets.Grow(1, s.where), link("Change…", s.chooseFolder)),
			s.answer.Label, widgets.Row(0, widgets.Grow(1), widgets.Sized(100, 0, s.save))),
	})
	s.name.TypedShortcut(&fyne.ShortcutSelectAll{})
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

func (s *saveSheet) stem() string { return strings.TrimSuffix(s.name.Text, filepath.Ext(s.name.Text)) }

// path takes a whole path as typed, and gives a bare name the usual ending.
func (s *saveSheet) path() string {
	name := cmp.Or(strings.TrimSpace(s.name.Text), s.item.Name)
	if filepath.Ext(name) == "" {
		name += string(s.item.Formats[0])
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(s.folder.path(), name)
}

func (s *saveSheet) chooseFolder() {
	s.folder.show(dialog.NewFolderOpen(func(chosen fyne.ListableURI, err error) {
		if err != nil {
			s.answer.fail(err)
		} else if chosen != nil {
			s.folder.last = chosen.Path()
		}
		s.ws.OnChange()
	}, s.frame), s.frame)
}

func (s *saveSheet) write() {
	defer s.ws.OnChange()
	path, item := s.path(), s.item
	if _, err := os.Stat(path); err == nil && s.replacing != path {
		s.replacing = path
		s.answer.show(filepath.Base(path)+" is there already.", palette.Second)
		return
	}
	s.answer.say("Saving…")
	sheet := s.sheets.widget
	s.task.Start(s.ws, func(ctx context.Context, _ func(string)) (string, error) { return path, files.Export(ctx, path, item) }, func(string) {
		sheet.Hide()
		s.folder.follow(path)
		s.ws.Announce("✓ Saved " + path)
	})
}

func (s *saveSheet) update() {
	path := s.path()
	chosen, _ := export.FormatOf(path, s.item.Formats)
	for i, b := range s.formats {
		b.SetChosen(s.item.Formats[i] == chosen)
	}
	s.where.SetText(filepath.Dir(path))
	s.save.SetFace(widgets.Face{Text: map[bool]string{false: "Save", true: "Replace"}[path == s.replacing], Kind: widgets.Primary, Disabled: s.task.Running()})
	if err := s.task.Err; err != nil {
		s.task.Clear()
		s.answer.fail(err)
	}
}
