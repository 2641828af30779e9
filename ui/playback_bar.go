package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/ui/internal/draw/palette"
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
		return widgets.MenuOf(ws.Playback().Rates, ws.Player.Rate(), b.rateName, ws.Player.SetRate)
	})
	wide := func(width float32, b *widgets.Button) fyne.CanvasObject { return widgets.Sized(width, 0, b) }
	b.positionRoom = widgets.Sized(0, 0, widgets.Sized(130, 0), b.roomForMore, b.position)
	b.buttons = widgets.Row(6, wide(42, b.first), wide(42, b.back), wide(80, b.play), wide(42, b.next), wide(42, b.last), b.jump)
	b.controls = widgets.Row(6, b.buttons, widgets.Grow(1, widgets.Inset(10, 0, b.scrubber)), b.positionRoom, b.speed)
	return b
}

func (b *playbackBar) rateName(rate player.Rate) string {
	switch {
	case rate == player.AllInTenSeconds:
		return "All in 10 s"
	case rate == player.SpeedingUp:
		return "Speeding up"
	case b.ws.Playback().RelativeRates:
		return fmt.Sprintf("Speed %g×", rate/workspace.MovesPerSecond)
	}
	return words.Number(int(rate)) + " per second"
}

// refresh leaves only the progress in view unless controlled.
func (b *playbackBar) refresh(controlled bool) {
	widgets.SetVisible(controlled, b.buttons, b.speed)
	position, length := b.ws.Player.Position(), b.ws.Player.Length()
	playback := b.ws.Playback()
	ahead := playback.Playable && (length == 0 || position < length)
	b.first.SetEnabled(position > 0)
	b.back.SetEnabled(position > 0)
	b.next.SetEnabled(ahead)
	b.last.SetEnabled(ahead)
	play := widgets.Face{Text: "Play", Kind: widgets.Primary, Disabled: !playback.Playable}
	if b.ws.Player.Playing() {
		play.Text = "Pause"
	}
	b.play.SetFace(play)
	b.scrubber.Set(position, length)
	widgets.SetVisible(!b.ws.HidesAnswers(), b.scrubber) // its thumb tells how much is to come
	b.speed.SetText(b.rateName(b.ws.Player.Rate()))
	b.sentence.SetText(b.ws.Sentence())
	b.position.SetText(playback.Place)

	widgets.SetVisible(playback.Stage != "", b.jump)
	widgets.SetVisible(!playback.RelativeRates || length >= 1000, b.roomForMore)
	b.jump.SetFace(widgets.Face{Text: "Next " + playback.Stage, Disabled: !ahead})
}
