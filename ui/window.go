package ui

import (
	"fmt"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"slidewise/model/notation"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/settings"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// window joins the panes to one workspace. Panes call the workspace, and every
// change to it refreshes them all; no pane talks to another.
type window struct {
	frame   fyne.Window
	ws      *workspace.Workspace
	look    *look
	clock   *clock
	sheets  *sheets
	content *fyne.Container

	clipboard fyne.Clipboard
	folder    *folder
	opener    *opener
	help      *help
	store     *settings.Store
	wasSolved bool  // when the app was last left
	storeErr  error // to tell of once the window is open

	toolbar  *toolbar
	board    *boardPane
	tabs     *tabCard
	playback *playbackBar
}

func newWindow(app fyne.App, post func(func())) *window {
	w := &window{frame: app.NewWindow("Slidewise"), clipboard: app.Clipboard(), folder: new(folder), help: &help{app: app}}
	state := w.recall(post)
	ws := workspace.New(state.Puzzle, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), post)
	w.ws = ws
	w.look = newLook(app.Settings(), w.frame, post, w.refresh)
	w.sheets = &sheets{canvas: w.frame.Canvas()}
	w.opener = &opener{ws: ws, sheets: w.sheets, frame: w.frame, folder: w.folder}
	w.toolbar = newToolbar(ws, w.look, w.sheets, windowMenus{w.fileMenu, w.exportMenu, w.help.open})
	w.board = newBoardPane(ws, w.look, w.sheets, w.opener)
	w.tabs = newTabCard(ws, w.sheets, w.clipboard)
	w.playback = newPlaybackBar(ws, w.look)
	w.clock = newClock(ws, w.refresh)

	w.content = widgets.Column(0,
		bar(w.toolbar.content), widgets.Rule(),
		widgets.Grow(1, widgets.Inset(16, 12, &fyne.Container{Layout: split{ws}, Objects: []fyne.CanvasObject{w.board.content, w.tabs.content}})),
		widgets.Rule(), bar(w.playback.content),
	)
	w.frame.SetPadded(false)
	w.frame.SetContent(w.look.wrap(w.content))
	w.restore(state)
	w.frame.SetMaster()
	w.frame.SetOnDropped(w.opener.drop)
	w.frame.SetOnClosed(ws.Close)
	w.bindKeys()

	ws.OnChange, w.look.restyled = w.refresh, w.remember
	w.refresh()
	return w
}

func bar(content fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Sized(0, 0, widgets.NewSurface(palette.Card, "", 0), widgets.Inset(16, 10, content))
}

func (w *window) refresh() {
	w.opener.refresh()
	w.remember()
	w.toolbar.refresh()
	w.board.refresh()
	w.tabs.refresh()
	w.playback.refresh()
	w.clock.refresh()
	w.sheets.refresh()
	// The first pass gives wrapped text its width, and the second makes room for its lines.
	widgets.Relayout(w.content)
	widgets.Relayout(w.content)
	if title := w.title(); title != w.frame.Title() {
		w.frame.SetTitle(title)
	}
}

// title tells windows apart in a task switcher, and gives a screen reader the gist.
func (w *window) title() string {
	const mostCells = 16
	board := w.ws.Board()
	name := board.Size().String()
	if board.Size().Cells() <= mostCells {
		name = notation.FormatBoard(board)
	}
	title := fmt.Sprintf("%s: %s", caption(w.ws), name)
	if w.ws.Found() {
		title += " · " + w.ws.Outcome().Algorithm.Name()
	}
	return title + " · Slidewise"
}

// split gives the board's pane the width at which a square board fills its height, or less beside a tab that needs the room.
type split struct{ ws *workspace.Workspace }

func (split) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (s split) Layout(panes []fyne.CanvasObject, size fyne.Size) {
	board, card, gap := panes[0], panes[1], theme.Px(16)
	width := max(theme.Px(316), min(size.Height-theme.Px(216), 0.36*size.Width))
	// A small gain is not worth a window that shifts from tab to tab.
	if narrow := min(width, max(theme.Px(316), 0.26*size.Width)); s.ws.Tab() != workspace.SolutionTab || width-narrow < theme.Px(40) {
		width = narrow
	}
	board.Resize(fyne.NewSize(width, size.Height))
	card.Move(fyne.NewPos(width+gap, 0))
	card.Resize(fyne.NewSize(size.Width-width-gap, size.Height))
}
