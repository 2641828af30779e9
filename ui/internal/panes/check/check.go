// Package check is the Check my work sheet, in which a user's counts, trace, moves or program are judged.
package check

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// Sheets opens the sheets that a check needs.
type Sheets interface {
	Show(panes.Sheet)
	Refresh()
	Fit()
	Focus(fyne.Focusable)
	Close()
	SaveThen(title string, item export.Item, back func())
	PickFile(title string, picked func(path string))
}

// Checker keeps what outlasts one opening of the sheet.
type Checker struct {
	Sheets
	ws         *workspace.Workspace
	marker     marker
	kindOfWork int // the page that was last chosen
}

// New returns a checker, with its sheet closed.
func New(ws *workspace.Workspace, sheets Sheets) *Checker { return &Checker{Sheets: sheets, ws: ws} }

// page is one kind of work in the Check my work sheet. Its fields are those of a sheet, and all but content may be nil.
type page struct {
	content         fyne.CanvasObject
	focus           fyne.Focusable
	refresh, closed func()
	dropped         func(paths []string)
}

// Open opens the sheet in which a user's own work is checked, at the kind of work that was last chosen.
func (c *Checker) Open() {
	kinds := []struct {
		name string
		page
	}{
		{"My counts", c.countsPage()},
		{"My trace", c.tracePage()},
		{"My moves", c.movesPage()},
		{"My program", c.programPage()},
	}
	buttons := make([]*widgets.Button, len(kinds))
	modes := widgets.Row(6)
	content := widgets.Column(12, modes)
	for i, kind := range kinds {
		buttons[i] = widgets.TextButton(kind.name, func() {
			c.kindOfWork = i
			c.Refresh()
			c.Focus(kind.focus)
		})
		modes.Add(buttons[i])
		content.Add(kind.content)
	}
	c.Show(panes.Sheet{
		Title: "Check my work", Size: fyne.NewSize(820, 0), Content: content, Focus: kinds[c.kindOfWork].focus,
		Refresh: func() {
			for i, kind := range kinds {
				buttons[i].SetChosen(i == c.kindOfWork)
				widgets.SetVisible(i == c.kindOfWork, kind.content)
			}
			if refresh := kinds[c.kindOfWork].refresh; refresh != nil {
				refresh()
			}
		},
		Dropped: func(paths []string) bool {
			take := kinds[c.kindOfWork].dropped
			if take != nil {
				take(paths)
			}
			return take != nil
		},
		Closed: func() {
			for _, kind := range kinds {
				if kind.closed != nil {
					kind.closed()
				}
			}
		},
	})
}
