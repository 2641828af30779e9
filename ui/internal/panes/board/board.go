// Package board is the big board, with the tools above it and the start and goal below.
package board

import (
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/model"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// Pane is the big board and its surroundings.
type Pane struct {
	Content fyne.CanvasObject

	ws     *workspace.Workspace
	sheets panes.Sheets
	tools  fyne.CanvasObject

	edit, slide, undo, redo, done *widgets.Button
	caption                       *widgets.Label
	grid                          *views.Grid
	text                          *textBox
	goal                          *goalBox
}

// New returns the pane.
func New(ws *workspace.Workspace, sheets panes.Sheets) *Pane {
	p := &Pane{ws: ws, sheets: sheets, grid: views.NewGrid(), goal: newGoalBox(ws)}
	p.text = newTextBox(ws, sheets, func() { widgets.Reflow(p.Content) })
	p.grid.OnEdit, p.grid.OnTouched, p.grid.OnPrompt = p.setBoard, p.offerEditing, ws.SetPrompt
	p.edit = widgets.TextButton("Edit", func() { ws.Show(workspace.OfStart) })
	p.slide = widgets.TextButton("Slide", func() {
		widgets.Unfocus(fyne.CurrentApp().Driver().CanvasForObject(p.grid)) // which takes in a half-typed board
		ws.Show(workspace.OfSlides)
	})
	p.undo, p.redo = widgets.IconButton(fynetheme.IconNameContentUndo, ws.Editor.Undo), widgets.IconButton(fynetheme.IconNameContentRedo, ws.Editor.Redo)
	p.done = widgets.LinkButton("Done", func() { ws.Show(workspace.OfStart) })
	p.caption = widgets.NewLabel("", widgets.Style{Size: 17, Bold: true, Align: fyne.TextAlignCenter, Overflow: widgets.Shrink})

	p.tools = widgets.Row(3, p.edit, p.slide, widgets.Grow(1), p.undo, p.redo, widgets.Grow(1),
		widgets.TextButton("Shuffle", p.Shuffle), widgets.NewMenuButton("", p.shuffleMenu))
	heading := widgets.Sized(0, 28, p.caption, widgets.Row(0, widgets.Grow(1), p.done))
	p.Content = widgets.Column(6, widgets.Column(4, p.tools, heading), widgets.Grow(1, p.grid), p.text.content, p.goal.content)
	return p
}

// Refresh draws the pane anew. The stage has no editor.
func (p *Pane) Refresh() {
	view := p.ws.View()
	p.edit.SetChosen(view == workspace.OfStart)
	p.undo.SetEnabled(p.ws.Editor.CanUndo())
	p.redo.SetEnabled(p.ws.Editor.CanRedo())
	widgets.SetVisible(view == workspace.OfGoal, p.done)
	widgets.SetVisible(!p.ws.OnStage(), p.tools, p.text.entryRow)
	p.goal.setEditable(!p.ws.OnStage())
	p.caption.SetText(p.ws.Shown().Caption)

	p.grid.Set(p.gridState(), panes.MotionTime(p.ws.Player))
	p.text.refresh()
	p.goal.refresh()
}

func (p *Pane) gridState() views.GridState {
	shown := p.ws.Shown()
	state := views.GridState{Board: shown.Board, Moved: shown.Tile, Picture: p.ws.Picture()}
	view := p.ws.View()
	if view != workspace.OfGoal {
		state.Goal = p.ws.Puzzle().Goal
	}
	for cell, share := range shown.Shares {
		state.Shares[cell] = uint8(share)
	}
	if !p.ws.OnStage() && (view == workspace.OfStart || view == workspace.OfGoal) {
		state.Mode = views.Swapping
	}
	return state
}

// offerEditing answers a click on a board that cannot be edited, which may only have been pointing.
func (p *Pane) offerEditing() {
	p.ws.Player.Pause()
	if p.ws.OnStage() {
		return
	}
	board := p.ws.Board()
	closing := func(act func()) func() {
		return func() {
			widgets.ClosePopover(fyne.CurrentApp().Driver().CanvasForObject(p.grid))
			act()
		}
	}
	widgets.ShowPopover(p.grid, 316, widgets.Column(10,
		widgets.NewLabel("Only the start and the goal can be edited.", widgets.Style{Overflow: widgets.Wrap}),
		widgets.Row(8,
			widgets.Grow(1, widgets.TextButton("Edit the start", closing(func() { p.ws.Show(workspace.OfStart) }))),
			widgets.Grow(1, widgets.TextButton("Start from here", closing(func() { p.ws.Editor.SetStart(board) }))))))
}

// setBoard replaces whichever of the start and the goal is on the big board.
func (p *Pane) setBoard(board model.Board) {
	switch p.ws.View() {
	case workspace.OfStart:
		p.ws.Editor.SetStart(board)
	case workspace.OfGoal:
		p.ws.Editor.SetGoal(board)
	}
}

// FocusText gives the keys to the text box.
func (p *Pane) FocusText(c fyne.Canvas) {
	if p.ws.ByHand() {
		p.ws.Show(workspace.OfStart)
	}
	p.text.takeKeys(c)
}

// FocusGrid gives the keys to the big board, with the start or the goal on it.
func (p *Pane) FocusGrid() {
	if p.ws.View() != workspace.OfGoal {
		p.ws.Show(workspace.OfStart)
	}
	p.grid.TakeKeys()
}

// Shuffle shuffles as hard as last time.
func (p *Pane) Shuffle() { p.ws.Editor.Shuffle(p.ws.Editor.Difficulty()) }

func (p *Pane) shuffleMenu() []*fyne.MenuItem {
	return append(panes.ShuffleLevels(p.ws), fyne.NewMenuItemSeparator(), fyne.NewMenuItem("To an exact depth…", p.sheets.ShuffleToDepth))
}
