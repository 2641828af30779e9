package pane

import (
	"context"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/maps"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// mapPane shows the whole search in one picture.
type mapPane struct {
	ws            *workspace.Workspace
	content, zoom fyne.CanvasObject

	view   *views.LensView
	legend *widgets.Label

	query  runner.Query[spreadOf, *atlas.Spread]
	spread *atlas.Spread // the one shown, at this frame
	frame  *trace.Frame
}

type spreadOf struct {
	record *trace.Record
	hidden bool
}

func newMapPane(ws *workspace.Workspace) *mapPane {
	p := &mapPane{ws: ws, view: views.NewLensView(), legend: widgets.NewLabel("", widgets.WrappedNote)}
	p.zoom = widgets.Column(0, widgets.Grow(1), widgets.FixedHeight(28, p.newZoomButtons()))
	p.content = widgets.Column(0, widgets.Grow(1, widgets.Inset(2, 1, p.view)),
		widgets.Inset(14, 5, widgets.Row(10, widgets.Grow(1, p.legend), p.zoom)))
	return p
}

func (p *mapPane) newZoomButtons() fyne.CanvasObject {
	return widgets.Row(3, widgets.TextButton("Fit", p.view.Fit),
		widgets.TextButton("−", func() { p.view.Zoom(0.5) }), widgets.TextButton("+", func() { p.view.Zoom(2) }))
}

// show lays out the whole record once, since to do that at every step would be too slow.
func (p *mapPane) show(record *trace.Record, frame *trace.Frame) {
	widgets.SetVisible(!p.ws.OnStage(), p.zoom) // the stage has them among its tools
	wanted := spreadOf{record, frame.FutureHidden}
	p.query.Ask(p.ws.Runner, wanted, runner.Job[*atlas.Spread]{
		Work: func(ctx context.Context, _ runner.Run[*atlas.Spread]) (*atlas.Spread, error) {
			if wanted.hidden { // a board's place on the map tells how far it is from the goal
				return atlas.Plot(ctx, wanted.record)
			}
			return atlas.SpreadOf(ctx, wanted.record)
		},
	})
	spread := p.query.Value
	if p.query.Err != nil {
		spread = nil
	}
	widgets.SetVisible(!p.ws.OnStage() || spread == nil, p.legend) // the stage's sentence says what a dot is
	p.legend.SetText(p.legendOf(spread))
	if spread == p.spread && frame == p.frame {
		return
	}
	isNew := spread != p.spread
	p.spread, p.frame = spread, frame
	p.view.Draw(func(view figure.Point, lens figure.Lens, pointer *figure.Point) figure.Figure {
		switch options := (maps.Options{Lens: lens, FutureHidden: frame.FutureHidden}); {
		case spread == nil:
			return maps.Empty(view)
		case pointer == nil:
			return maps.Map(spread, frame.Step, options, view)
		default:
			return maps.Pointed(spread, record, frame.Step, options, view, *pointer)
		}
	})
	if isNew {
		p.view.Fit()
	}
}

func (p *mapPane) legendOf(spread *atlas.Spread) string {
	switch {
	case p.query.Err != nil:
		return words.Sentence(p.query.Err.Error())
	case spread == nil:
		return "Drawing the map…"
	case spread.Map == nil && spread.Puzzle.Start.Size().Cells() <= atlas.MostCells:
		return words.MapHidden + " " + words.MapLegend(spread)
	case spread.Map != nil && spread.Map.InRows():
		return words.MapLegend(spread) + " " + words.MapZoom
	}
	return words.MapLegend(spread)
}

func (p *mapPane) exports() []panes.Export {
	if p.spread == nil {
		return nil
	}
	return []panes.Export{{Label: "The map at this step", Item: search.MapItem(p.frame)}}
}
