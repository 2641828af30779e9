package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// smallBoards shows the start and the goal in place of the big board, beside a tab whose picture wants the page.
type smallBoards struct {
	*window
	content     fyne.CanvasObject
	start, goal *views.Thumbnail
	fold        *widgets.Button
	cost        *widgets.Label
	enlarged    bool // the user has asked for the big board
}

func newSmallBoards(w *window) *smallBoards {
	b := &smallBoards{window: w, fold: widgets.LinkButton("Make the board small", nil)}
	enlarge := func() { b.setEnlarged(true) }
	b.fold.OnTapped = func() { b.setEnlarged(false) }
	b.start, b.goal = views.NewThumbnail(88, enlarge), views.NewThumbnail(88, enlarge)
	heading := widgets.Style{Bold: true, Align: fyne.TextAlignCenter}
	b.cost = widgets.NewLabel(words.TileCosts,
		widgets.Style{Role: palette.Second, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap})
	b.content = widgets.Column(6, widgets.TextButton("Change…", enlarge), widgets.Sized(0, 4),
		widgets.NewLabel("Start", heading), b.start, widgets.Sized(0, 4), widgets.NewLabel("Goal", heading), b.goal,
		widgets.Sized(0, 4), b.cost)
	return b
}

func (b *smallBoards) setEnlarged(on bool) {
	b.enlarged = on
	widgets.Unfocus(b.frame.Canvas()) // the button that was pressed goes out of sight
	b.window.refresh()
}

// offered reports whether the tab in view would have the small boards.
func (b *smallBoards) offered() bool {
	return b.tabs.inView().Wide && !b.ws.OnStage() && !b.tabs.ownBoard()
}

func (b *smallBoards) inView() bool { return b.offered() && !b.enlarged }

func (b *smallBoards) refresh() {
	b.start.SetBoard(b.ws.Puzzle().Start)
	b.goal.SetBoard(b.ws.Puzzle().Goal)
	widgets.SetVisible(b.ws.Puzzle().Cost == model.TileCost, b.cost)
	widgets.SetVisible(b.inView(), b.content)
	widgets.SetVisible(b.offered() && b.enlarged, b.fold)
}
