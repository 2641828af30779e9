// Package heuristic is the Heuristic tab. It shows where the big board's estimate comes from, beside every other estimate and the truth.
package heuristic

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

type tab struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	title, key *widgets.Label
	board      *widgets.PointedFigure
	values     *widgets.Table
	audit      *auditPane

	// With too many boards to audit, the board takes the plot's place.
	largeBoard   *widgets.PointedFigure
	verdict      *widgets.Label
	small, large fyne.CanvasObject

	// looking is the heuristic that was clicked while the algorithm had no use for one.
	looking solver.Heuristic

	estimators runner.Query[estimatorsFor, estimators]
	distance   runner.Query[model.Puzzle, int]

	pointedTile int // the last that the user pointed at, or noTile

	drawn     model.Board
	drawnWith *solver.Estimator
	caption   string // of the drawing
	layout    func(view figure.Point) figure.Figure
}

// New returns the tab.
func New(ws *workspace.Workspace, sheets panes.Sheets) panes.Tab {
	t := &tab{
		ws: ws, title: widgets.NewLabel("", widgets.Style{Size: 20, Bold: true, Overflow: widgets.Shrink}), key: widgets.NewLabel("", widgets.WrappedNote),
		pointedTile: noTile, audit: newAuditPane(ws),
	}
	t.values = widgets.NewTable(func(row int) {
		if heuristics := panes.Heuristics(ws.Board().Size()); row < len(heuristics) {
			t.inspect(heuristics[row], sheets)
		}
	})
	t.board, t.largeBoard = widgets.NewPointedFigure(t.point), widgets.NewPointedFigure(t.point)
	t.verdict = widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap})
	t.small, t.large = widgets.Grow(6, t.board), widgets.Column(6, widgets.Grow(1, t.largeBoard), t.verdict)
	t.content = widgets.Inset(16, 8, widgets.Row(14,
		widgets.Grow(4, widgets.Column(2, t.title, t.small, widgets.Sized(0, 38, t.key), widgets.Grow(5, t.values))),
		widgets.Rule(),
		widgets.Grow(6, t.audit.content, t.large)))
	return panes.Tab{Name: "Heuristic", Content: t.content, Tools: widgets.Row(0), Refresh: t.refresh, Exports: t.exports}
}

// inspect shows a heuristic. It changes the search's own only where the toolbar shows that change.
func (t *tab) inspect(heuristic solver.Heuristic, sheets panes.Sheets) {
	if t.ws.Options().Algorithm.Informed() {
		panes.ChooseHeuristic(t.ws, sheets, heuristic)
		return
	}
	t.looking = heuristic
	if heuristic == solver.PDBLarge && panes.LacksLargeTables(t.ws.Puzzle().Goal) {
		sheets.BuildTables(func() {})
	}
	t.refresh()
	widgets.Reflow(t.content)
}

func (t *tab) inspected() solver.Heuristic {
	if t.looking == "" || t.ws.Options().Algorithm.Informed() || t.looking.Check(t.ws.Board().Size()) != nil {
		return t.ws.Heuristic()
	}
	return t.looking
}

func (t *tab) refresh() {
	t.askEstimators()
	inspected, board, estimators := t.inspected(), t.ws.Board(), t.estimators.Value
	heuristics, rows := panes.Heuristics(board.Size()), [][]string{{"For this board", "h"}}
	for _, heuristic := range heuristics {
		row := []string{heuristic.Name(), "–"}
		if estimator := estimators[heuristic]; estimator != nil {
			row[1] = words.Number(estimator.H(board))
		} else if heuristic == solver.PDBLarge && panes.LacksLargeTables(t.ws.Puzzle().Goal) {
			row[1] = "not built"
		}
		rows = append(rows, row)
	}
	t.values.Set(append(rows, []string{"True distance", t.askDistance()}), slices.Index(heuristics, inspected))
	audited := study.CanAudit(board.Size())
	widgets.SetVisible(audited, t.small, t.audit.content)
	widgets.SetVisible(!audited, t.large)
	if audited {
		t.audit.refresh(inspected)
	} else {
		t.verdict.SetText(unaudited(inspected))
	}

	estimator := estimators[inspected]
	if board == t.drawn && estimator == t.drawnWith && estimator != nil {
		return
	}
	t.drawn, t.drawnWith = board, estimator
	t.drawShares()
}

// unaudited says what is known of a heuristic on a size that has too many boards to visit.
func unaudited(heuristic solver.Heuristic) string {
	const smaller = " On 3×3 or smaller, this tab plots h against the true distance of every board."
	if heuristic.Admissible() {
		return "It never overestimates." + smaller
	}
	return "It can overestimate." + smaller
}

func (t *tab) exports() (offered []panes.Export) {
	goal := t.ws.Puzzle().Goal
	if layout := t.layout; t.drawnWith != nil {
		shares := func() figure.Figure { return layout(figure.Point{X: 380, Y: 380}) }
		offered = append(offered, panes.Export{Label: "Each tile’s share of h", Item: export.Figure("shares", shares, t.title.Text(), t.caption, words.GoalCaption(goal))})
	}
	if study.CanAudit(goal.Size()) {
		offered = append(offered, t.audit.exports()...)
	}
	return offered
}
