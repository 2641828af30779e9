// Package pane is the Check my work sheet, in which a user's counts, trace, moves or program are judged.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// Sheets opens the sheets that a check needs.
type Sheets interface {
	Show(panes.Sheet)
	Refresh()
	Fit()
	Focus(fyne.Focusable)
	Close()
	PickFile(title string, picked func(path string))
}

// Checker keeps what outlasts one opening of the sheet.
type Checker struct {
	Sheets
	ws          *workspace.Workspace
	watchSearch func()
	others      []OtherWork
	kindOfWork  int // the section that was last chosen
}

// OtherWork makes the section in which another feature checks its kind of work. Reopen brings the sheet back.
type OtherWork func(reopen func()) panes.Section

// New returns a checker, with its sheet closed.
func New(ws *workspace.Workspace, sheets Sheets, watchSearch func(), others ...OtherWork) *Checker {
	return &Checker{Sheets: sheets, ws: ws, watchSearch: watchSearch, others: others}
}

// Open opens the sheet in which a user's own work is checked, at the kind of work that was last chosen.
func (c *Checker) Open() {
	kinds := []panes.Section{c.countsSection(), c.traceSection(), c.movesSection()}
	for _, section := range c.others {
		kinds = append(kinds, section(c.Open))
	}
	buttons := make([]*widgets.Button, len(kinds))
	modes := widgets.Row(6)
	content := widgets.Column(12, modes)
	for i, kind := range kinds {
		buttons[i] = widgets.TextButton(kind.Name, func() {
			c.kindOfWork = i
			c.Refresh()
			c.Focus(kind.Focus)
		})
		modes.Add(buttons[i])
		content.Add(kind.Content)
	}
	modes.Add(widgets.Grow(1))
	setting := words.GoalLabel(c.ws.Puzzle().Goal) // the sheet covers its own place, and that of the cost
	if c.ws.Puzzle().Cost == model.TileCost {
		setting += " · tile costs"
	}
	modes.Add(widgets.NewLabel(setting, widgets.Quiet))
	c.Show(panes.Sheet{
		Title: "Check my work", Size: fyne.NewSize(820, 0), Content: content, Focus: kinds[c.kindOfWork].Focus,
		Refresh: func() {
			for i, kind := range kinds {
				buttons[i].SetChosen(i == c.kindOfWork)
				widgets.SetVisible(i == c.kindOfWork, kind.Content)
			}
			if refresh := kinds[c.kindOfWork].Refresh; refresh != nil {
				refresh()
			}
		},
		Dropped: func(paths []string) bool {
			take := kinds[c.kindOfWork].Dropped
			if take != nil {
				take(paths)
			}
			return take != nil
		},
		Closed: func() {
			for _, kind := range kinds {
				if kind.Closed != nil {
					kind.Closed()
				}
			}
		},
	})
}
