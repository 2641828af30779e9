package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// racePane shows a few methods side by side on their maps, at the playback's expansion.
type racePane struct {
	ws      *workspace.Workspace
	state   *compare.State
	content fyne.CanvasObject

	view   *views.FigureView
	notice *widgets.Label
	racers *widgets.Button

	race *compare.Race // the one shown, at this step
	step int
}

func newRacePane(ws *workspace.Workspace, state *compare.State) *racePane {
	p := &racePane{
		ws: ws, state: state, view: views.NewFigureView(),
		notice: widgets.NewLabel("", widgets.Style{Size: theme.Large, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
	}
	p.racers = widgets.NewMenuButton("Racers", func() (items []*fyne.MenuItem) {
		for _, method := range state.Runnable() {
			items = append(items, &fyne.MenuItem{
				Label: compare.MethodLabel(method), Checked: slices.Contains(state.Racers(), method),
				Action: func() { state.ToggleRacer(method) },
			})
		}
		return items
	})
	p.content = widgets.Sized(0, 0, p.view, widgets.Column(0, widgets.Grow(2), p.notice, widgets.Grow(3)))
	return p
}

func (p *racePane) refresh() {
	race, err := p.state.Race()
	switch step := p.ws.Player.Position(); {
	case err != nil:
		p.notice.SetText(words.Sentence(err.Error()))
	case p.state.RaceWaits():
		p.notice.SetText(panes.WaitingForMemory)
	case race == nil:
		p.notice.SetText("Getting the race ready…")
	case race != p.race || step != p.step:
		p.race, p.step = race, step
		p.view.Set(func(view figure.Point) figure.Figure {
			if p.ws.OnStage() {
				return compare.RaceLanes(race, step, view)
			}
			return compare.RaceFigure(race, step, view)
		}, 0)
	}
	widgets.SetVisible(race != nil, p.view)
	widgets.SetVisible(race == nil, p.notice)
}

func (p *racePane) exports() []panes.Export {
	race, _ := p.state.Race()
	if race == nil {
		return nil
	}
	return []panes.Export{{Label: "The race at this step", Item: compare.RaceItem(race, p.ws.Player.Position())}}
}
