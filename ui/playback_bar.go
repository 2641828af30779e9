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

// playbackBar steps through the page in view. It names the big board, and beside that has the tab's strip of steps or
// a sentence.
type playbackBar struct {
	ws         *workspace.Workspace
	tabs       *tabCard
	showsBoard func() bool

	headline, caption, place, sentence *widgets.Label
	back, play, next, jump, speed      *widgets.Button
	scrubber                           *widgets.Scrubber
	buttons, track                     fyne.CanvasObject
	tall                               fyne.CanvasObject // makes room for a strip
}

const stripHeight = 100

func newPlaybackBar(ws *workspace.Workspace, tabs *tabCard, showsBoard func() bool) *playbackBar {
	b := &playbackBar{
		ws: ws, tabs: tabs, showsBoard: showsBoard, tall: widgets.Sized(0, stripHeight),
		headline: widgets.NewLabel("", widgets.Style{Size: theme.Figure, Bold: true}),
		caption:  widgets.NewLabel("", widgets.Style{Size: 16, Bold: true}),
		place:    widgets.NewLabel("", widgets.Style{Size: 16, Role: palette.Muted}),
		sentence: widgets.NewLabel("", widgets.Style{Size: 17, Role: palette.InkTerms, Overflow: widgets.Wrap}),
		back:     widgets.IconButton(fynetheme.IconNameNavigateBack, func() { ws.Player.Step(-1) }),
		play:     widgets.PrimaryButton("", ws.Player.TogglePlay),
		next:     widgets.IconButton(fynetheme.IconNameNavigateNext, func() { ws.Player.Step(1) }),
		jump:     widgets.TextButton("", func() { ws.Player.Jump(1) }),
		scrubber: widgets.NewScrubber(ws.Player.Seek),
	}
	b.speed = widgets.NewMenuButton("", b.speedMenu)
	b.buttons = widgets.Row(8, widgets.Grow(1, b.back), widgets.Grow(3, b.play), widgets.Grow(1, b.next))
	b.track = widgets.Row(8, widgets.Grow(1, b.scrubber), b.jump, b.speed)
	return b
}

// forDesk lines its two halves up with the board and the tab above them.
func (b *playbackBar) forDesk() fyne.CanvasObject {
	left := widgets.Column(6, widgets.Grow(1, widgets.Column(0, widgets.Grow(1), b.headline, widgets.Row(10, b.caption, b.place), widgets.Grow(1))), widgets.Sized(0, 44, b.buttons))
	track := widgets.Sized(0, 20, b.track) // as high with no moves as with some, or the board would jump at an edit
	right := widgets.Column(4, widgets.Sized(0, 44, b.tall, b.tabs.strips, b.sentence), track)
	return &fyne.Container{Layout: split{b.ws}, Objects: []fyne.CanvasObject{left, right}}
}

func (b *playbackBar) forStage() fyne.CanvasObject {
	return widgets.Row(16, widgets.Sized(240, 0, b.buttons), widgets.Grow(1, b.track), b.place)
}

func (b *playbackBar) speedMenu() []*fyne.MenuItem {
	return widgets.MenuOf(b.ws.Playback().Rates, b.ws.Player.Rate(), b.rateName, b.ws.Player.SetRate)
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

func (b *playbackBar) refresh() {
	ws, playback := b.ws, b.ws.Playback()
	position, length := ws.Player.Position(), ws.Player.Length()
	ahead := playback.Playable && (length == 0 || position < length)
	b.back.SetEnabled(position > 0 && length > 0)
	b.next.SetEnabled(ahead)
	play := widgets.Face{Text: "Play", Kind: widgets.Primary, Disabled: !playback.Playable}
	if ws.Player.Playing() {
		play.Text = "Pause"
	}
	b.play.SetFace(play)
	b.jump.SetFace(widgets.Face{Text: "Next " + playback.Stage, Disabled: !ahead})
	b.speed.SetText(b.rateName(ws.Player.Rate()))
	b.scrubber.Set(position, length)
	b.headline.SetText(playback.Headline)

	// A strip tells the story by itself, and gives way only to a message.
	hasStrip, sentence := b.tabs.hasStrip() && !ws.OnStage(), ws.Sentence()
	if hasStrip {
		sentence = ws.Message()
	}
	b.sentence.SetText(sentence)
	caption := ws.Shown().Caption
	b.caption.SetText(caption)
	b.place.SetText(playback.Place)
	widgets.SetVisible(!hasStrip && caption != playback.Place && b.showsBoard(), b.caption)
	widgets.SetVisible(hasStrip, b.tall, b.headline)
	widgets.SetVisible(hasStrip && sentence == "", b.tabs.strips)
	widgets.SetVisible(!hasStrip, b.speed)
	widgets.SetVisible(playback.Stage != "", b.jump)
	widgets.SetVisible(!ws.HidesAnswers() && (length > 0 || !hasStrip), b.scrubber) // its thumb tells how much is to come
}
