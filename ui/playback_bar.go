package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/player"
)

// playbackBar steps through the tab in view, and says in a sentence what the big board shows.
type playbackBar struct {
	ws                *workspace.Workspace
	controls, buttons fyne.CanvasObject

	sentence, position                         *widgets.Label
	first, back, play, next, last, jump, speed *widgets.Button
	positionRoom, roomForMore                  fyne.CanvasObject
	scrubber                                   *widgets.Scrubber
}

func newPlaybackBar(ws *workspace.Workspace) *playbackBar {
	b := &playbackBar{
		ws:          ws,
		sentence:    widgets.NewLabel("", widgets.Style{Size: theme.Large, Overflow: widgets.Shrink}),
		position:    widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Shrink}),
		first:       widgets.IconButton(fynetheme.IconNameMediaSkipPrevious, func() { ws.Player.Seek(0) }),
		back:        widgets.IconButton(fynetheme.IconNameNavigateBack, func() { ws.Player.Step(-1) }),
		play:        widgets.PrimaryButton("", ws.Player.TogglePlay),
		next:        widgets.IconButton(fynetheme.IconNameNavigateNext, func() { ws.Player.Step(1) }),
		last:        widgets.IconButton(fynetheme.IconNameMediaSkipNext, ws.Player.SeekEnd),
		roomForMore: widgets.Sized(210, 0),
		jump:        widgets.TextButton("", func() { ws.Player.Jump(1) }),
		scrubber:    widgets.NewScrubber(ws.Player.Seek),
	}
	b.speed = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return widgets.MenuOf(b.rates(), ws.Player.Rate(), b.rateName, ws.Player.SetRate)
	})
	wide := func(width float32, b *widgets.Button) fyne.CanvasObject { return widgets.Sized(width, 0, b) }
	b.positionRoom = widgets.Sized(0, 0, widgets.Sized(130, 0), b.roomForMore, b.position)
	b.buttons = widgets.Row(6, wide(42, b.first), wide(42, b.back), wide(80, b.play), wide(42, b.next), wide(42, b.last), b.jump)
	b.controls = widgets.Row(6, b.buttons, widgets.Grow(1, widgets.Inset(10, 0, b.scrubber)), b.positionRoom, b.speed)
	return b
}

const usual = workspace.MovesPerSecond

func (b *playbackBar) racing() bool { return b.ws.Picture() == workspace.RacePicture }

// rates lists those on offer.
func (b *playbackBar) rates() []player.Rate {
	if b.racing() {
		return []player.Rate{player.SpeedingUp, 10, 100, 1000, 10_000, player.AllInTenSeconds}
	}
	if b.ws.Tab() == workspace.SearchTab {
		return []player.Rate{1, 3, 10, 100, 1000, player.SpeedingUp, player.AllInTenSeconds}
	}
	return []player.Rate{usual / 2, usual, 2 * usual, 4 * usual, 8 * usual, player.AllInTenSeconds}
}

func (b *playbackBar) rateName(rate player.Rate) string {
	switch {
	case rate == player.AllInTenSeconds:
		return "All in 10 s"
	case rate == player.SpeedingUp:
		return "Speeding up"
	case b.ws.Tab() != workspace.SearchTab && !b.racing():
		return fmt.Sprintf("Speed %g×", rate/usual)
	}
	return words.Number(int(rate)) + " per second"
}

// refresh leaves only the progress in view unless controlled.
func (b *playbackBar) refresh(controlled bool) {
	widgets.SetVisible(controlled, b.buttons, b.speed)
	position, length := b.ws.Player.Position(), b.ws.Player.Length()
	puzzle := b.ws.Puzzle()
	playable := length > 0 || puzzle.Solvable() && puzzle.Start != puzzle.Goal && !unplayable(b.ws)
	playable = playable && !solutionIsHidden(b.ws)
	ahead := playable && (length == 0 || position < length)
	b.first.SetEnabled(position > 0)
	b.back.SetEnabled(position > 0)
	b.next.SetEnabled(ahead)
	b.last.SetEnabled(ahead)
	play := widgets.Face{Text: "Play", Kind: widgets.Primary, Disabled: !playable}
	if b.ws.Player.Playing() {
		play.Text = "Pause"
	}
	b.play.SetFace(play)
	b.scrubber.Set(position, length)
	widgets.SetVisible(!b.ws.HidesAnswers(), b.scrubber) // its thumb tells how much is to come
	b.speed.SetText(b.rateName(b.ws.Player.Rate()))
	b.sentence.SetText(narrate(b.ws, true))
	b.position.SetText(b.place())

	searching := b.ws.Tab() == workspace.SearchTab
	algorithm := b.ws.Options().Algorithm
	if b.ws.Outcome().HasPath() {
		algorithm = b.ws.Outcome().Algorithm
	}
	stage := words.Stage(algorithm.Traits())
	if b.racing() {
		stage, searching = "finish", true
	}
	widgets.SetVisible(searching && stage != "", b.jump)
	widgets.SetVisible(searching || length >= 1000, b.roomForMore)
	b.jump.SetFace(widgets.Face{Text: "Next " + stage, Disabled: !ahead})
}

// place says where the playback stands, and whether it counts moves or expansions.
func (b *playbackBar) place() string {
	switch searching := b.ws.Tab() == workspace.SearchTab; {
	case b.racing() && !b.ws.HidesAnswers():
		return "Expansion " + words.Number(b.ws.Player.Position())
	case searching && b.ws.Player.Length() == 0:
		return "No expansions yet"
	case searching && b.ws.Frame().Closing():
		return "After " + words.Count(b.ws.Frame().Counts.Expanded, "expansion")
	case searching:
		return words.StepCaption(b.ws.Frame())
	case solutionIsHidden(b.ws):
		return ""
	case !b.ws.Outcome().HasPath() && !b.ws.Outcome().Stuck():
		return "No moves yet"
	}
	return panes.MovePlace(b.ws)
}

// unplayable reports whether the Search tab is on an answer whose search cannot be replayed.
func unplayable(ws *workspace.Workspace) bool {
	return ws.Tab() == workspace.SearchTab && ws.Outcome().Unrecorded()
}

func solutionIsHidden(ws *workspace.Workspace) bool {
	return ws.HidesAnswers() && ws.Tab() != workspace.SearchTab
}
