// Package pane is the Compare tab, which sets several methods side by side: on this board, in a race, or over many boards.
package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver/tables"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	ws      *workspace.Workspace
	state   *compare.State
	sheets  panes.Sheets
	content fyne.CanvasObject

	one, racing, many *widgets.Button
	race              *racePane
	comparison        *comparisonPane
	experiment        *experimentPane
}

// New returns the tab.
func New(ws *workspace.Workspace, state *compare.State, sheets panes.Sheets) panes.Tab {
	t := &tab{ws: ws, state: state, sheets: sheets}
	t.comparison, t.experiment = newComparisonPane(t), newExperimentPane(t)
	mode := func(picture workspace.PageName) func() { return func() { ws.Open(picture) } }
	t.one, t.many = widgets.TextButton("This board", mode(compare.BoardPage)),
		widgets.TextButton("Experiment", mode(compare.ExperimentPage))
	t.race, t.racing = newRacePane(ws, state), widgets.TextButton("Race", mode(compare.RacePage))
	t.content = widgets.Inset(16, 8, t.comparison.content, t.race.content, t.experiment.content)
	tools := widgets.Row(12, t.race.racers, widgets.TextButton("Methods…", t.showMethods),
		widgets.Row(4, t.one, t.racing, t.many))
	return panes.Tab{
		Name: "Compare", Pages: compare.Pages, GivesAnswers: true, SearchesUnasked: true, Wide: true,
		Content: t.content, Tools: tools, NoPlayback: []workspace.PageName{compare.BoardPage, compare.ExperimentPage},
		NoMethod: []workspace.PageName{compare.RacePage, compare.ExperimentPage},
		Refresh:  t.refresh, Leave: t.leave, Exports: t.exports,
	}
}

func (t *tab) refresh() {
	picture := t.ws.Page()
	t.one.SetChosen(picture == compare.BoardPage)
	t.racing.SetChosen(picture == compare.RacePage)
	widgets.SetVisible(t.state.CanRace(), t.racing)
	t.many.SetChosen(picture == compare.ExperimentPage)
	switch picture {
	case compare.ExperimentPage:
		t.comparison.query.DropUnfinished()
		t.experiment.refresh()
	case compare.RacePage:
		t.leave()
		t.race.refresh()
	default:
		t.experiment.query.DropUnfinished()
		t.comparison.refresh()
	}
	widgets.SetVisible(picture == compare.BoardPage, t.comparison.content)
	widgets.SetVisible(picture == compare.RacePage, t.race.content)
	widgets.SetVisible(picture == compare.RacePage && len(t.state.Runnable()) > compare.MostRacers, t.race.racers)
	widgets.SetVisible(picture == compare.ExperimentPage, t.experiment.content)
}

// redraw follows a change to the tab's own choices, of which the workspace knows nothing.
func (t *tab) redraw() {
	t.refresh()
	widgets.Reflow(t.content)
}

func (t *tab) leave() {
	t.comparison.query.DropUnfinished()
	t.experiment.query.DropUnfinished()
}

// setting is what a comparison or an experiment depends on, besides its boards.
type setting struct {
	methods     [compare.MostMethods]study.Method
	cost        model.Cost
	largeTables bool
}

func (t *tab) setting() setting {
	s := setting{cost: t.ws.Puzzle().Cost, largeTables: tables.Built(t.ws.Puzzle().Goal)}
	copy(s.methods[:], t.state.Runnable())
	return s
}

func (t *tab) exports() []panes.Export {
	switch t.ws.Page() {
	case compare.ExperimentPage:
		return t.experiment.exports()
	case compare.RacePage:
		return t.race.exports()
	}
	return t.comparison.exports()
}

// chartAndTable offers a study's chart and its rows, once it has some.
func (t *tab) chartAndTable(name string, picture chart.Chart, title string, rows []study.Row) []panes.Export {
	if len(rows) == 0 {
		return nil
	}
	return []panes.Export{
		{Label: "The chart", Item: export.Chart(name, picture, title, words.PuzzleCaption(t.ws.Puzzle()))},
		{Label: "The " + name + " as CSV", Item: export.Table(name, slices.Values(study.Cells(rows)))},
	}
}
