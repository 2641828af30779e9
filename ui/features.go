package ui

import (
	checkpane "slidewise/ui/internal/feature/check/pane"
	"slidewise/ui/internal/feature/compare"
	comparepane "slidewise/ui/internal/feature/compare/pane"
	heuristicpane "slidewise/ui/internal/feature/heuristic/pane"
	"slidewise/ui/internal/feature/lesson"
	lessonpane "slidewise/ui/internal/feature/lesson/pane"
	markingpane "slidewise/ui/internal/feature/marking/pane"
	"slidewise/ui/internal/feature/play"
	playpane "slidewise/ui/internal/feature/play/pane"
	"slidewise/ui/internal/feature/practice"
	practicepane "slidewise/ui/internal/feature/practice/pane"
	"slidewise/ui/internal/feature/search"
	searchpane "slidewise/ui/internal/feature/search/pane"
	"slidewise/ui/internal/feature/solution"
	solutionpane "slidewise/ui/internal/feature/solution/pane"
	worksheetpane "slidewise/ui/internal/feature/worksheet/pane"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/workspace"
)

// addFeatures is the one place where the window names its features. They catch up with each change in this order.
func (w *window) addFeatures() {
	ws, sheets := w.ws, w.sheets
	answers := solution.New(ws)
	w.shown = lesson.Window{Workspace: ws, Search: search.New(ws), Compare: compare.New(ws), Practice: practice.New(ws)}
	w.play = playpane.New(ws, play.New(ws), sheets)

	var editFormula func() // which the Heuristic tab supplies, once it has these links
	links := panes.Links{
		WatchSearch: func() { ws.Open(search.TreePage) },
		EditFormula: func() { editFormula() },
		TryIt:       func() { ws.Show(workspace.OfSlides) },
		RealPuzzle:  w.play.RealPuzzle,
	}
	links.CheckWork = checkpane.New(ws, sheets, links.WatchSearch, markingpane.New(ws, sheets).Section).Open
	w.links = links
	heuristics, editFormula := heuristicpane.New(ws, sheets, links)
	w.tabs = newTabCard(ws, panes.NewMethodButton(ws, sheets, links),
		solutionpane.New(ws, answers, sheets, w.clipboard, links),
		searchpane.New(ws, w.shown.Search, sheets, links),
		comparepane.New(ws, w.shown.Compare, sheets),
		heuristics,
		practicepane.New(ws, w.shown.Practice, w.clipboard, w.openIfLink),
	)
	w.lessons, w.lessonErr = lessonpane.New(w.shown, sheets, w.goOnStage)
	sheets.OpenLesson, sheets.OpenIfLink = w.lessons.OpenFile, w.openIfLink
}

func (w *window) openWorksheets() { worksheetpane.Open(w.ws, w.sheets) }
