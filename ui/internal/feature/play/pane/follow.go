package pane

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// follow is the card of Follow along: the step to make now, a few of those to come, and the goal.
type follow struct {
	ws      *workspace.Workspace
	state   *play.State
	sheets  *sheets.Sheets
	content fyne.CanvasObject

	place, length, headline, detail, then *widgets.Label
	coming                                [3]*widgets.Label
	wash                                  *widgets.Surface
	scrubber                              *widgets.Scrubber
	goal                                  *views.Thumbnail
	back, forward, print                  *widgets.Button
	progress, steps                       fyne.CanvasObject // which need a solution
}

func newFollow(ws *workspace.Workspace, state *play.State, sheets *sheets.Sheets) *follow {
	f := &follow{
		ws: ws, state: state, sheets: sheets,
		place:    widgets.NewLabel("", widgets.Style{Size: 17, Bold: true}),
		length:   widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing}),
		scrubber: widgets.NewScrubber(state.FollowTo),
		wash:     widgets.NewSurface(palette.AccentWash, "", 10),
		headline: centredLabel(30, true, palette.Accent, widgets.Wrap),
		detail:   centredLabel(16, false, palette.Ink, widgets.Wrap),
		then:     widgets.NewLabel("", widgets.Subhead),
		goal:     views.NewThumbnail(120, nil),
	}
	f.back, f.forward = widgets.TextButton("Back", f.previous), widgets.PrimaryButton("Next", f.next)
	f.print = widgets.LinkButton("Print the list of tiles…", f.printList)
	coming := widgets.Column(4, f.then)
	for i := range f.coming {
		f.coming[i] = widgets.NewLabel("", widgets.Style{Size: theme.Body, Role: palette.Muted})
		coming.Add(f.coming[i])
	}
	goalName := widgets.NewLabel("The goal", widgets.Subhead)
	f.progress = widgets.Column(2, widgets.Row(8, f.place, widgets.Grow(1, f.length)), f.scrubber)
	f.steps = widgets.Sized(0, 48, widgets.Row(8, widgets.Grow(1, f.back), widgets.Grow(2, f.forward)))
	f.content = widgets.Column(10,
		heading(ws, "Follow along"),
		f.progress,
		widgets.Grow(1, f.wash, widgets.Inset(14, 6,
			widgets.Column(6, widgets.Grow(1), f.headline, f.detail, widgets.Grow(1)))),
		widgets.Row(14, widgets.Grow(1, coming), widgets.Column(4, goalName, f.goal)),
		f.steps,
		widgets.TextButton("My puzzle looks different", f.correct),
		f.print)
	return f
}

func (f *follow) next()     { f.state.FollowTo(f.state.Following().Done + 1) }
func (f *follow) previous() { f.state.FollowTo(f.state.Following().Done - 1) }

func (f *follow) printList() {
	at := f.state.Following()
	f.sheets.Save("Export: The list of tiles", play.TileList(at.From, at.Moves, at.Shortest))
}

func (f *follow) refresh() {
	at := f.state.Following()
	widgets.SetVisible(len(at.Runs) > 0, f.progress, f.steps, f.print)
	f.place.SetText(f.ws.Shown().Caption)
	length := words.Count(len(at.Moves), "move")
	if at.Shortest {
		length += ", the fewest"
	}
	f.length.SetText(length)
	f.scrubber.Set(at.Done, len(at.Runs))
	f.back.SetEnabled(at.Done > 0)
	f.forward.SetEnabled(at.Phase == play.Moving)
	f.goal.SetBoard(at.From.Goal)
	f.goal.SetPicture(f.ws.Picture())
	f.showPhase(at)

	then := ""
	for i, label := range f.coming {
		text := ""
		if step := at.Done + 1 + i; step < len(at.Runs) {
			then, text = "Then", play.Push(at.Runs[step])
		}
		label.SetText(text)
	}
	f.then.SetText(then)
}

func (f *follow) showPhase(at play.Following) {
	say := func(wash, ink palette.Role, headline, detail string) {
		f.wash.SetFill(wash)
		f.headline.Set(headline, ink, true)
		f.detail.SetText(detail)
	}
	switch run, _ := at.Next(); at.Phase {
	case play.Waiting:
		say(palette.Well, palette.Ink, "Finding the moves…", fmt.Sprintf("%.1f s so far", time.Since(at.Began).Seconds()))
	case play.Unsolvable:
		say(palette.Well, palette.Bad, "No solution", play.WhatToCheck(at.From.Start, f.ws.Picture() != nil))
	case play.NotFound:
		say(palette.Well, palette.Bad, "The search stopped",
			"This board can be solved. Leave, and run a search from there.")
	case play.Moving:
		say(palette.AccentWash, palette.Accent, play.Push(run), play.TakenAlong(run))
	case play.Finished:
		say(palette.GoodWash, palette.Good, "Solved!", play.Finish(len(at.Moves), len(at.Runs)))
	}
}

// gridState locks the board, so that a click anywhere on it is the next step.
func (f *follow) gridState() views.GridState {
	state := views.GridState{Board: f.ws.Board(), Goal: f.ws.Puzzle().Goal}
	if run, ok := f.state.Following().Next(); ok {
		state.Moved, state.Pointing = run.Pushed(), true
	}
	return state
}

func (f *follow) typedKey(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyRight, fyne.KeyDown, fyne.KeyPageDown, fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		f.next()
	case fyne.KeyLeft, fyne.KeyUp, fyne.KeyPageUp, fyne.KeyBackspace:
		f.previous()
	case fyne.KeyHome:
		f.state.FollowTo(0)
	case fyne.KeyEnd:
		f.state.FollowTo(len(f.state.Following().Runs))
	default:
		return false
	}
	return true
}
