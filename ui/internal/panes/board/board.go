// Package board is the big board, with the tools above it and the goal below.
package board

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// Pane is the big board and its surroundings.
type Pane struct {
	Content fyne.CanvasObject

	ws      *workspace.Workspace
	sheets  panes.Sheets
	lessons func() []*fyne.MenuItem

	tools, heading          fyne.CanvasObject // the heading takes the place of the tools while the goal is edited
	cost                    fyne.CanvasObject // in view while moves cost their tiles
	undo, numbers, unitCost *widgets.Button
	caption                 *widgets.Label
	grid                    *views.Grid
	goal                    *goalBox
}

// New returns the pane. Lessons gives the last rows of the Examples menu.
func New(ws *workspace.Workspace, sheets panes.Sheets, lessons func() []*fyne.MenuItem) *Pane {
	p := &Pane{ws: ws, sheets: sheets, lessons: lessons, grid: views.NewGrid(), goal: newGoalBox(ws, sheets)}
	p.grid.OnEdit, p.grid.OnType, p.grid.OnTouched, p.grid.OnPrompt = p.setBoard, p.Enter, p.offerEditing, ws.SetPrompt
	p.tools = p.newTools()
	p.heading = widgets.Row(8,
		widgets.Grow(1, widgets.NewLabel("Editing the goal", widgets.Style{Size: theme.Large, Bold: true})),
		widgets.Sized(80, 0, widgets.TextButton("Done", func() { ws.Show(workspace.OfStart) })))
	p.caption = widgets.NewLabel("", widgets.Style{Size: 16, Bold: true, Align: fyne.TextAlignCenter})
	p.numbers = widgets.LinkButton("Back to numbers", ws.RemovePicture)
	board := widgets.Grow(1, widgets.Column(0, widgets.Grow(1, p.grid), p.numbers))
	p.unitCost = widgets.LinkButton("Turn off", func() { ws.Editor.SetCost(model.UnitCost) })
	rule := widgets.NewLabel(words.TileCosts, widgets.Style{Overflow: widgets.Wrap})
	p.cost = widgets.Sized(0, 0, widgets.NewSurface(palette.SecondWash, "", 8),
		widgets.Inset(10, 3, widgets.Row(0, widgets.Grow(1, rule), p.unitCost)))
	p.Content = widgets.Column(10, p.tools, p.heading, p.caption, board, p.cost, p.goal.content)
	return p
}

// Refresh draws the pane anew, with a caption unless the playback names the board. The stage has no editor.
func (p *Pane) Refresh(captioned bool) {
	ofGoal := p.ws.View() == workspace.OfGoal
	p.caption.SetText(p.ws.Shown().Caption)
	widgets.SetVisible(ofGoal, p.heading)
	widgets.SetVisible(captioned, p.caption)
	widgets.SetVisible(!ofGoal && !p.ws.OnStage(), p.tools)
	widgets.SetVisible(p.ws.Picture() != nil && !p.ws.OnStage(), p.numbers)
	widgets.SetVisible(p.ws.Puzzle().Cost == model.TileCost, p.cost)
	widgets.SetVisible(!p.ws.OnStage(), p.unitCost)
	p.undo.SetEnabled(p.ws.Editor.CanUndo())
	p.grid.Set(p.gridState(), panes.MotionTime(p.ws.Player))
	p.goal.refresh()
	widgets.SetVisible(!p.ws.OnStage() || p.ws.HidesAnswers(), p.goal.content) // the stage has a larger one
}

func (p *Pane) gridState() views.GridState {
	shown := p.ws.Shown()
	state := views.GridState{Board: shown.Board, Moved: shown.Tile, NoTicks: true, Picture: p.ws.Picture()}
	view := p.ws.View()
	if view != workspace.OfGoal {
		state.Goal = p.ws.Puzzle().Goal
	}
	for cell, share := range shown.Shares {
		state.Shares[cell] = uint16(share)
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

// Enter asks for a new start, or for the goal while that is being edited. Some of it may have been typed already.
func (p *Pane) Enter(typed string) {
	if p.ws.View() == workspace.OfGoal {
		p.goal.enter(typed)
	} else {
		p.sheets.EnterBoard(panes.BoardRequest{Typed: typed})
	}
}

// FocusGrid gives the keys to the big board, with the start or the goal on it.
func (p *Pane) FocusGrid() {
	if p.ws.View() != workspace.OfGoal {
		p.ws.Show(workspace.OfStart)
	}
	p.grid.TakeKeys()
}
