package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// compareTab sets several methods side by side: on this board, or over many.
type compareTab struct {
	ws             *workspace.Workspace
	content, tools fyne.CanvasObject

	one, many     *widgets.Button
	rules         *widgets.Label
	comparison    *comparisonPane
	experiment    *experimentPane
	experimenting bool
}

func newCompareTab(ws *workspace.Workspace) *compareTab {
	t := &compareTab{ws: ws, comparison: newComparisonPane(ws), experiment: newExperimentPane(ws), rules: widgets.NewLabel("", changed)}
	mode := func(experimenting bool) func() {
		return func() {
			t.experimenting = experimenting
			ws.OnChange()
		}
	}
	t.one, t.many = button("This board", mode(false)), button("Experiment", mode(true))
	t.tools = widgets.Row(4, t.one, t.many, widgets.NewMenuButton("Methods", t.methodsMenu))
	t.content = widgets.Inset(16, 8, widgets.Column(4, widgets.Grow(1, t.comparison.content, t.experiment.content), t.rules))
	return t
}

func (t *compareTab) refresh() {
	t.one.SetChosen(!t.experimenting)
	t.many.SetChosen(t.experimenting)
	showRules(t.rules, t.ws.Common())
	if t.experimenting {
		t.experiment.refresh()
	} else {
		t.comparison.refresh()
	}
	widgets.SetVisible(!t.experimenting, t.comparison.content)
	widgets.SetVisible(t.experimenting, t.experiment.content)
}

func (t *compareTab) methodsMenu() []*fyne.MenuItem {
	chosen := t.ws.Methods()
	item := func(label string, method study.Method) *fyne.MenuItem {
		on := slices.Contains(chosen, method)
		return &fyne.MenuItem{
			Label: label, Checked: on, Disabled: on && len(chosen) == 1 || !on && len(chosen) == workspace.MostMethods,
			Action: func() { t.ws.ToggleMethod(method) },
		}
	}
	var items []*fyne.MenuItem
	for _, algorithm := range solver.Algorithms() {
		if !algorithm.Informed() {
			items = append(items, item(algorithm.Name(), study.Method{Algorithm: algorithm}))
			continue
		}
		group := &fyne.MenuItem{Label: algorithm.Name(), ChildMenu: fyne.NewMenu("")}
		for _, heuristic := range t.ws.Heuristics() {
			one := item(heuristic.Name(), study.Method{Algorithm: algorithm, Heuristic: heuristic})
			group.ChildMenu.Items, group.Checked = append(group.ChildMenu.Items, one), group.Checked || one.Checked
		}
		items = append(items, group)
	}
	return items
}

// stopOrAgain makes a button stop a task that is running, and otherwise run it again.
func stopOrAgain[T any](b *widgets.Button, ws *workspace.Workspace, task *workspace.Task[T], againText string, again func()) {
	b.OnTapped = again
	if task.Running() {
		againText, b.OnTapped = "Stop", func() {
			task.Stop()
			ws.OnChange()
		}
	}
	b.SetText(againText)
}
