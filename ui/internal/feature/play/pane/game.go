package pane

import (
	"fmt"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// game is the card of Try it myself: the score, the goal or the win, and what the player can do.
type game struct {
	ws      *workspace.Workspace
	state   *play.State
	content fyne.CanvasObject

	made, madeName, best, bestName, atHome, cheer, verdict *widgets.Label
	goal                                                   *views.Thumbnail
	meter                                                  *widgets.Meter
	playing, won                                           fyne.CanvasObject
	hint, undo, redo, reset, shuffle, solve                *widgets.Button
}

func newGame(ws *workspace.Workspace, state *play.State) *game {
	g := &game{
		ws: ws, state: state, goal: views.NewThumbnail(120, func() { ws.Show(workspace.OfGoal) }), meter: widgets.NewMeter(),
		made: centredLabel(40, true, palette.Ink, widgets.Shrink), best: centredLabel(40, true, palette.Muted, widgets.Shrink),
		bestName: centredLabel(theme.Body, false, palette.Muted, widgets.Shrink), atHome: widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Wrap}),
		cheer: centredLabel(30, true, palette.Good, widgets.Wrap), verdict: centredLabel(17, false, palette.Ink, widgets.Wrap),
		hint: widgets.TextButton("", state.Hint), reset: widgets.TextButton("Start over", state.StartOver), solve: widgets.TextButton("", ws.Solve),
		undo: widgets.IconButton(fynetheme.IconNameContentUndo, ws.Editor.Undo), redo: widgets.IconButton(fynetheme.IconNameContentRedo, ws.Editor.Redo),
		shuffle: widgets.TextButton("Shuffle", func() { ws.Editor.Shuffle(ws.Editor.Difficulty()) }),
	}
	score := func(name, value *widgets.Label) fyne.CanvasObject {
		return widgets.Grow(1, widgets.NewSurface(palette.Well, "", 10),
			widgets.Inset(8, 10, widgets.Column(0, name, value)))
	}
	g.madeName = centredLabel(theme.Body, false, palette.Muted, widgets.Shrink)
	g.playing = widgets.Column(0, widgets.Grow(1), widgets.Row(18, g.goal, widgets.Grow(1, widgets.Column(6,
		widgets.Grow(1), widgets.NewLabel("The goal",
			widgets.Subhead), g.atHome, g.meter, widgets.Grow(1)))), widgets.Grow(1))
	g.won = widgets.Sized(0, 0, widgets.NewSurface(palette.GoodWash, "", 10),
		widgets.Inset(20, 6, widgets.Column(4, widgets.Grow(1), g.cheer, g.verdict, widgets.Grow(1))))
	g.content = widgets.Column(12,
		heading(ws, "Try it myself"),
		widgets.Row(10, score(g.madeName, g.made), score(g.bestName, g.best)),
		widgets.Grow(1, g.playing, g.won),
		widgets.Row(8, widgets.Grow(1, g.hint), widgets.Grow(1, widgets.Row(8, widgets.Grow(1, g.undo), widgets.Grow(1, g.redo)))),
		widgets.Row(8, widgets.Grow(1, g.reset), widgets.Grow(1, g.solve)),
		widgets.Row(4, widgets.Grow(1, g.shuffle),
			widgets.NewMenuButton("", func() []*fyne.MenuItem { return panes.ShuffleLevels(ws) })))
	return g
}

func (g *game) refresh() {
	ws, won, cost := g.ws, g.state.Won(), g.ws.Puzzle().Cost
	made := cost.Along(ws.Puzzle().Start, ws.Editor.Slides())
	g.made.SetText(words.Number(made))
	best, shortest := g.state.Par()
	g.showPar(best, shortest)
	widgets.SetVisible(!won, g.playing)
	widgets.SetVisible(won, g.won)
	g.cheer.SetText(play.Cheer(shortest && made == best, g.state.Hints()))
	g.verdict.SetText(play.Win(cost, made, best, shortest))
	g.showProgress()

	solvable := ws.Puzzle().Solvable()
	hint := widgets.Face{Text: "Hint", Disabled: !solvable || ws.Board() == ws.Puzzle().Goal}
	if _, tile := g.state.Hinted(); tile != model.Blank {
		hint.Text = "Do it"
	}
	g.hint.SetFace(hint)
	g.undo.SetEnabled(ws.Editor.CanUndo())
	g.redo.SetEnabled(ws.Editor.CanRedo())
	g.reset.SetEnabled(made > 0)
	solve, shuffle := widgets.Face{Text: "Solve from here", Disabled: !solvable}, widgets.Face{Text: "Shuffle"}
	if won {
		solve.Text, shuffle.Kind = "See a solution", widgets.Primary
	}
	g.solve.SetFace(solve)
	g.shuffle.SetFace(shuffle)
}

func (g *game) showPar(best int, shortest bool) {
	own, name, value := "Your moves", "Fewest possible", words.Number(best)
	if g.ws.Puzzle().Cost == model.TileCost {
		own, name = "Your cost", "Least possible"
	}
	g.madeName.SetText(own)
	switch {
	case !g.ws.Puzzle().Solvable():
		value = "None"
	case g.ws.HidesAnswers():
		value = "?"
	case best == study.Unknown && !g.ws.Searching() && !g.ws.AutomaticIsWorking():
		value = "Not known"
	case best == study.Unknown:
		value = "…"
	case !shortest:
		name = "Best known"
	}
	g.bestName.SetText(name)
	g.best.SetText(value)
}

func (g *game) showProgress() {
	board, goal := g.ws.Board(), g.ws.Puzzle().Goal
	tiles, home := board.Size().Cells()-1, 0
	for tile := 1; tile <= tiles; tile++ {
		if board.Cell(tile) == goal.Cell(tile) {
			home++
		}
	}
	g.goal.SetBoard(goal)
	g.goal.SetPicture(g.ws.Picture())
	g.atHome.SetText(fmt.Sprintf("%d of %d tiles in place", home, tiles))
	g.meter.Set(float64(home) / float64(tiles))
}

func (g *game) gridState() views.GridState {
	_, hinted := g.state.Hinted()
	return views.GridState{Board: g.ws.Board(), Goal: g.ws.Puzzle().Goal, Moved: hinted,
		Pointing: hinted != model.Blank, Mode: views.Sliding}
}

// slide does nothing once the game is won, so that one key too many does not spoil it.
func (g *game) slide(cell int) {
	if !g.state.Won() {
		g.ws.Editor.Slide(cell)
	}
}

func (g *game) typedKey(key fyne.KeyName) bool {
	if cell, isArrow := views.CellToSlide(g.ws.Board(), key); isArrow {
		g.slide(cell)
		return true
	}
	switch key {
	case fyne.KeyH:
		g.state.Hint()
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter, fyne.KeyHome, fyne.KeyEnd, fyne.KeyPageUp, fyne.KeyPageDown:
		// These would play the solution, and give it away.
	default:
		return false
	}
	return true
}
