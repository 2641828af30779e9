package sheets

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/widgets"
)

// PickFile lets the user choose a file that exists.
func (s *Sheets) PickFile(title string, picked func(path string)) {
	b := &browser{Sheets: s, picked: func(path string) {
		s.inputs = append(s.inputs, path)
		picked(path)
	}}
	if platform.Picker == nil {
		b.present(title, "Open", nil)
		return
	}
	// A sheet stands behind the system's picker, so that whoever asked comes back when it closes.
	gone := false
	ask := func() {
		platform.Picker(func(path string) {
			fyne.Do(func() {
				if path != "" {
					b.pick(path)
				} else if !gone {
					s.Close()
				}
			})
		})
	}
	choose := widgets.PrimaryButton("Choose a file…", ask)
	s.Show(panes.Sheet{
		Title: title, Size: fyne.NewSize(600, 0), Focus: choose, Closed: func() { gone = true },
		Content: widgets.Row(0, choose, widgets.Grow(1)),
	})
	ask()
}
