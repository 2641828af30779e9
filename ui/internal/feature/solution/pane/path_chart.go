package pane

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// pathChart draws what guided the search along its path: h, or a breadth-first search's layers.
type pathChart struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	title   *widgets.Label
	chart   *views.Chart
	sides   *fyne.Container
	counts  [2][3]*widgets.Label // by side: expanded, generated, stored
	outcome *workspace.Outcome
}

func newPathChart(ws *workspace.Workspace) *pathChart {
	c := &pathChart{ws: ws, title: widgets.NewLabel("", widgets.Subhead), chart: views.NewChart(ws.Player.Seek)}
	cell := func(text string, role palette.Role) *widgets.Label {
		return widgets.NewLabel(text, widgets.Style{Size: theme.Small, Role: role, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
	}
	row := func(name fyne.CanvasObject, cells [3]*widgets.Label) fyne.CanvasObject {
		return widgets.Row(4, widgets.Sized(116, 0, name), widgets.Grow(1, cells[0]), widgets.Grow(1, cells[1]),
			widgets.Grow(1, cells[2]))
	}
	c.sides = widgets.Column(2, row(widgets.Grow(1),
		[3]*widgets.Label{cell("Expanded", palette.Muted), cell("Generated", palette.Muted),
			cell("In memory", palette.Muted)}))
	swatches := [2]*widgets.Surface{widgets.NewSurface(palette.Accent, "", 2),
		widgets.NewSurface(palette.SecondWash, palette.Second, 2)}
	for side, swatch := range swatches {
		c.counts[side] = [3]*widgets.Label{cell("", ""), cell("", ""), cell("", "")}
		name := widgets.NewLabel(words.Side(solver.Side(side)), widgets.Style{Size: theme.Small})
		c.sides.Add(row(widgets.Row(6, container.NewCenter(widgets.Sized(12, 12, swatch)), name), c.counts[side]))
	}
	c.content = widgets.Column(4, widgets.Sized(0, 26, c.title), widgets.Grow(1, c.chart), c.sides)
	return c
}

func (c *pathChart) refresh() {
	if outcome := c.ws.Answer(); outcome != c.outcome {
		c.outcome = outcome
		widgets.SetVisible(outcome.TwoSided(), c.sides)
		for side, tree := range outcome.Trees {
			for i, count := range []int64{tree.Expanded, tree.Generated, tree.Stored} {
				c.counts[side][i].SetText(words.Number(count))
			}
		}
		title, picture := solution.PathChart(outcome.Result, outcome.H, outcome.Distances)
		c.title.SetText(title)
		c.chart.SetChart(picture)
	}
	c.chart.SetCursor(c.ws.Player.Position())
}
