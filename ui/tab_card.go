package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// tabCard holds the tabs, and refreshes only the one in view.
type tabCard struct {
	ws          *workspace.Workspace
	body, tools *fyne.Container

	tabs    []panes.Tab
	pages   []workspace.PageName // by tab, the one that it last showed
	buttons []*widgets.Button
	shown   int
	cover   fyne.CanvasObject // stands in for a tab whose answers are hidden
}

func newTabCard(ws *workspace.Workspace, tabs ...panes.Tab) *tabCard {
	c := &tabCard{ws: ws}
	c.tools, c.body = widgets.Inset(0, 4), widgets.Grow(1)
	for id, tab := range tabs {
		tab.Tools = widgets.FixedHeight(32, tab.Tools)
		button := widgets.NewButton(widgets.Face{Text: tab.Name, Kind: widgets.Tab}, func() { c.open(id) })
		c.tabs, c.buttons = append(c.tabs, tab), append(c.buttons, button)
		c.tools.Add(tab.Tools)
		c.pages = append(c.pages, tab.Pages[0])
		c.body.Add(tab.Content)
		if tab.Guard != nil {
			c.body.Add(tab.Guard)
		}
	}
	c.cover = panes.NewCover("Answers are hidden, and this tab would give them away.", widgets.PrimaryButton("Show answers", ws.ToggleAnswers))
	c.body.Add(c.cover)
	return c
}

// header makes the row of tabs, with anything else that is to stand beside them, and the tools of the one in view.
func (c *tabCard) header(beside ...fyne.CanvasObject) fyne.CanvasObject {
	row := widgets.Row(4)
	for _, button := range c.buttons {
		row.Add(button)
	}
	for _, object := range beside {
		row.Add(object)
	}
	return &fyne.Container{Layout: &tabsAndTools{}, Objects: []fyne.CanvasObject{row, c.tools}}
}

// tabsAndTools puts the tools at the right of the tabs, or on a line of their own where the two do not fit.
type tabsAndTools struct{ wrapped bool }

const headerHeight, toolsLineHeight = 40, 36

func (l *tabsAndTools) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.wrapped {
		return fyne.NewSize(0, theme.Px(headerHeight+toolsLineHeight))
	}
	return fyne.NewSize(0, theme.Px(headerHeight))
}

func (l *tabsAndTools) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	tabs, tools := parts[0], parts[1]
	tabs.Resize(fyne.NewSize(tabs.MinSize().Width, theme.Px(headerHeight)))
	tools.Resize(fyne.NewSize(tools.MinSize().Width, theme.Px(headerHeight)))
	corner := fyne.NewPos(size.Width-tools.Size().Width, 0)
	l.wrapped = corner.X < tabs.Size().Width
	if l.wrapped {
		corner.Y = theme.Px(toolsLineHeight)
	}
	tools.Move(corner)
}

// card puts the header and the body in a card.
func (c *tabCard) card() fyne.CanvasObject {
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, 12), widgets.Column(0, widgets.Inset(8, 0, c.header()), widgets.Rule(), c.body))
}

// current returns the place among the tabs of the one that has the page in view.
func (c *tabCard) current() int {
	return slices.IndexFunc(c.tabs, func(tab panes.Tab) bool { return slices.Contains(tab.Pages, c.ws.Page()) })
}

// open brings a tab into view, on the page that it last showed.
func (c *tabCard) open(tab int) {
	if tab < len(c.pages) {
		c.ws.Open(c.pages[tab])
	}
}

// savedName is what the settings call a tab. The first has no name there.
func (c *tabCard) savedName(tab int) string {
	if tab == 0 {
		return ""
	}
	return strings.ToLower(c.tabs[tab].Name)
}

// ownBoard reports whether an exercise has a board of its own, in place of the big one.
func (c *tabCard) ownBoard() bool {
	own := c.inView().OwnBoard
	return c.ws.Asking() || own != nil && own()
}

func (c *tabCard) inView() panes.Tab { return c.tabs[c.current()] }

func (c *tabCard) guarded() bool { return c.ws.Asking() && c.inView().Guard == nil }

func (c *tabCard) covered() bool {
	return c.guarded() || c.ws.HidesAnswers() && c.inView().GivesAnswers
}

// exports lists what the tab in view shows that can go into a file.
func (c *tabCard) exports() []panes.Export {
	if c.covered() || c.ws.ByHand() {
		return nil
	}
	return c.inView().Exports()
}

func (c *tabCard) refresh() {
	if left := c.tabs[c.shown]; c.shown != c.current() && left.Leave != nil {
		left.Leave()
	}
	if window := fyne.CurrentApp().Driver().CanvasForObject(c.body); window != nil && c.shown != c.current() {
		switch window.Focused().(type) {
		case *widgets.List, *widgets.Table: // which would keep the keys while out of sight
			window.Unfocus()
		}
	}
	c.shown = c.current()
	c.pages[c.shown] = c.ws.Page()
	if !c.covered() {
		c.inView().Refresh()
	}
	widgets.SetVisible(c.covered() && !c.guarded(), c.cover)
	for id, tab := range c.tabs {
		inView := id == c.shown
		c.buttons[id].SetChosen(inView)
		widgets.SetVisible(inView && !c.covered(), tab.Content, tab.Tools)
		if tab.Guard != nil {
			widgets.SetVisible(c.guarded(), tab.Guard)
		}
	}
}
