package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// tabCard holds the tabs, and refreshes only the one in view.
type tabCard struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	tabs      []tab // by workspace.Tab
	solution  *solutionTab
	search    *searchTab
	compare   *compareTab
	heuristic *heuristicTab
}

type tab struct {
	button         *widgets.Button
	content, tools fyne.CanvasObject
	refresh        func()
}

func newTabCard(ws *workspace.Workspace, sheets *sheets, clipboard fyne.Clipboard) *tabCard {
	c := &tabCard{
		ws: ws, solution: newSolutionTab(ws, sheets, clipboard), search: newSearchTab(ws, sheets),
		compare: newCompareTab(ws), heuristic: newHeuristicTab(ws, sheets),
	}
	header, tools, body := widgets.Row(4), widgets.Inset(0, 4), widgets.Grow(1)
	add := func(name string, content, ownTools fyne.CanvasObject, refresh func()) {
		id := workspace.Tab(len(c.tabs))
		t := tab{widgets.NewButton(widgets.Face{Text: name, Kind: widgets.Tab}, func() { ws.SetTab(id) }), content, widgets.FixedHeight(32, ownTools), refresh}
		c.tabs = append(c.tabs, t)
		header.Add(t.button)
		tools.Add(t.tools)
		body.Add(t.content)
	}
	add("Solution", c.solution.content, c.solution.tools, c.solution.refresh)
	add("Search", c.search.content, c.search.tools, c.search.refresh)
	add("Compare", c.compare.content, c.compare.tools, c.compare.refresh)
	add("Heuristic", c.heuristic.content, widgets.Row(0), c.heuristic.refresh)
	header.Add(widgets.Grow(1))
	header.Add(tools)
	c.content = widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, 12),
		widgets.Column(0, widgets.Inset(8, 0, widgets.Sized(0, 40, header)), widgets.Rule(), body))
	return c
}

func (c *tabCard) refresh() {
	c.tabs[c.ws.Tab()].refresh()
	for id, t := range c.tabs {
		inView := workspace.Tab(id) == c.ws.Tab()
		t.button.SetChosen(inView)
		widgets.SetVisible(inView, t.content, t.tools)
	}
}
