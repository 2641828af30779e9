package pane

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// details stands in for the cards: every count, the moves as a list and as letters, and a chart along the path.
type details struct {
	ws      *workspace.Workspace
	state   *solution.State
	content fyne.CanvasObject

	method, which *widgets.Label
	counters      []*widgets.Label
	moves         *moveList
	chart         *pathChart
	path, others  fyne.CanvasObject
}

func newDetails(ws *workspace.Workspace, state *solution.State, clipboard fyne.Clipboard, links panes.Links) *details {
	d := &details{
		ws: ws, state: state, moves: newMoveList(ws, clipboard), chart: newPathChart(ws),
		method: widgets.NewLabel("", widgets.Style{Bold: true, Overflow: widgets.Wrap}), which: widgets.NewLabel("", widgets.Quiet),
	}
	counters := widgets.Row(10)
	for _, counter := range words.Counters() {
		value := widgets.NewLabel("", widgets.Style{Size: 20, Bold: true})
		name := widgets.Row(0, widgets.NewLabel(counter.Name, widgets.Quiet), views.Explainer("?", 440, counter.Explained))
		d.counters = append(d.counters, value)
		counters.Add(widgets.Grow(1, widgets.Well(widgets.Column(0, name, value))))
	}
	d.path = widgets.Row(24, widgets.Grow(4, d.moves.content), widgets.Grow(5, d.chart.content))
	d.others = widgets.Row(0, d.which, widgets.LinkButton("Show another", state.NextSolution))
	heading := widgets.Row(8, widgets.Grow(1, d.method), d.others, widgets.LinkButton("Check my work", links.CheckWork))
	d.content = widgets.Sized(0, 0, widgets.NewSurface(palette.Card, palette.Border, cardRadius),
		widgets.Inset(18, 10, widgets.Column(8, heading, counters, widgets.Grow(1, d.path))))
	return d
}

func (d *details) refresh() {
	answer, options, counts := d.ws.Answer(), d.ws.Options(), d.ws.Progress().Counts
	method := words.Method(options.Algorithm, options.Heuristic, options.Weight)
	switch {
	case answer != nil && answer.Checked != nil:
		method = "Your moves"
	case answer != nil:
		counts = answer.Counts
		method = words.Method(answer.Algorithm, answer.Heuristic, options.Weight) + " · " + words.Duration(answer.Elapsed)
		if answer.BeganWith != "" {
			method += ", not counting the tables"
		}
	}
	d.method.SetText(method)
	for i, counter := range words.Counters() {
		if counts == (solver.Counts{}) {
			d.counters[i].Set("–", palette.Faint, true)
		} else {
			d.counters[i].Set(words.Number(counter.Of(counts)), palette.Ink, true)
		}
	}
	shown, count := d.state.Solutions()
	d.which.SetText(fmt.Sprintf("%s solutions tie. This is number %s.", words.Number(count), words.Number(shown)))
	widgets.SetVisible(count > 1, d.others)
	widgets.SetVisible(answer != nil, d.path)
	if answer != nil {
		d.moves.refresh()
		d.chart.refresh()
	}
}
