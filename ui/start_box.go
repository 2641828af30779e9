package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// startBox shows the start as text, with its solvability or what is wrong with the text.
type startBox struct {
	ws      *workspace.Workspace
	opener  *opener
	content fyne.CanvasObject

	entry                  *widgets.BoardEntry
	fault, verdict, parity *widgets.Label
	solvability            fyne.CanvasObject
	shown                  model.Board
	view                   workspace.View
}

func newStartBox(ws *workspace.Workspace, opener *opener) *startBox {
	b := &startBox{ws: ws, opener: opener, entry: widgets.NewBoardEntry()}
	b.entry.OnCommit = b.commit
	b.entry.OnRevert = func() {
		b.showStart()
		ws.OnChange()
	}
	b.fault = widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Bad, Overflow: widgets.Wrap})
	b.verdict, b.parity = widgets.NewLabel("", widgets.Style{}), widgets.NewLabel("", footnote)
	why := explainer("Why?", 620, func() []words.Passage { return words.WhyParity(ws.Puzzle()) })
	b.solvability = widgets.Row(0, b.verdict, widgets.Sized(8, 0), widgets.Grow(1, b.parity), why)
	b.content = widgets.Column(4,
		widgets.Sized(0, 0),
		widgets.Row(8, widgets.NewLabel("Start", quiet), widgets.Grow(1, b.entry)),
		b.fault, b.solvability)
	return b
}

func (b *startBox) refresh() {
	puzzle := b.ws.Puzzle()
	if view := b.ws.View(); puzzle.Start != b.shown || view != b.view && b.fault.Text() != "" {
		b.showStart() // the user has moved on from a refused text
	}
	b.view = b.ws.View()
	// Beside a refused text, "Solvable" would seem to speak of that text.
	widgets.SetVisible(b.fault.Text() != "", b.fault)
	widgets.SetVisible(b.fault.Text() == "", b.solvability)
	if puzzle.Solvable() {
		b.verdict.Set("✓ Solvable", palette.Good, true)
	} else {
		b.verdict.Set("✗ Unsolvable", palette.Bad, true)
	}
	b.parity.SetText(words.Parity(puzzle))
}

func (b *startBox) showStart() {
	b.shown = b.ws.Puzzle().Start
	text := notation.FormatBoard(b.shown)
	if b.shown.Size().Cells() > 12 {
		text = strings.ReplaceAll(text, " / ", "/") // so that 4×4 fits the box
	}
	b.entry.Settle(text)
	b.fault.SetText("")
}

func (b *startBox) commit(text string) bool {
	const longText = 10_000 // only a paste brings so much
	if len(text) > longText {
		b.showStart()
		b.opener.paste(text)
		return true
	}
	puzzles, err := b.ws.Type(text)
	if len(puzzles) > 1 {
		b.opener.take(pasted, puzzles)
	}
	if err == nil {
		b.showStart()
	} else {
		b.fault.SetText("✗ " + words.Sentence(err.Error()) + " The board is unchanged.")
	}
	b.ws.OnChange()
	return err == nil
}

func (b *startBox) takeKeys(c fyne.Canvas) {
	c.Focus(b.entry)
	b.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}
