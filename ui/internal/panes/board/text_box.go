package board

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
)

// textBox shows the start as text, or the goal while that is being edited. Below it is the start's solvability,
// or what is wrong with the text.
type textBox struct {
	ws      *workspace.Workspace
	sheets  panes.Sheets
	resized func() // follows a change to its height
	content fyne.CanvasObject

	entry                        *views.BoardEntry
	name, fault, verdict, parity *widgets.Label
	entryRow, solvability        fyne.CanvasObject
	shown                        model.Board
	view                         workspace.View
}

func newTextBox(ws *workspace.Workspace, sheets panes.Sheets, resized func()) *textBox {
	b := &textBox{ws: ws, sheets: sheets, resized: resized, entry: views.NewBoardEntry(), name: widgets.NewLabel("", widgets.Quiet)}
	b.entry.OnCommit = b.commit
	b.entry.OnChanged = func(string) { resized() }
	b.entry.OnRevert = func() {
		b.showBoard()
		b.redraw()
	}
	b.fault = widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Bad, Overflow: widgets.Wrap})
	b.verdict, b.parity = widgets.NewLabel("", widgets.Style{}), widgets.NewLabel("", widgets.Footnote)
	why := views.Explainer("Why?", 620, func() []words.Passage { return words.WhyParity(ws.Puzzle()) })
	b.solvability = widgets.Row(0, b.verdict, widgets.Sized(8, 0), widgets.Grow(1, b.parity), why)
	b.entryRow = widgets.Row(8, widgets.Sized(36, 0, b.name), widgets.Grow(1, b.entry))
	b.content = widgets.Column(4,
		widgets.Sized(0, 0),
		b.entryRow,
		b.fault, b.solvability)
	return b
}

func (b *textBox) refresh() {
	puzzle := b.ws.Puzzle()
	if view := b.ws.View(); b.subject() != b.shown || (view == workspace.OfGoal) != (b.view == workspace.OfGoal) || view != b.view && b.fault.Text() != "" {
		b.showBoard() // the user has moved on from a refused text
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
func (b *textBox) redraw() {
	b.refresh()
	b.resized()
}

// subject returns the board that the box edits.
func (b *textBox) subject() model.Board {
	if b.ws.View() == workspace.OfGoal {
		return b.ws.Puzzle().Goal
	}
	return b.ws.Puzzle().Start
}

func (b *textBox) showBoard() {
	b.shown = b.subject()
	if b.ws.View() == workspace.OfGoal {
		b.name.SetText("Goal")
	} else {
		b.name.SetText("Start")
	}
	text := inLines(b.shown)
	const mostCells = 36 // more would take room from the big board, which shows them better
	if b.shown.Size().Cells() > mostCells {
		text = ""
	}
	b.entry.SetPlaceHolder("Type or paste a " + b.shown.Size().String() + " board")
	b.entry.Settle(text)
	b.fault.SetText("")
}

func (b *textBox) commit(text string) bool {
	const longText = 10_000 // only a paste brings so much
	if len(text) > longText {
		b.showBoard()
		b.sheets.Paste(text)
		return true
	}
	err := b.take(text)
	if located, ok := errors.AsType[*notation.Error](err); ok && !strings.Contains(text, "\n") {
		err = located.Err // there is only one line to look at
	}
	if err == nil {
		b.showBoard()
	} else {
		b.fault.SetText("✗ " + words.Sentence(err.Error()) + " The board is unchanged.")
	}
	b.redraw()
	return err == nil
}

func (b *textBox) take(text string) (err error) {
	var goal model.Board
	var reading editor.Reading
	if b.view == workspace.OfGoal {
		goal, reading, err = b.ws.Editor.Reader().GoalText(context.Background(), text)
	} else {
		reading, err = b.ws.Editor.Reader().Text(context.Background(), text)
	}
	switch _, isPair := reading.Pair(); {
	case err != nil:
	case reading.Len() == 0:
		b.ws.Editor.SetGoal(goal)
	case reading.Len() == 1 && !isPair:
		b.ws.Editor.SetPuzzle(reading.Puzzle(0))
	default:
		b.sheets.Take("the text", reading)
	}
	return err
}

func (b *textBox) takeKeys(c fyne.Canvas) {
	c.Focus(b.entry)
	b.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// inLines writes a board with as many whole rows on each line as the narrowest box holds.
func inLines(board model.Board) string {
	const mostLetters = 40
	rows := strings.Split(notation.FormatBoard(board), " / ")
	var lines []string
	for some := range slices.Chunk(rows, max(1, mostLetters/(len(slices.MaxFunc(rows, byLength))+len(" / ")))) {
		lines = append(lines, strings.Join(some, " / "))
	}
	return strings.Join(lines, " /\n")
}

func byLength(a, b string) int { return cmp.Compare(len(a), len(b)) }
