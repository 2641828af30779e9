package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
)

func (t *tab) canAdd(method study.Method) bool {
	return len(t.state.Methods()) < compare.MostMethods && !slices.Contains(t.state.Methods(), method)
}

func (t *tab) add(method study.Method) {
	t.state.SetMethods(append(slices.Clip(t.state.Methods()), method))
}

// methodsSheet lists the methods, and adds and removes any number of them before it closes.
type methodsSheet struct {
	tab  *tab
	next solver.Options // the one that Add adds

	rows                      [compare.MostMethods]methodRow
	algorithm, heuristic, add *widgets.Button
}

type methodRow struct {
	content       fyne.CanvasObject
	name          *widgets.Label
	rules, remove *widgets.Button
}

func (t *tab) showMethods() {
	s := &methodsSheet{tab: t, next: solver.Options{Algorithm: solver.AStar, Heuristic: t.ws.Heuristic()}}
	changing := func(change func()) {
		change()
		t.sheets.Refresh()
	}
	s.algorithm = widgets.NewPickerButton(func() []widgets.Choice {
		return panes.AlgorithmChoices(t.ws.Puzzle().Cost, s.next,
			func(change func(*solver.Options)) { changing(func() { change(&s.next) }) })
	})
	s.heuristic = widgets.NewPickerButton(func() []widgets.Choice {
		return panes.HeuristicChoices(t.ws, s.next.Heuristic,
			func(h solver.Heuristic) { changing(func() { s.next.Heuristic = h }) })
	})
	s.add = widgets.PrimaryButton("Add", func() { changing(func() { t.add(study.MethodOf(s.next)) }) })
	content := widgets.Column(6, widgets.Row(8, s.algorithm, s.heuristic, widgets.Grow(1), widgets.Sized(84, 0, s.add)),
		widgets.Sized(0, 2))
	for i := range s.rows {
		row := methodRow{name: widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Wrap})}
		row.remove = widgets.LinkButton("Remove", func() {
			changing(func() {
				t.state.SetMethods(slices.Delete(slices.Clone(t.state.Methods()), i, i+1))
			})
		})
		row.rules = widgets.LinkButton("Change…", func() {
			t.sheets.MethodRules(t.state.Methods()[i], func(changed study.Method) {
				methods := slices.Clone(t.state.Methods())
				methods[i] = changed
				t.state.SetMethods(methods)
			}, t.showMethods)
		})
		row.content = widgets.Well(widgets.Row(8, widgets.Grow(1, row.name), row.rules, row.remove))
		s.rows[i] = row
		content.Add(row.content)
	}
	t.sheets.Show(panes.Sheet{Title: "Methods to compare", Size: fyne.NewSize(720, 0), Content: content, Refresh: s.refresh})
}

func (s *methodsSheet) refresh() {
	t := s.tab
	s.algorithm.SetText(panes.AlgorithmName(s.next))
	s.heuristic.SetText(s.next.Heuristic.Name())
	widgets.SetVisible(s.next.Algorithm.Informed(), s.heuristic)
	s.add.SetEnabled(len(t.state.Methods()) < compare.MostMethods) // a twin can then be given other rules
	for i, row := range s.rows {
		widgets.SetVisible(i < len(t.state.Methods()), row.content)
		if i >= len(t.state.Methods()) {
			continue
		}
		name := compare.MethodLabel(t.state.Methods()[i])
		switch method, puzzle := t.state.Methods()[i], t.ws.Puzzle(); {
		case method.Heuristic.CheckGoal(puzzle.Goal) != nil:
			name += ", left out on " + puzzle.Goal.Size().String()
		case !method.Fits(puzzle):
			name += ", left out with tile costs"
		}
		row.name.SetText(name)
		widgets.SetVisible(t.state.Methods()[i].Algorithm.Follows(solver.OrderRule), row.rules)
		row.remove.SetEnabled(len(t.state.Methods()) > 1)
	}
}
