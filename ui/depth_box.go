package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// depthBox sets the depth limit. It stands in the toolbar while the algorithm has one.
type depthBox struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	field *widgets.Field
	shown int // the limit that the field last had from the workspace, or gave to it
}

func newDepthBox(ws *workspace.Workspace) *depthBox {
	b := &depthBox{ws: ws, shown: ws.Chosen().Depth()}
	b.field = widgets.NewField("", b.submit)
	b.field.Text, b.field.OnChanged = strconv.Itoa(b.shown), b.choose
	b.field.OnArrow = func(by int) { b.field.SetText(strconv.Itoa(min(max(b.shown-by, 0), solver.MaxDepthLimit))) }
	b.content = widgets.Row(6, widgets.NewLabel("to depth", widgets.Quiet), widgets.Sized(56, 0, b.field))
	return b
}

func (b *depthBox) choose(text string) {
	limit, err := words.ParseDepthLimit(text)
	switch depth := (solver.Options{DepthLimit: limit}).Depth(); {
	case text == "": // on the way to another number
	case err != nil:
		b.ws.Tell(words.Sentence(err.Error()))
	case depth != b.shown:
		b.shown = depth
		b.ws.Choose(func(o *solver.Options) { o.DepthLimit = limit })
	}
}

// submit shows the limit that holds, and gives the keys back to the window.
func (b *depthBox) submit() {
	b.field.SetText(strconv.Itoa(b.shown))
	fyne.CurrentApp().Driver().CanvasForObject(b.field).Unfocus()
}

func (b *depthBox) refresh() {
	widgets.SetVisible(b.ws.Options().Algorithm.TakesDepthLimit(), b.content)
	if depth := b.ws.Chosen().Depth(); depth != b.shown {
		b.shown = depth
		b.field.SetText(strconv.Itoa(depth))
	}
}
