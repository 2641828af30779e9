// Package pane is the Heuristic tab. It shows where the big board's estimate comes from,
// beside every other estimate and the truth.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

type tab struct {
	ws      *workspace.Workspace
	content *fyne.Container
	onStage bool // as the content is arranged

	title, key, relaxation *widgets.Label
	board                  *views.PointedFigure
	values, overestimates  *valuesTable
	overestimatesBox       fyne.CanvasObject
	formula                *formulaPane
	audit                  *auditPane

	// With too many boards to audit, the board takes the plot's place.
	largeBoard                    *views.PointedFigure
	verdict                       *widgets.Label
	tables, builtIn, small, large fyne.CanvasObject

	// looking is the heuristic that was clicked while the algorithm had no use for one.
	looking solver.Heuristic

	estimators runner.Query[estimatorsFor, estimators]
	own        runner.Query[auditOf, *solver.Estimator]
	distance   runner.Query[model.Puzzle, int]

	pointedTile int // the last that the user pointed at, or noTile

	drawn     model.Board
	drawnWith *solver.Estimator
	caption   string // of the drawing
	layout    func(view figure.Point) figure.Figure
}

var titleStyle = widgets.Style{Size: 20, Bold: true, Role: palette.InkTerms, Overflow: widgets.Wrap}

// New returns the tab, and a function that opens it with the focus in the formula.
func New(ws *workspace.Workspace, sheets panes.Sheets, links panes.Links) (_ panes.Tab, editFormula func()) {
	ws.AddPage(heuristic.Page, ws.Moves())
	t := &tab{
		ws: ws, title: widgets.NewLabel("", titleStyle), key: widgets.NewLabel("", widgets.WrappedNote),
		pointedTile: noTile, audit: newAuditPane(ws), formula: newFormulaPane(ws, links.WatchSearch),
		relaxation: widgets.NewLabel("", widgets.WrappedNote),
	}
	t.board, t.largeBoard = views.NewPointedFigure(t.point), views.NewPointedFigure(t.point)
	t.verdict = widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap})
	t.small, t.large = widgets.Sized(174, 174, t.board), widgets.Column(6, widgets.Grow(1, t.largeBoard), t.verdict)
	t.tables = t.newValues(sheets)
	t.content = widgets.Inset(12, 8, t.arrange())
	editFormula = func() {
		ws.Open(heuristic.Page)
		t.focusFormula()
	}
	return panes.Tab{
		Name: "Heuristic", Pages: []workspace.PageName{heuristic.Page}, Content: t.content, Tools: widgets.Row(0),
		Refresh: t.refresh, Leave: t.audit.query.DropUnfinished, Exports: t.exports,
	}, editFormula
}

// arrange lays the tab out. The stage has no tables of values, and gives the plot its whole height.
func (t *tab) arrange() fyne.CanvasObject {
	plot := widgets.Grow(1, t.audit.content, t.large)
	if t.onStage {
		t.builtIn = widgets.Column(8, t.title, widgets.Grow(1, t.small), t.key)
		return widgets.Row(28, widgets.Grow(0.4, t.builtIn, t.formula.content), plot)
	}
	t.builtIn = widgets.Row(14, t.small, widgets.Grow(1, widgets.Column(4, t.title, t.key, t.relaxation)))
	return widgets.Row(12, t.tables, widgets.Rule(),
		widgets.Grow(1, widgets.Column(6, widgets.Sized(0, 0, t.builtIn, t.formula.content), plot)))
}

// inspect shows a heuristic. It changes the search's own only if the algorithm uses one.
func (t *tab) inspect(inspected solver.Heuristic, sheets panes.Sheets) {
	if _, isOwn := inspected.Formula(); isOwn {
		defer t.focusFormula()
	}
	if t.ws.Options().Algorithm.Informed() {
		panes.ChooseHeuristic(t.ws, sheets, inspected)
		return
	}
	t.looking = inspected
	if inspected == solver.PDBLarge && panes.LacksLargeTables(t.ws.Puzzle().Goal) {
		sheets.BuildTables(func() {})
	}
	t.refresh()
	widgets.Reflow(t.content)
}

// focusFormula sends what is typed next to the formula, and not to the window's own keys.
func (t *tab) focusFormula() {
	t.refresh() // a hidden box takes no focus
	widgets.Reflow(t.content)
	fyne.CurrentApp().Driver().CanvasForObject(t.content).Focus(t.formula.field)
	t.formula.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
}

func (t *tab) inspected() solver.Heuristic {
	wanted := t.looking
	if wanted == "" || t.ws.Options().Algorithm.Informed() {
		wanted = t.ws.Chosen().Heuristic
	}
	if _, ok := wanted.Formula(); ok { // even one that cannot take the costs, so that it can be mended
		return t.ws.OwnHeuristic()
	} else if !(study.Method{Heuristic: wanted}).Fits(t.ws.Puzzle()) {
		return t.ws.Heuristic()
	}
	return wanted
}

func (t *tab) refresh() {
	if t.onStage != t.ws.OnStage() {
		t.onStage = t.ws.OnStage()
		t.content.Objects[0] = t.arrange()
		t.content.Refresh()
	}
	t.askEstimators()
	inspected, board, estimators := t.inspected(), t.ws.Board(), t.estimators.Value
	ownH, ownErr := t.askOwn()
	t.showValues(ownH)
	_, isOwn := inspected.Formula()
	audited := heuristic.CanAudit(board.Size())
	widgets.SetVisible(isOwn, t.formula.content)
	widgets.SetVisible(!isOwn, t.builtIn, t.largeBoard)
	widgets.SetVisible(audited, t.small)
	widgets.SetVisible(audited && (!isOwn || ownErr == nil), t.audit.content)
	widgets.SetVisible(!audited, t.large)
	switch {
	case !audited:
		t.verdict.SetText(unaudited(inspected))
	case isOwn && ownErr != nil:
		t.audit.query.DropUnfinished()
	default:
		t.audit.refresh(inspected)
	}
	if isOwn {
		t.formula.refresh(ownH, ownErr)
		t.drawnWith = nil
		return
	}

	estimator := estimators[inspected]
	if board == t.drawn && estimator == t.drawnWith && estimator != nil {
		return
	}
	t.drawn, t.drawnWith = board, estimator
	t.drawShares()
}

// unaudited says what is known of a heuristic on a size that has too many boards to visit.
func unaudited(inspected solver.Heuristic) string {
	const smaller = " On 3×3 or smaller, this tab plots h against the true distance of every board."
	if _, ok := inspected.Formula(); ok {
		return "This size has too many boards to audit a formula." + smaller
	}
	if inspected.Admissible() {
		return "It never overestimates." + smaller
	}
	return "It can overestimate." + smaller
}

func (t *tab) exports() (offered []panes.Export) {
	if layout := t.layout; t.drawnWith != nil {
		shares := func() figure.Figure { return layout(figure.Point{X: 380, Y: 380}) }
		offered = append(offered, panes.Export{Label: "Each tile’s share of h", Item: export.Figure("shares", shares, t.title.Text(), t.caption, words.PuzzleCaption(t.ws.Puzzle()))})
	}
	if t.audit.content.Visible() {
		offered = append(offered, t.audit.exports()...)
	}
	return offered
}
