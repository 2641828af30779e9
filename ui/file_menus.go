package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/course/study"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

func (w *window) fileMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		fyne.NewMenuItem("Open… (Ctrl+O)", w.opener.browse),
		fyne.NewMenuItem("Paste a board (Ctrl+V)", w.paste),
		fyne.NewMenuItem("Save the puzzle… (Ctrl+S)", w.savePuzzle),
	}
	if w.opener.list != nil {
		items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Boards in "+w.opener.listedAs+"…", w.opener.showList))
	}
	return items
}

func (w *window) paste() { w.opener.paste(w.clipboard.Content()) }

func (w *window) savePuzzle() { w.save("Save the puzzle, with its goal", export.Puzzle(w.ws.Puzzle())) }

func (w *window) copyText(what, text string) {
	w.clipboard.SetContent(text)
	w.ws.Announce("✓ Copied " + what + ".")
}

func (w *window) copyBoard() { w.copyText("the board", notation.FormatBoard(w.ws.Board())) }

// exportMenu offers the board and the solution, and then whatever the tab in view shows.
func (w *window) exportMenu() []*fyne.MenuItem {
	ws, puzzle := w.ws, w.ws.Puzzle()
	moves, answer := w.answer()
	boardCaption := []string{"", words.GoalCaption(puzzle.Goal)}
	if ws.View() == workspace.OfMove {
		boardCaption = answer
	}
	solution := w.exportItem("The solution", export.Solution(puzzle.Start, moves, answer...))
	copyMoves := fyne.NewMenuItem("Copy the moves", func() { w.copyText("the moves", notation.FormatMoves(moves)) })
	solution.Disabled, copyMoves.Disabled = len(moves) == 0, len(moves) == 0
	return slices.Concat(
		[]*fyne.MenuItem{w.exportItem("This board", export.Board(ws.Board(), caption(ws), w.board.gridState().Moved, boardCaption...)), solution},
		w.tabExports(),
		[]*fyne.MenuItem{fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Copy this board (Ctrl+C)", w.copyBoard), copyMoves})
}

func (w *window) exportItem(label string, item export.Item) *fyne.MenuItem {
	return fyne.NewMenuItem(label+"…", func() { w.save("Export: "+label, item) })
}

func (w *window) answer() ([]model.Move, []string) {
	switch outcome, puzzle := w.ws.Outcome(), w.ws.Puzzle(); {
	case !w.ws.Solved():
		return nil, nil
	case outcome.Checked != nil:
		return outcome.Moves, []string{"Your " + words.Count(len(outcome.Moves), "move") + ": " + words.VerdictInBrief(*outcome.Checked) + ".", words.GoalCaption(puzzle.Goal)}
	default:
		return outcome.Moves, words.AnswerCaption(puzzle, w.ws.Options(), outcome.Result)
	}
}

func (w *window) tabExports() []*fyne.MenuItem {
	switch w.ws.Tab() {
	case workspace.SearchTab:
		return w.searchExports()
	case workspace.CompareTab:
		return w.compareExports()
	case workspace.HeuristicTab:
		return w.heuristicExports()
	}
	tree := fyne.NewMenuItem("For the tree, go to the Search tab", func() { w.ws.SetTab(workspace.SearchTab) })
	moves, answer := w.answer()
	if len(moves) == 0 {
		return []*fyne.MenuItem{tree}
	}
	title, picture := chart.Path(w.ws.Outcome().Result, w.ws.Outcome().H)
	return []*fyne.MenuItem{w.exportItem("The chart", export.Chart("chart", picture, append([]string{title}, answer...)...)), tree}
}

func (w *window) searchExports() []*fyne.MenuItem {
	frame := w.ws.Frame()
	if frame == nil {
		return nil
	}
	return []*fyne.MenuItem{
		w.exportItem("The search tree at this step", export.Tree(frame, w.tabs.search.options)),
		w.exportItem("The nodes by depth", export.Chart("depths", chart.Depths(frame), "Nodes by depth. "+words.StepCaption(frame)+".", words.SettingCaption(frame.Puzzle.Goal, frame.Options))),
		w.exportItem("The trace as CSV", export.Table("trace", frame.Cells())),
	}
}

func (w *window) compareExports() []*fyne.MenuItem {
	puzzle, tab := w.ws.Puzzle(), w.tabs.compare
	setting := words.SettingCaption(puzzle.Goal, w.ws.Common())
	offer := func(name string, picture chart.Chart, title string, rows []study.Row) []*fyne.MenuItem {
		if len(rows) == 0 {
			return nil
		}
		return []*fyne.MenuItem{
			w.exportItem("The chart", export.Chart(name, picture, title, setting)),
			w.exportItem("The "+name+" as CSV", export.Table(name, func(yield func([]string) bool) { slices.Values(study.Cells(rows))(yield) })),
		}
	}
	if tab.experimenting {
		table, measure := w.ws.Experiment().Value, tab.experiment.measure
		return offer("experiment", chart.Means(table, measure), fmt.Sprintf("%s, over %d random boards of each depth (seed %d).", words.Measure(measure), table.Boards, table.Seed), table.Rows())
	}
	runs := w.ws.Comparison().Value
	return offer("comparison", chart.Costs(runs), "Nodes expanded from "+words.AbridgedBoard(puzzle.Start)+".", study.ComparisonRows(runs))
}

func (w *window) heuristicExports() (items []*fyne.MenuItem) {
	tab, goal := w.tabs.heuristic, words.GoalCaption(w.ws.Puzzle().Goal)
	if layout := tab.layout; tab.drawnWith != nil {
		shares := func() figure.Figure { return layout(figure.Point{X: 380, Y: 380}) }
		items = append(items, w.exportItem("Each tile’s share of h", export.Figure("shares", shares, tab.title.Text(), tab.key.Text(), goal)))
	}
	if !study.CanAudit(w.ws.Puzzle().Goal.Size()) {
		return items
	}
	if audit := w.ws.Audit(); audit.Done && audit.Err == nil {
		r := audit.Value
		title := fmt.Sprintf("%s against the true distance, on all %s.", r.Heuristic.Name(), words.Count(r.Boards, "solvable board"))
		items = append(items, w.exportItem("The chart", export.Chart("audit", chart.Audit(r), title, words.Admissibility(r)+" "+words.Consistency(r), goal)))
	}
	return items
}
