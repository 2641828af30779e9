package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// tabCard holds the tabs, and refreshes only the one in view.
type tabCard struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	buttons  []*widgets.Button // by workspace.Tab
	solution *solutionTab
	search   *searchTab
}

func newTabCard(ws *workspace.Workspace, sheets *sheets, clipboard fyne.Clipboard) *tabCard {
	c := &tabCard{ws: ws, solution: newSolutionTab(ws, sheets, clipboard), search: newSearchTab(ws)}
	header := widgets.Row(4)
	for tab, name := range []string{workspace.SolutionTab: "Solution", workspace.SearchTab: "Search"} {
		b := widgets.NewButton(widgets.Face{Text: name, Kind: widgets.Tab}, func() { ws.SetTab(workspace.Tab(tab)) })
		c.buttons = append(c.buttons, b)
		header.Add(b)
	}
	header.Add(widgets.Grow(1))
	header.Add(widgets.Inset(0, 4, c.solution.tools, c.search.tools))
	c.content = widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, 12),
		widgets.Column(0, widgets.Inset(10, 0, widgets.Sized(0, 40, header)), widgets.Rule(), widgets.Grow(1, c.solution.content, c.search.content)))
	return c
}

func (c *tabCard) refresh() {
	for tab, b := range c.buttons {
		b.SetChosen(workspace.Tab(tab) == c.ws.Tab())
	}
	searching := c.ws.Tab() == workspace.SearchTab
	if searching {
		c.search.refresh()
	} else {
		c.solution.refresh()
	}
	widgets.SetVisible(!searching, c.solution.content, c.solution.tools)
	widgets.SetVisible(searching, c.search.content)
	widgets.SetVisible(searching && c.ws.Length() > 0, c.search.tools)
}
