package sheets

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/widgets"
)

// page is one kind of work in the Check my work sheet. Its fields are those of a sheet, and all but content may be nil.
type page struct {
	content         fyne.CanvasObject
	focus           fyne.Focusable
	refresh, closed func()
	busy            func() bool
	dropped         func(paths []string)
}

// CheckWork opens the sheet in which a user's own work is checked, at the kind of work that was last chosen.
func (s *Sheets) CheckWork() {
	kinds := []struct {
		name string
		page
	}{
		{"My counts", s.countsPage()},
		{"My trace", s.tracePage()},
		{"My moves", s.movesPage()},
		{"My program", s.programPage()},
	}
	buttons := make([]*widgets.Button, len(kinds))
	modes := widgets.Row(6)
	content := widgets.Column(12, modes)
	for i, kind := range kinds {
		buttons[i] = widgets.TextButton(kind.name, func() {
			s.kindOfWork = i
			s.Refresh()
			s.frame.Canvas().Focus(kind.focus)
		})
		modes.Add(buttons[i])
		content.Add(kind.content)
	}
	s.show(sheet{
		title: "Check my work", size: fyne.NewSize(820, 0), content: content, focus: kinds[s.kindOfWork].focus,
		refresh: func() {
			for i, kind := range kinds {
				buttons[i].SetChosen(i == s.kindOfWork)
				widgets.SetVisible(i == s.kindOfWork, kind.content)
			}
			s.open.dropped = kinds[s.kindOfWork].dropped
			if refresh := kinds[s.kindOfWork].refresh; refresh != nil {
				refresh()
			}
		},
		busy: func() bool {
			for _, kind := range kinds {
				if kind.busy != nil && kind.busy() {
					return true
				}
			}
			return false
		},
		closed: func() {
			for _, kind := range kinds {
				if kind.closed != nil {
					kind.closed()
				}
			}
		},
	})
}
