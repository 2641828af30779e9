package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

const inconsistentFormula = "blank.row == 1 ? manhattan : 0"

// starters are formulas to begin from.
var starters = []struct{ name, text string }{
	{"Manhattan, spelled out", workspace.FirstFormula},
	{"Tiles out of row, plus tiles out of column", "count(tiles, .dy > 0) + count(tiles, .dx > 0)"},
	{"The greater of two heuristics", "max(manhattan, gaschnig)"},
	{"The sum of two heuristics", "manhattan + misplaced"},
	{"Admissible, but not consistent", inconsistentFormula},
}

// formulaPane is where the user types a heuristic of their own.
type formulaPane struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	field     *widgets.Field
	title     *widgets.Label
	note      *widgets.Label // the error, or else what may be typed
	names     *widgets.Label // what may be typed, while the note holds an error
	reopening *widgets.Button
}

func newFormulaPane(ws *workspace.Workspace, watchSearch func()) *formulaPane {
	p := &formulaPane{ws: ws, title: widgets.NewLabel("", titleStyle), note: widgets.NewLabel("", widgets.WrappedNote)}
	p.names = widgets.NewLabel("", widgets.WrappedNote)
	p.field = widgets.NewField("Such as "+workspace.FirstFormula,
		func() { fyne.CurrentApp().Driver().CanvasForObject(p.field).Unfocus() })
	p.field.OnChanged = func(string) {
		if p.field.Value() != ws.Formula() {
			ws.SetFormula(p.field.Value())
		}
	}
	p.reopening = widgets.LinkButton("Show a board on which A* must reopen a node", func() { p.showReopening(watchSearch) })
	p.content = widgets.Column(4,
		widgets.Row(6, widgets.Grow(1, p.title), widgets.NewMenuButton("Start from", p.startersMenu)), p.field, widgets.Sized(0, 38, p.note, widgets.Row(0, p.reopening)), p.names)
	return p
}

func (p *formulaPane) startersMenu() (items []*fyne.MenuItem) {
	for _, starter := range starters {
		cost := p.ws.Puzzle().Cost
		if solver.Formula(starter.text).CheckCost(cost) != nil {
			continue
		} else if starter.text == workspace.FirstFormula && cost == model.TileCost {
			starter.text = "sum(tiles, .number * (.dx + .dy))"
		}
		items = append(items, &fyne.MenuItem{Label: starter.name, Checked: starter.text == p.ws.Formula(), Action: func() { p.ws.SetFormula(starter.text) }})
	}
	return items
}

func (p *formulaPane) showReopening(watchSearch func()) {
	size := model.Size{Rows: 3, Cols: 3}
	start, _ := model.NewBoard(size, []int{5, 3, 4, 1, 0, 2, 7, 8, 6})
	p.ws.Load(model.Puzzle{Start: start, Goal: model.BlankLast.Board(size)})
	p.ws.Choose(func(o *solver.Options) {
		*o = solver.Options{Algorithm: solver.AStar, Heuristic: solver.Formula(inconsistentFormula)}
	})
	watchSearch()
	p.ws.Tell(heuristic.Reopening)
}

// refresh shows the formula's value on the big board, or why it has none.
func (p *formulaPane) refresh(h string, err error) {
	if typed := p.ws.Formula(); typed != p.field.Value() {
		p.field.SetText(typed)
	}
	cost := p.ws.Puzzle().Cost
	p.names.SetText(heuristic.FormulaNames(cost))
	hasBoard := p.ws.Formula() == inconsistentFormula && cost == model.UnitCost
	widgets.SetVisible(hasBoard, p.reopening)
	widgets.SetVisible(!hasBoard, p.note)
	widgets.SetVisible(err != nil, p.names)
	if err != nil {
		p.title.SetText(words.MyOwn)
		p.note.Set(words.Sentence(err.Error()), palette.Bad, false)
		return
	}
	p.title.SetText(words.MyOwn + ": h = " + h)
	p.note.Set(p.names.Text(), palette.Muted, false)
}
