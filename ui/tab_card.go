package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// tabCard holds the tabs, and refreshes only the one in view.
type tabCard struct {
	ws                             *workspace.Workspace
	body, tools, bareTools, strips *fyne.Container
	method, stop                   *widgets.Button
	frame, toolBar                 fyne.CanvasObject // of the card round a tab that is not bare

	tabs    []panes.Tab
	pages   []workspace.PageName // by tab, the one that it last showed
	buttons []*widgets.Button
	shown   int
	cover   fyne.CanvasObject // stands in for a tab whose answers are hidden
}

func newTabCard(ws *workspace.Workspace, method *widgets.Button, tabs ...panes.Tab) *tabCard {
	c := &tabCard{ws: ws, method: method, stop: widgets.LinkButton("Stop its search", ws.Stop)}
	c.body, c.tools, c.bareTools, c.strips = widgets.Grow(1), widgets.Grow(0), widgets.Grow(0), widgets.Grow(0)
	for id, tab := range tabs {
		tab.Tools = widgets.FixedHeight(32, tab.Tools)
		button := widgets.NewButton(widgets.Face{Text: tab.Name, Kind: widgets.Tab}, func() { c.open(id) })
		c.tabs, c.buttons = append(c.tabs, tab), append(c.buttons, button)
		if tab.Bare {
			c.bareTools.Add(tab.Tools)
		} else {
			c.tools.Add(tab.Tools)
		}
		if tab.Strip != nil {
			c.strips.Add(tab.Strip)
		}
		c.pages = append(c.pages, tab.Pages[0])
		c.body.Add(tab.Content)
		if tab.Guard != nil {
			c.body.Add(tab.Guard)
		}
	}
	c.cover = panes.NewCover("Answers are hidden, and this tab would give them away.",
		widgets.PrimaryButton("Show answers", ws.ToggleAnswers))
	c.body.Add(c.cover)
	return c
}

func (c *tabCard) buttonRow() fyne.CanvasObject {
	row := widgets.Row(2)
	for _, button := range c.buttons {
		row.Add(button)
	}
	return row
}

// toolRow names the method, beside the tools of the tab in view.
func (c *tabCard) toolRow() fyne.CanvasObject {
	return widgets.Row(8, widgets.FixedHeight(32, c.method), c.stop, widgets.Grow(1), c.tools)
}

// card puts the tools and the body in a card, which a bare tab does without.
func (c *tabCard) card() fyne.CanvasObject {
	c.frame, c.toolBar = widgets.NewSurface(palette.Card, palette.Border, 12),
		widgets.Column(0, widgets.Inset(8, 4, c.toolRow()), widgets.Rule())
	return widgets.Sized(0, 0, c.frame, widgets.Column(0, c.toolBar, c.body))
}

func (c *tabCard) hasStrip() bool { return c.inView().Strip != nil && !c.covered() }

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
	options := c.ws.Options()
	c.method.SetText(words.MethodInBrief(options))
	c.method.SetChosen(words.ChangedRules(options) != "")
	// An exercise has a method of its own, which the button would contradict.
	widgets.SetVisible(!c.ownBoard() && !slices.Contains(c.inView().NoMethod, c.ws.Page()), c.method)
	widgets.SetVisible(!c.inView().Bare || c.covered(), c.frame, c.toolBar)
	widgets.SetVisible(!c.ws.ByHand(), c.bareTools)
	widgets.SetVisible(c.ws.Searching() && !c.ws.Progress().Instant, c.stop)
	for id, tab := range c.tabs {
		inView := id == c.shown
		c.buttons[id].SetChosen(inView)
		widgets.SetVisible(inView && !c.covered(), tab.Content)
		widgets.SetVisible(inView && (!c.covered() || tab.Bare && !c.guarded()), tab.Tools)
		if tab.Guard != nil {
			widgets.SetVisible(c.guarded(), tab.Guard)
		}
	}
}
