package pane

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// shorterRow offers to improve an answer that is not known to be shortest, and says how that goes.
type shorterRow struct {
	ws      *workspace.Workspace
	state   *solution.State
	content fyne.CanvasObject

	look, stop *widgets.Button
	status     *widgets.Label
}

func newShorterRow(ws *workspace.Workspace, state *solution.State) *shorterRow {
	r := &shorterRow{
		ws: ws, state: state, look: widgets.TextButton("Look for a shorter one", state.Shorten), stop: widgets.PrimaryButton("Stop looking", state.StopShortening),
		status: widgets.NewLabel("", widgets.Style{Overflow: widgets.Shrink}),
	}
	r.content = widgets.Row(10, widgets.FixedHeight(30, r.look), widgets.FixedHeight(30, r.stop), widgets.Grow(1, r.status))
	return r
}

func (r *shorterRow) refresh() {
	s, status := r.state.Shortening(), ""
	switch {
	case s.Running:
		status = fmt.Sprintf("%s Looking for %.0f s…", words.BestSoFar(s.Best), time.Since(s.Began).Seconds())
	case s.Err != nil:
		status = words.Sentence(s.Err.Error())
	case s.From > 0:
		status = words.Shortened(s.From, len(s.Best.Moves))
	}
	r.status.SetText(status)
	r.look.SetEnabled(!s.Running)
	widgets.SetVisible(r.state.CanShorten(), r.look)
	widgets.SetVisible(s.Running, r.stop)
	widgets.SetVisible(r.state.CanShorten() || s.From > 0, r.content)
}
