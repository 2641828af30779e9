package ui

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

const slideTime = 180 * time.Millisecond

// boardPane is the big board, with the tools above it and the start and goal below.
type boardPane struct {
	ws             *workspace.Workspace
	look           *look
	sheets         *sheets
	content, tools fyne.CanvasObject

	edit, slide, undo, redo, reset, hint, done *widgets.Button
	caption                                    *widgets.Label
	grid                                       *widgets.Grid
	start                                      *startBox
	goal                                       *goalBox
}

func newBoardPane(ws *workspace.Workspace, look *look, sheets *sheets, opener *opener) *boardPane {
	p := &boardPane{ws: ws, look: look, sheets: sheets, grid: widgets.NewGrid(), start: newStartBox(ws, opener), goal: newGoalBox(ws)}
	p.grid.OnSwap, p.grid.OnSlide, p.grid.OnTouched = ws.Swap, ws.Slide, p.offerEditing
	p.edit = button("Edit", ws.ShowStart)
	sliding := func(act func()) func() { // the arrow keys go on sliding tiles
		return func() {
			act()
			p.grid.TakeKeys()
		}
	}
	p.slide = button("Slide", sliding(ws.ShowSlides))
	p.undo, p.redo = iconButton(fynetheme.IconNameContentUndo, ws.Undo), iconButton(fynetheme.IconNameContentRedo, ws.Redo)
	p.reset, p.done = link("Reset", sliding(ws.ResetSlides)), link("Done", ws.ShowStart)
	p.hint = link("", sliding(ws.Hint))
	p.caption = widgets.NewLabel("", widgets.Style{Size: 17, Bold: true, Align: fyne.TextAlignCenter, Overflow: widgets.Shrink})

	p.tools = widgets.Row(3, p.edit, p.slide, widgets.Grow(1), p.undo, p.redo, widgets.Grow(1),
		button("Shuffle", p.shuffle), widgets.NewMenuButton("", p.shuffleMenu))
	heading := widgets.Sized(0, 28, p.caption, widgets.Row(0, p.hint, widgets.Grow(1), p.reset, p.done))
	p.content = widgets.Column(6, widgets.Column(4, p.tools, heading), widgets.Grow(1, p.grid), p.start.content, p.goal.content)
	return p
}

func (p *boardPane) refresh() {
	view := p.ws.View()
	p.edit.SetChosen(view == workspace.OfStart)
	p.slide.SetChosen(view == workspace.OfSlides)
	p.undo.SetEnabled(p.ws.CanUndo())
	p.redo.SetEnabled(p.ws.CanRedo())
	p.reset.SetEnabled(len(p.ws.Slides()) > 0)
	widgets.SetVisible(view == workspace.OfSlides, p.reset, p.hint)
	_, hinted := p.ws.Hinted()
	p.hint.SetFace(widgets.Face{
		Text: map[bool]string{false: "Hint", true: "Do it"}[hinted], Kind: widgets.Link, Disabled: !p.ws.Puzzle().Solvable() || p.ws.Board() == p.ws.Puzzle().Goal,
	})
	widgets.SetVisible(view == workspace.OfGoal, p.done)
	widgets.SetVisible(!p.look.presenting, p.tools, p.start.content)
	p.goal.setEditable(!p.look.presenting)
	p.caption.SetText(caption(p.ws))

	p.grid.Set(p.gridState(), motionTime(p.ws))
	p.start.refresh()
	p.goal.refresh()
}

// motionTime is how long a slide or a pan may take: always less than a step, and nothing when steps come too fast to follow.
func motionTime(ws *workspace.Workspace) time.Duration {
	switch {
	case !ws.Playing():
		return slideTime
	case ws.StepTime() < 60*time.Millisecond:
		return 0
	}
	return min(slideTime, ws.StepTime()*3/4)
}

func (p *boardPane) gridState() widgets.GridState {
	state := widgets.GridState{Board: p.ws.Board()}
	view := p.ws.View()
	if view != workspace.OfGoal {
		state.Goal = p.ws.Puzzle().Goal
	}
	if move, ok := p.ws.LastMove(); ok {
		state.Moved = words.MovedTile(state.Board, move)
	}
	if move, ok := p.ws.Hinted(); ok {
		after, _ := state.Board.Move(move)
		state.Moved = words.MovedTile(after, move)
	}
	switch {
	case view == workspace.OfNode && p.ws.Frame().Informed():
		for cell, share := range p.ws.Outcome().Estimator.Estimate(state.Board).Shares {
			state.Shares[cell] = uint8(share)
		}
	case p.look.presenting:
	case view == workspace.OfStart || view == workspace.OfGoal:
		state.Mode = widgets.Swapping
	case view == workspace.OfSlides:
		state.Mode = widgets.Sliding
	}
	return state
}

// caption names the big board.
func caption(ws *workspace.Workspace) string {
	switch ws.View() {
	case workspace.OfMove:
		return movePlace(ws)
	case workspace.OfStep:
		return words.StepCaption(ws.Frame())
	case workspace.OfNode:
		return "Selected node"
	case workspace.OfSlides:
		return fmt.Sprintf("Your moves (%s)", words.Number(len(ws.Slides())))
	case workspace.OfGoal:
		return "Goal"
	}
	return "Start"
}

// offerEditing answers a click on a board that cannot be edited, which may only have been pointing.
func (p *boardPane) offerEditing() {
	p.ws.Pause()
	if p.look.presenting {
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
			widgets.Grow(1, button("Edit the start", closing(p.ws.ShowStart))),
			widgets.Grow(1, button("Start from here", closing(func() { p.ws.SetStart(board) }))))))
}

func (p *boardPane) editByKeys() {
	if p.ws.View() != workspace.OfGoal {
		p.ws.ShowStart()
	}
	p.grid.TakeKeys()
}

func (p *boardPane) shuffle() { p.ws.Shuffle(p.ws.Difficulty()) }

func (p *boardPane) shuffleMenu() []*fyne.MenuItem {
	names := map[workspace.Difficulty]string{
		workspace.Easy:   fmt.Sprintf("Easy (up to %d moves)", workspace.Easy),
		workspace.Medium: fmt.Sprintf("Medium (up to %d moves)", workspace.Medium),
		workspace.Random: "Random (any solvable board)",
	}
	if !workspace.RandomIsEasy(p.ws.Puzzle().Start.Size()) {
		names[workspace.Random] = "Random (may need the algorithm Fastest)"
	}
	levels := choices([]workspace.Difficulty{workspace.Easy, workspace.Medium, workspace.Random}, p.ws.Difficulty(),
		func(d workspace.Difficulty) string { return names[d] }, p.ws.Shuffle)
	return append(levels, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("To an exact depth…", func() { p.sheets.show(depthSheet(p.ws, p.sheets)) }))
}
