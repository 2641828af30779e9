// Package compare is the Compare tab, which sets several methods side by side: on this board, or over many.
package compare

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// mostMethods is how many a chart can tell apart.
const mostMethods = 8

type tab struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	one, many  *widgets.Button
	rules      *widgets.Label
	comparison *comparisonPane
	experiment *experimentPane

	methods       []study.Method
	experimenting bool
}

// New returns the tab.
func New(ws *workspace.Workspace) panes.Tab {
	t := &tab{ws: ws, methods: study.DefaultMethods(), rules: widgets.NewLabel("", widgets.Caution)}
	t.comparison, t.experiment = newComparisonPane(t), newExperimentPane(t)
	mode := func(experimenting bool) func() {
		return func() {
			t.experimenting = experimenting
			t.redraw()
		}
	}
	t.one, t.many = widgets.TextButton("This board", mode(false)), widgets.TextButton("Experiment", mode(true))
	t.content = widgets.Inset(16, 8, widgets.Column(4, widgets.Grow(1, t.comparison.content, t.experiment.content), t.rules))
	return panes.Tab{
		Name: "Compare", GivesAnswers: true, Content: t.content, Tools: widgets.Row(4, t.one, t.many, widgets.NewMenuButton("Methods", t.methodsMenu)),
		Refresh: t.refresh, Leave: t.leave, Exports: t.exports,
	}
}

func (t *tab) refresh() {
	t.one.SetChosen(!t.experimenting)
	t.many.SetChosen(t.experimenting)
	panes.ShowRules(t.rules, t.common())
	if t.experimenting {
		t.comparison.query.DropUnfinished()
		t.experiment.refresh()
	} else {
		t.experiment.query.DropUnfinished()
		t.comparison.refresh()
	}
	widgets.SetVisible(!t.experimenting, t.comparison.content)
	widgets.SetVisible(t.experimenting, t.experiment.content)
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

// common returns the weight and rules that every method runs under, where it has a use for them.
func (t *tab) common() solver.Options {
	return solver.Options{Rules: t.ws.Chosen().Rules, Weight: t.ws.Chosen().Weight}
}

// setting is what a comparison or an experiment depends on, besides its boards.
type setting struct {
	methods     [mostMethods]study.Method
	rules       solver.Rules
	weight      float64
	largeTables bool
}

func (t *tab) setting() setting {
	s := setting{rules: t.common().Rules, weight: t.common().Weight, largeTables: tables.Built(t.ws.Puzzle().Goal)}
	copy(s.methods[:], t.methods)
	return s
}

// canToggle keeps at least one method, and never more than mostMethods.
func (t *tab) canToggle(method study.Method) bool {
	if slices.Contains(t.methods, method) {
		return len(t.methods) > 1
	}
	return len(t.methods) < mostMethods
}

func (t *tab) toggle(method study.Method) {
	methods := slices.Clone(t.methods) // running work has the old list
	if i := slices.Index(methods, method); i >= 0 {
		methods = slices.Delete(methods, i, i+1)
	} else {
		methods = append(methods, method)
	}
	t.methods = methods
	t.redraw()
}

func (t *tab) methodsMenu() []*fyne.MenuItem {
	item := func(label string, method study.Method) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: slices.Contains(t.methods, method), Disabled: !t.canToggle(method), Action: func() { t.toggle(method) }}
	}
	var items []*fyne.MenuItem
	for _, algorithm := range solver.Algorithms() {
		if !algorithm.Informed() {
			items = append(items, item(algorithm.Name(), study.Method{Algorithm: algorithm}))
			continue
		}
		group := &fyne.MenuItem{Label: algorithm.Name(), ChildMenu: fyne.NewMenu("")}
		for _, heuristic := range panes.Heuristics(t.ws.Puzzle().Goal.Size()) {
			one := item(heuristic.Name(), study.Method{Algorithm: algorithm, Heuristic: heuristic})
			group.ChildMenu.Items, group.Checked = append(group.ChildMenu.Items, one), group.Checked || one.Checked
		}
		items = append(items, group)
	}
	return items
}

func (t *tab) exports() []panes.Export {
	if t.experimenting {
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
		{Label: "The chart", Item: export.Chart(name, picture, title, words.SettingCaption(t.ws.Puzzle().Goal, t.common()))},
		{Label: "The " + name + " as CSV", Item: export.Table(name, slices.Values(study.Cells(rows)))},
	}
}

// stopOrAgain makes a button stop a task that is in progress, and otherwise run it again.
func stopOrAgain[T any](b *widgets.Button, task *runner.Task[T], againText string, again func()) {
	b.OnTapped = again
	if task.InProgress() {
		againText, b.OnTapped = "Stop", task.Stop
	}
	b.SetText(againText)
}
