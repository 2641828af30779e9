package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/play"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// follow is the card of Follow along: the step to make now, and a few of those to come.
type follow struct {
	ws      *workspace.Workspace
	state   *play.State
	content fyne.CanvasObject

	place, length, push, along, then *widgets.Label
	coming                           [3]*widgets.Label
	wash                             *widgets.Surface
	scrubber                         *widgets.Scrubber
	back, forward                    *widgets.Button
}

func newFollow(ws *workspace.Workspace, state *play.State, print func()) *follow {
	f := &follow{
		ws: ws, state: state, wash: widgets.NewSurface(palette.AccentWash, "", 10), scrubber: widgets.NewScrubber(state.FollowTo),
		place:  widgets.NewLabel("", widgets.Style{Size: 17, Bold: true}),
		length: widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink}),
		push:   centredLabel(38, true, palette.Accent, widgets.Shrink), along: centredLabel(17, false, palette.Ink, widgets.Wrap),
		then: widgets.NewLabel("", widgets.Quiet),
	}
	f.back, f.forward = widgets.TextButton("Back", f.previous), widgets.PrimaryButton("Next", f.next)
	coming := widgets.Column(2)
	for i := range f.coming {
		f.coming[i] = widgets.NewLabel("", widgets.Style{Size: theme.Body, Role: palette.Muted, Overflow: widgets.Shrink})
		coming.Add(f.coming[i])
	}
	f.content = widgets.Column(10,
		heading(ws, "Follow along"),
		widgets.Column(2, widgets.Row(8, f.place, widgets.Grow(1, f.length)), f.scrubber),
		widgets.Grow(1, f.wash, widgets.Inset(16, 6, widgets.Column(4, widgets.Grow(1), f.push, f.along, widgets.Grow(1)))),
		widgets.Row(14, widgets.Column(0, f.then), widgets.Grow(1, coming)),
		widgets.Sized(0, 48, widgets.Row(8, widgets.Grow(1, f.back), widgets.Grow(2, f.forward))),
		widgets.LinkButton("Print the list of tiles…", print))
	return f
}

func (f *follow) next()     { f.state.FollowTo(f.state.Following().Done + 1) }
func (f *follow) previous() { f.state.FollowTo(f.state.Following().Done - 1) }

func (f *follow) refresh() {
	at, outcome := f.state.Following(), f.ws.Answer()
	run, unfinished := at.Next()
	f.place.SetText(f.ws.Shown().Caption)
	length := words.Count(len(outcome.Moves), "move")
	if outcome.Optimal {
		length += ", the fewest"
	}
	f.length.SetText(length)
	f.scrubber.Set(at.Done, len(at.Runs))
	f.back.SetEnabled(at.Done > 0)
	f.forward.SetEnabled(unfinished)
	if unfinished {
		f.wash.SetFill(palette.AccentWash)
		f.push.Set(play.Push(run), palette.Accent, true)
		f.along.SetText(play.TakenAlong(run))
	} else {
		f.wash.SetFill(palette.GoodWash)
		f.push.Set("Solved!", palette.Good, true)
		f.along.SetText("That was " + play.MovesInSteps(len(outcome.Moves), len(at.Runs)) + ".")
	}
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
