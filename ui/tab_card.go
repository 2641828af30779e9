package ui

import (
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

	tabs    []panes.Tab // by workspace.Tab
	buttons []*widgets.Button
	shown   workspace.Tab
	cover   fyne.CanvasObject // stands in for a tab whose answers are hidden
	guard   fyne.CanvasObject // stands in for every other tab during an exercise
}

func newTabCard(ws *workspace.Workspace, tabs ...panes.Tab) *tabCard {
	c := &tabCard{ws: ws}
	c.tools, c.body = widgets.Inset(0, 4), widgets.Grow(1)
	for id, tab := range tabs {
		tab.Tools = widgets.FixedHeight(32, tab.Tools)
		button := widgets.NewButton(widgets.Face{Text: tab.Name, Kind: widgets.Tab}, func() { ws.SetTab(workspace.Tab(id)) })
		c.tabs, c.buttons = append(c.tabs, tab), append(c.buttons, button)
		c.tools.Add(tab.Tools)
		c.body.Add(tab.Content)
	}
	c.cover = newCover("Answers are hidden, and this tab would give them away.", widgets.PrimaryButton("Show answers", ws.ToggleAnswers))
	c.guard = newCover("An exercise is under way, and this tab could give its answers away.",
		widgets.PrimaryButton("Back to the exercise", func() { ws.SetTab(workspace.PracticeTab) }), widgets.TextButton("End the exercise", ws.EndPractice))
	c.body.Add(c.cover)
	c.body.Add(c.guard)
	return c
}

func newCover(text string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Inset(48, 0, widgets.Column(18, widgets.Grow(2),
		widgets.NewLabel(text, widgets.Style{Size: theme.Large, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
		widgets.Row(0, widgets.Grow(1), widgets.Row(8, buttons...), widgets.Grow(1)), widgets.Grow(3)))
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

func (c *tabCard) inView() panes.Tab { return c.tabs[c.ws.Tab()] }

func (c *tabCard) guarded() bool { return c.ws.Practising() && c.ws.Tab() != workspace.PracticeTab }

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
	if left := c.tabs[c.shown]; c.shown != c.ws.Tab() && left.Leave != nil {
		left.Leave()
	}
	if window := fyne.CurrentApp().Driver().CanvasForObject(c.body); window != nil && c.shown != c.ws.Tab() {
		switch window.Focused().(type) {
		case *widgets.List, *widgets.Table: // which would keep the keys while out of sight
			window.Unfocus()
		}
	}
	c.shown = c.ws.Tab()
	if !c.covered() {
		c.inView().Refresh()
	}
	widgets.SetVisible(c.covered() && !c.guarded(), c.cover)
	widgets.SetVisible(c.guarded(), c.guard)
	for id, tab := range c.tabs {
		inView := workspace.Tab(id) == c.shown
		c.buttons[id].SetChosen(inView)
		widgets.SetVisible(inView && !c.covered(), tab.Content, tab.Tools)
	}
}
