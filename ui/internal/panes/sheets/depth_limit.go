package sheets

import (
	"strconv"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// depthBox sets the depth limit.
type depthBox struct {
	ws *workspace.Workspace

	field  *widgets.Field
	refuse func(error)
	shown  int // the limit that the field last had from the workspace, or gave to it
}

func newDepthBox(ws *workspace.Workspace, refuse func(error)) *depthBox {
	b := &depthBox{ws: ws, refuse: refuse, shown: ws.Chosen().Depth()}
	b.field = widgets.NewField("", b.submit)
	b.field.Text, b.field.OnChanged = strconv.Itoa(b.shown), b.choose
	b.field.OnArrow = func(by int) { b.field.SetText(strconv.Itoa(min(max(b.shown-by, 0), solver.MaxDepthLimit))) }
	return b
}

func (b *depthBox) choose(text string) {
	limit, err := words.ParseDepthLimit(text)
	switch depth := (solver.Options{DepthLimit: limit}).Depth(); {
	case text == "": // on the way to another number
	case err != nil:
		b.refuse(err)
	case depth != b.shown:
		b.refuse(nil)
		b.shown = depth
		b.ws.Choose(func(o *solver.Options) { o.DepthLimit = limit })
	}
}

// submit shows the limit that holds.
func (b *depthBox) submit() {
	b.field.SetText(strconv.Itoa(b.shown))
}

func (b *depthBox) refresh() {
	if depth := b.ws.Chosen().Depth(); depth != b.shown {
		b.shown = depth
		b.field.SetText(strconv.Itoa(depth))
	}
}
