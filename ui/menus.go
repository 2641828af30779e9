package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// withShortcut writes a label's shortcut as this system's keyboard has it.
func withShortcut(label string) string { return words.Shortcuts(label, platform.Keyboard()) }

func (w *window) fileMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(withShortcut("Open… (Ctrl+O)"), w.sheets.Browse),
		fyne.NewMenuItem("Open a picture…", w.sheets.BrowsePictures),
		fyne.NewMenuItem(withShortcut("Paste a board or a link (Ctrl+V)"), w.paste),
		fyne.NewMenuItem("Copy link", w.copyLink),
		fyne.NewMenuItem(withShortcut("Save the puzzle… (Ctrl+S)"), w.savePuzzle),
		{Label: "Export", ChildMenu: fyne.NewMenu("", w.exportMenu()...)},
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Check my work…", w.links.CheckWork),
		fyne.NewMenuItem("Worksheets…", w.openWorksheets),
	}
	if w.ws.Picture() != nil {
		items = append(items, fyne.NewMenuItem("Back to numbers", w.ws.RemovePicture))
	}
	if source := w.sheets.Listed(); source != "" {
		items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Boards in "+source+"…", w.sheets.ShowList))
	}
	return items
}

func (w *window) viewMenu() []*fyne.MenuItem {
	names := map[theme.Shade]string{theme.System: "Same as the system", theme.Light: "Light", theme.Dark: "Dark"}
	shades := widgets.MenuOf([]theme.Shade{theme.Light, theme.Dark, theme.System}, w.look.theme.Shade,
		func(shade theme.Shade) string { return names[shade] }, w.look.setShade)
	speeds := w.playback.speedMenu()
	return append(shades,
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Playback speed", ChildMenu: fyne.NewMenu("", speeds...), Disabled: len(speeds) == 0},
		&fyne.MenuItem{Label: withShortcut("Redo (Ctrl+Y)"), Action: w.ws.Editor.Redo, Disabled: !w.ws.Editor.CanRedo()},
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "The stage (F5)", Checked: w.ws.OnStage(), Action: w.look.togglePresenting},
		fyne.NewMenuItem(withShortcut("Add this to the lesson (Ctrl+D)"), w.lessons.Add),
		fyne.NewMenuItem("Lesson…", w.lessons.Edit),
		&fyne.MenuItem{Label: "Scenes… (S)", Action: w.lessons.ShowScenes, Disabled: !w.lessons.Begun()},
	)
}

// boardMenu stands in for the board's own tools on the stage.
func (w *window) boardMenu() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem("Shuffle", w.board.Shuffle),
		fyne.NewMenuItem(withShortcut("Enter a board… (Ctrl+L)"), func() { w.board.Enter("") }),
		{Label: withShortcut("Undo (Ctrl+Z)"), Action: w.ws.Editor.Undo, Disabled: !w.ws.Editor.CanUndo()},
	}
}

func (w *window) paste() {
	if text := w.clipboard.Content(); !w.openIfLink(text) {
		w.sheets.Paste(text)
	}
}

func (w *window) savePuzzle() {
	w.sheets.SaveAs("Save the puzzle, with its goal", export.Puzzle(w.ws.Puzzle()), "", nil)
}

func (w *window) copyText(what, text string) {
	w.clipboard.SetContent(text)
	w.ws.Tell("✓ Copied " + what + ".")
}

func (w *window) copyBoard() { w.copyText("the board", notation.FormatBoard(w.ws.Board())) }

// exportMenu offers the board and the solution, and then whatever the tab in view shows.
func (w *window) exportMenu() []*fyne.MenuItem {
	ws, puzzle := w.ws, w.ws.Puzzle()
	var moves []model.Move
	var answer []string
	if ws.Answer().HasPath() && ws.View() != workspace.OfSlides {
		moves, answer = ws.Answer().Moves, ws.AnswerCaption()
	}
	var boardCaption []string
	if ws.View() == workspace.OfPage && ws.Player.Track() == ws.Moves() {
		boardCaption = answer
	}
	solution := w.exportItem("The solution", solution.Item(puzzle.Start, moves, ws.Notation(), answer...))
	copyMoves := fyne.NewMenuItem("Copy the moves",
		func() { w.copyText("the moves", ws.Notation().Format(puzzle.Start, moves)) })
	tiles := fyne.NewMenuItem(tileListLabel+"…", w.exportTileList)
	solution.Disabled, tiles.Disabled, copyMoves.Disabled = len(moves) == 0, len(moves) == 0, len(moves) == 0

	items := []*fyne.MenuItem{w.exportItem("This board", export.Board(ws.Board(), puzzle.Goal, ws.Shown().Caption, ws.Shown().Tile, boardCaption...)), solution, tiles}
	for _, offered := range w.tabs.exports() {
		items = append(items, w.exportItem(offered.Label, offered.Item))
	}
	if ws.Page() == workspace.HomePage && !ws.ByHand() {
		items = append(items, fyne.NewMenuItem("For the tree, go to the Search tab", w.links.WatchSearch))
	}
	return append(items, fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(withShortcut("Copy this board (Ctrl+C)"), w.copyBoard), copyMoves)
}

const tileListLabel = "The list of tiles"

// exportTileList needs a solution.
func (w *window) exportTileList() {
	outcome := w.ws.Answer()
	w.sheets.Save("Export: "+tileListLabel, play.TileList(w.ws.Puzzle(), outcome.Moves, outcome.Optimal))
}

func (w *window) exportItem(label string, item export.Item) *fyne.MenuItem {
	return fyne.NewMenuItem(label+"…", func() { w.sheets.Save("Export: "+label, item) })
}
