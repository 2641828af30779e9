package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"slidewise/ui/internal/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// playbackBar steps through the solution, and says in a sentence what the big board shows.
type playbackBar struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	sentence, position                   *widgets.Label
	first, back, play, next, last, speed *widgets.Button
	scrubber                             *widgets.Scrubber
}

func newPlaybackBar(ws *workspace.Workspace) *playbackBar {
	b := &playbackBar{
		ws:       ws,
		sentence: widgets.NewLabel("", widgets.Style{Size: theme.Large, Overflow: widgets.Shrink}),
		position: widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Shrink}),
		first:    iconButton(fynetheme.IconNameMediaSkipPrevious, func() { ws.Seek(0) }),
		back:     iconButton(fynetheme.IconNameNavigateBack, func() { ws.Step(-1) }),
		play:     primaryButton("", ws.TogglePlay),
		next:     iconButton(fynetheme.IconNameNavigateNext, func() { ws.Step(1) }),
		last:     iconButton(fynetheme.IconNameMediaSkipNext, ws.SeekEnd),
		scrubber: widgets.NewScrubber(ws.Seek),
	}
	b.speed = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return choices([]float64{0.5, 1, 2, 4, 8}, ws.Speed(), speedName, ws.SetSpeed)
	})
	wide := func(width float32, b *widgets.Button) fyne.CanvasObject { return widgets.Sized(width, 0, b) }
	b.content = widgets.Column(8, b.sentence, widgets.Row(6,
		wide(42, b.first), wide(42, b.back), wide(80, b.play), wide(42, b.next), wide(42, b.last),
		widgets.Grow(1, widgets.Inset(10, 0, b.scrubber)),
		widgets.Sized(130, 0, b.position), wide(124, b.speed)))
	return b
}

func speedName(speed float64) string { return fmt.Sprintf("Speed %g×", speed) }

func (b *playbackBar) refresh() {
	position, length := b.ws.Position(), b.ws.Length()
	puzzle := b.ws.Puzzle()
	playable := puzzle.Solvable() && puzzle.Start != puzzle.Goal
	ahead := playable && (!b.ws.Solved() || position < length)
	b.first.SetEnabled(position > 0)
	b.back.SetEnabled(position > 0)
	b.next.SetEnabled(ahead)
	b.last.SetEnabled(ahead)
	play := widgets.Face{Text: "Play", Kind: widgets.Primary, Disabled: !playable}
	if b.ws.Playing() {
		play.Text = "Pause"
	}
	b.play.SetFace(play)
	b.scrubber.Set(position, length)
	b.speed.SetText(speedName(b.ws.Speed()))
	b.sentence.SetText(narrate(b.ws))
	if b.ws.Solved() {
		b.position.SetText(fmt.Sprintf("Move %s of %s", words.Number(position), words.Number(length)))
	} else {
		b.position.SetText("No moves yet")
	}
}
