// Package compare is the Compare tab, which sets several methods side by side: on this board, or over many.
package compare

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver/tables"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	ws      *workspace.Workspace
	sheets  panes.Sheets
	content fyne.CanvasObject

	one, many  *widgets.Button
	comparison *comparisonPane
	experiment *experimentPane
}

// New returns the tab.
func New(ws *workspace.Workspace, sheets panes.Sheets) panes.Tab {
	t := &tab{ws: ws, sheets: sheets}
	t.comparison, t.experiment = newComparisonPane(t), newExperimentPane(t)
	mode := func(picture workspace.Picture) func() { return func() { ws.SetPicture(picture) } }
	t.one, t.many = widgets.TextButton("This board", mode(workspace.ComparisonPicture)), widgets.TextButton("Experiment", mode(workspace.ExperimentPicture))
	t.content = widgets.Inset(16, 8, t.comparison.content, t.experiment.content)
	return panes.Tab{
		Name: "Compare", GivesAnswers: true, Content: t.content, Tools: widgets.Row(4, t.one, t.many, widgets.TextButton("Methods…", t.showMethods)),
		Refresh: t.refresh, Leave: t.leave, Exports: t.exports,
	}
}

func (t *tab) experimenting() bool { return t.ws.Picture() == workspace.ExperimentPicture }

func (t *tab) refresh() {
	t.one.SetChosen(!t.experimenting())
	t.many.SetChosen(t.experimenting())
	if t.experimenting() {
		t.comparison.query.DropUnfinished()
		t.experiment.refresh()
	} else {
		t.experiment.query.DropUnfinished()
		t.comparison.refresh()
	}
	widgets.SetVisible(!t.experimenting(), t.comparison.content)
	widgets.SetVisible(t.experimenting(), t.experiment.content)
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
	methods     [mostMethods]study.Method
	largeTables bool
}

func (t *tab) setting() setting {
	s := setting{largeTables: tables.Built(t.ws.Puzzle().Goal)}
	copy(s.methods[:], t.running())
	return s
}

func (t *tab) exports() []panes.Export {
	if t.experimenting() {
		return t.experiment.exports()
	}
	return t.comparison.exports()
}

// chartAndTable offers a study's chart and its rows, once it has some.
func (t *tab) chartAndTable(name string, picture chart.Chart, title string, rows []study.Row) []panes.Export {
	if len(rows) == 0 {
		return nil
	}
	return []panes.Export{
		{Label: "The chart", Item: export.Chart(name, picture, title, words.GoalCaption(t.ws.Puzzle().Goal))},
		{Label: "The " + name + " as CSV", Item: export.Table(name, slices.Values(study.Cells(rows)))},
	}
}
