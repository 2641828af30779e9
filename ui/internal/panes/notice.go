package panes

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// Notice stands in for a search that has nothing to show: it says why, and offers the way on.
type Notice struct {
	ws      *workspace.Workspace
	sheets  Sheets
	links   Links
	Content fyne.CanvasObject

	heading, text *widgets.Label
	meter         *widgets.Meter
	offers        [2]*widgets.Button
	// Stop has a place of its own, so that it never turns into another button under the pointer.
	stop    *widgets.Button
	running fyne.CanvasObject
}

// NewNotice returns a notice that fills a tab.
func NewNotice(ws *workspace.Workspace, sheets Sheets, links Links) *Notice {
	n := newNotice(ws, sheets, links, theme.Large)
	n.Content = widgets.Inset(56, 16, widgets.Column(14, widgets.Grow(2), n.heading, n.text, n.running, n.offerRow(), widgets.Grow(3)))
	return n
}

// NewCardNotice returns a smaller one, with no heading.
func NewCardNotice(ws *workspace.Workspace, sheets Sheets, links Links) *Notice {
	n := newNotice(ws, sheets, links, theme.Body)
	n.Content = widgets.Column(6, widgets.Grow(1), n.text, n.running, n.offerRow(), widgets.Grow(1))
	return n
}

func newNotice(ws *workspace.Workspace, sheets Sheets, links Links, textSize float32) *Notice {
	n := &Notice{
		ws: ws, sheets: sheets, links: links, meter: widgets.NewMeter(), stop: widgets.TextButton("Stop", ws.Stop),
		heading: widgets.NewLabel("", widgets.Style{Size: theme.Heading, Bold: true, Align: fyne.TextAlignCenter}),
		text:    widgets.NewLabel("", widgets.Style{Size: textSize, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
		offers:  [2]*widgets.Button{widgets.TextButton("", nil), widgets.TextButton("", nil)},
	}
	n.running = widgets.Row(12, widgets.Grow(1, n.meter), n.stop)
	return n
}

func (n *Notice) offerRow() fyne.CanvasObject {
	return widgets.Row(8, widgets.Grow(1), n.offers[0], n.offers[1], widgets.Grow(1))
}

// Refresh words the notice anew.
func (n *Notice) Refresh() {
	advice := n.advise()
	n.heading.SetText(advice.heading)
	n.text.SetText(advice.text)
	n.meter.Set(advice.done)
	widgets.SetVisible(advice.heading != "", n.heading)
	widgets.SetVisible(advice.done > 0, n.meter)
	widgets.SetVisible(advice.running, n.running)
	for i, button := range n.offers {
		if i < len(advice.offers) {
			button.SetText(advice.offers[i].text)
			button.OnTapped = advice.offers[i].act
		}
		widgets.SetVisible(i < len(advice.offers), button)
	}
}
