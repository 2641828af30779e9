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
)

// playbackBar steps through the tab in view, and says in a sentence what the big board shows.
type playbackBar struct {
	ws      *workspace.Workspace
	look    *look
	content fyne.CanvasObject

	sentence, position                         *widgets.Label
	first, back, play, next, last, jump, speed *widgets.Button
	positionRoom, roomForMore                  fyne.CanvasObject
	scrubber                                   *widgets.Scrubber
}

func newPlaybackBar(ws *workspace.Workspace, look *look) *playbackBar {
	b := &playbackBar{
		ws:          ws,
		look:        look,
		sentence:    widgets.NewLabel("", widgets.Style{Size: theme.Large, Overflow: widgets.Shrink}),
		position:    widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Shrink}),
		first:       iconButton(fynetheme.IconNameMediaSkipPrevious, func() { ws.Seek(0) }),
		back:        iconButton(fynetheme.IconNameNavigateBack, func() { ws.Step(-1) }),
		play:        primaryButton("", ws.TogglePlay),
		next:        iconButton(fynetheme.IconNameNavigateNext, func() { ws.Step(1) }),
		last:        iconButton(fynetheme.IconNameMediaSkipNext, ws.SeekEnd),
		roomForMore: widgets.Sized(210, 0),
		jump:        button("", func() { ws.Jump(1) }),
		scrubber:    widgets.NewScrubber(ws.Seek),
	}
	b.speed = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return choices(rates[ws.Tab() == workspace.SearchTab], ws.Rate(), b.rateName, ws.SetRate)
	})
	wide := func(width float32, b *widgets.Button) fyne.CanvasObject { return widgets.Sized(width, 0, b) }
	b.positionRoom = widgets.Sized(0, 0, widgets.Sized(130, 0), b.roomForMore, b.position)
	b.content = widgets.Column(8, b.sentence, widgets.Row(6,
		wide(42, b.first), wide(42, b.back), wide(80, b.play), wide(42, b.next), wide(42, b.last), b.jump,
		widgets.Grow(1, widgets.Inset(10, 0, b.scrubber)),
		b.positionRoom, b.speed))
	return b
}

const usual = workspace.MovesPerSecond

// rates are those on offer, by whether the Search tab is in view.
var rates = map[bool][]workspace.Rate{
	false: {usual / 2, usual, 2 * usual, 4 * usual, 8 * usual, workspace.AllInTenSeconds},
	true:  {1, 3, 10, 100, 1000, workspace.AllInTenSeconds},
}

func (b *playbackBar) rateName(rate workspace.Rate) string {
	switch {
	case rate == workspace.AllInTenSeconds:
		return "All in 10 s"
	case b.ws.Tab() != workspace.SearchTab:
		return fmt.Sprintf("Speed %g×", rate/usual)
	}
	return words.Number(int(rate)) + " per second"
}

func (b *playbackBar) refresh() {
	position, length := b.ws.Position(), b.ws.Length()
	puzzle := b.ws.Puzzle()
	playable := length > 0 || puzzle.Solvable() && puzzle.Start != puzzle.Goal && !b.ws.Unplayable()
	ahead := playable && (length == 0 || position < length)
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
	b.speed.SetText(b.rateName(b.ws.Rate()))
	b.sentence.SetText(narrate(b.ws, !b.look.presenting))
	b.position.SetText(b.place())

	searching := b.ws.Tab() == workspace.SearchTab
	algorithm := b.ws.Options().Algorithm
	if b.ws.Solved() {
		algorithm = b.ws.Outcome().Algorithm
	}
	stage := words.Stage(algorithm.Traits())
	widgets.SetVisible(searching && stage != "", b.jump)
	widgets.SetVisible(searching || length >= 1000, b.roomForMore)
	b.jump.SetFace(widgets.Face{Text: "Next " + stage, Disabled: !ahead})
}

// place says where the playback stands, and whether it counts moves or expansions.
func (b *playbackBar) place() string {
	switch searching := b.ws.Tab() == workspace.SearchTab; {
	case searching && b.ws.Length() == 0:
		return "No expansions yet"
	case searching && b.ws.Frame().Closing():
		return "After " + words.Count(b.ws.Frame().Counts.Expanded, "expansion")
	case searching:
		return words.StepCaption(b.ws.Frame())
	case b.ws.View() == workspace.OfSlides:
		return ""
	case !b.ws.Solved():
		return "No moves yet"
	}
	return movePlace(b.ws)
}

func movePlace(ws *workspace.Workspace) string {
	return fmt.Sprintf("Move %s of %s", words.Number(ws.Position()), words.Number(ws.Length()))
}
