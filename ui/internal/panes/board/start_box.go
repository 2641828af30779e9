package board

import (
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// startBox shows the start as text, with its solvability or what is wrong with the text.
type startBox struct {
	ws      *workspace.Workspace
	sheets  panes.Sheets
	resized func() // follows a change to its height
	content fyne.CanvasObject

	entry                  *widgets.BoardEntry
	fault, verdict, parity *widgets.Label
	solvability            fyne.CanvasObject
	shown                  model.Board
	view                   workspace.View
}

func newStartBox(ws *workspace.Workspace, sheets panes.Sheets, resized func()) *startBox {
	b := &startBox{ws: ws, sheets: sheets, resized: resized, entry: widgets.NewBoardEntry()}
	b.entry.OnCommit = b.commit
	b.entry.OnRevert = func() {
		b.showStart()
		b.redraw()
	}
	b.fault = widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Bad, Overflow: widgets.Wrap})
	b.verdict, b.parity = widgets.NewLabel("", widgets.Style{}), widgets.NewLabel("", widgets.Footnote)
	why := widgets.Explainer("Why?", 620, func() []words.Passage { return words.WhyParity(ws.Puzzle()) })
	b.solvability = widgets.Row(0, b.verdict, widgets.Sized(8, 0), widgets.Grow(1, b.parity), why)
	b.content = widgets.Column(4,
		widgets.Sized(0, 0),
		widgets.Row(8, widgets.NewLabel("Start", widgets.Quiet), widgets.Grow(1, b.entry)),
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

// redraw follows a change to the text alone.
func (b *startBox) redraw() {
	b.refresh()
	b.resized()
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
		b.sheets.Paste(text)
		return true
	}
	puzzles, err := b.ws.Editor.Reader().Text(context.Background(), text)
	if located, ok := errors.AsType[*notation.Error](err); ok && !strings.Contains(text, "\n") {
		err = located.Err // there is only one line to look at
	}
	if len(puzzles) == 1 {
		b.ws.Editor.SetPuzzle(puzzles[0])
	} else if len(puzzles) > 1 {
		b.sheets.ListPasted(puzzles)
	}
	if err == nil {
		b.showStart()
	} else {
		b.fault.SetText("✗ " + words.Sentence(err.Error()) + " The board is unchanged.")
	}
	b.redraw()
	return err == nil
}

func (b *startBox) takeKeys(c fyne.Canvas) {
	c.Focus(b.entry)
	b.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}
