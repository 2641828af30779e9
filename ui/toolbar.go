package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// toolbar chooses the puzzle and the method.
type toolbar struct {
	ws      *workspace.Workspace
	look    *look
	content fyne.CanvasObject
	choices fyne.CanvasObject // of the puzzle and the method
	depth   *depthBox
	menus   windowMenus

	file, export, size, algorithm, heuristic, rules, solve, leave, board, help *widgets.Button
	label, with                                                                fyne.CanvasObject // left out of a narrow window
}

// windowMenus are the toolbar's controls that reach across the window.
type windowMenus struct {
	file, export, lesson             func() []*fyne.MenuItem
	help, tour, shuffle, editFormula func()
}

func newToolbar(ws *workspace.Workspace, look *look, sheets *sheets.Sheets, menus windowMenus) *toolbar {
	t := &toolbar{ws: ws, menus: menus, look: look, label: widgets.NewLabel("Algorithm", widgets.Quiet), with: widgets.NewLabel("with", widgets.Quiet)}
	t.file, t.export = widgets.NewMenuButton("File", menus.file), widgets.NewMenuButton("Export", menus.export)
	t.size = widgets.NewMenuButton("", func() []*fyne.MenuItem { return t.sizeMenu(sheets.Rectangle) })
	t.algorithm = widgets.NewPickerButton(func() []widgets.Choice { return panes.AlgorithmChoices(ws.Options(), ws.Choose) })
	t.heuristic = widgets.NewPickerButton(func() []widgets.Choice {
		return panes.HeuristicChoices(ws, ws.Options().Heuristic, func(h solver.Heuristic) {
			panes.ChooseHeuristic(ws, sheets, h)
			if h == ws.OwnHeuristic() {
				menus.editFormula()
			}
		})
	})
	t.depth = newDepthBox(ws)
	t.rules = widgets.TextButton("Rules", sheets.Rules)
	t.leave = widgets.LinkButton("Leave (Esc)", look.togglePresenting)
	t.solve = widgets.PrimaryButton("", t.solveOrStop)
	t.help = widgets.TextButton("Help", menus.help)
	t.board = widgets.NewMenuButton("Board", func() []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem(withShortcut("Shuffle (Ctrl+R)"), menus.shuffle),
			fyne.NewMenuItem(withShortcut("Type a board… (Ctrl+L)"), sheets.NewBoard),
			{Label: withShortcut("Undo (Ctrl+Z)"), Action: ws.Editor.Undo, Disabled: !ws.Editor.CanUndo()},
		}
	})
	t.choices = widgets.Row(6,
		t.board, widgets.NewMenuButton("Examples", t.examplesMenu), t.size,
		widgets.Sized(10, 0),
		t.label, widgets.Sized(84, 0, t.algorithm), t.with, t.heuristic, t.depth.content, t.rules, widgets.Sized(84, 0, t.solve),
	)
	t.content = widgets.Row(6, t.file, t.choices, widgets.Grow(1), t.leave, t.export, widgets.NewMenuButton("View", t.viewMenu), t.help)
	return t
}

// refresh leaves out the choice of puzzle and method unless choosing. An exercise has its own, which they would contradict.
func (t *toolbar) refresh(choosing bool) {
	size := t.ws.Puzzle().Start.Size()
	t.size.SetText(fmt.Sprintf("%d × %d", size.Rows, size.Cols))
	t.algorithm.SetText(panes.AlgorithmName(t.ws.Options()))
	t.heuristic.SetText(words.Heuristic(t.ws.Options().Heuristic))
	t.depth.refresh()
	algorithm := t.ws.Options().Algorithm
	widgets.SetVisible(choosing, t.choices)
	widgets.SetVisible(algorithm.Informed(), t.heuristic)
	widgets.SetVisible(t.look.wide, t.label)
	widgets.SetVisible(t.look.wide && algorithm.Informed(), t.with)
	widgets.SetVisible(algorithm.Follows(solver.OrderRule), t.rules)
	t.rules.SetChosen(words.ChangedRules(t.ws.Options()) != "")
	widgets.SetVisible(!t.ws.OnStage(), t.file, t.export, t.help)
	widgets.SetVisible(t.ws.OnStage(), t.board, t.leave)
	face := widgets.Face{Text: "Solve", Kind: widgets.Primary, Disabled: !t.ws.Puzzle().Solvable()}
	if t.ws.Searching() {
		face.Text = "Stop"
	}
	t.solve.SetFace(face)
}

func (t *toolbar) solveOrStop() {
	if t.ws.Searching() {
		t.ws.Stop()
	} else {
		t.ws.Solve()
	}
}

func (t *toolbar) examplesMenu() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, example := range resources.Examples() {
		puzzle := puzzleOf(example)
		label := fmt.Sprintf("%s (%s)", example.Name, example.Note)
		if t.ws.HidesAnswers() {
			label = example.Name
		}
		items = append(items, &fyne.MenuItem{
			Label:   label,
			Checked: puzzle == t.ws.Puzzle(),
			Action:  func() { t.ws.Load(puzzle) },
		})
	}
	return append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("A guided tour of search", t.menus.tour))
}

func (t *toolbar) sizeMenu(rectangle func()) []*fyne.MenuItem {
	size := t.ws.Puzzle().Start.Size()
	var sides []int
	for side := model.MinSide; side <= model.MaxSide; side++ {
		sides = append(sides, side)
	}
	squares := widgets.MenuOf(sides, 0, func(side int) string { return fmt.Sprintf("%d × %d", side, side) },
		func(side int) { t.ws.Editor.Resize(model.Size{Rows: side, Cols: side}) })
	if size.Rows == size.Cols {
		squares[size.Rows-model.MinSide].Checked = true
	}
	return append(squares, fyne.NewMenuItemSeparator(), &fyne.MenuItem{Label: "A rectangle…", Checked: size.Rows != size.Cols, Action: rectangle})
}

func (t *toolbar) viewMenu() []*fyne.MenuItem {
	names := map[theme.Shade]string{theme.System: "Same as the system", theme.Light: "Light", theme.Dark: "Dark"}
	shades := widgets.MenuOf([]theme.Shade{theme.Light, theme.Dark, theme.System}, t.look.theme.Shade,
		func(shade theme.Shade) string { return names[shade] }, t.look.setShade)
	stage := &fyne.MenuItem{Label: "The stage (F5)", Checked: t.ws.OnStage(), Action: t.look.togglePresenting}
	return slices.Concat(shades, []*fyne.MenuItem{fyne.NewMenuItemSeparator(), stage}, t.menus.lesson())
}
