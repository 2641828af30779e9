package solution

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/model/notation"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// moveList lists the solution, a row for the start and one for each move, above its letters.
type moveList struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	list     *widgets.List
	letters  *widgets.Label
	copy     *widgets.Button
	outcome  *workspace.Outcome
	position int
}

func newMoveList(ws *workspace.Workspace, clipboard fyne.Clipboard) *moveList {
	m := &moveList{ws: ws, letters: widgets.NewLabel("", widgets.Style{Overflow: widgets.Shrink})}
	m.list = widgets.NewList(m.newRow, ws.Player.Seek)
	m.copy = widgets.LinkButton("Copy", func() {
		clipboard.SetContent(m.letters.Text())
		m.copy.SetText("Copied")
		widgets.Relayout(m.content)
	})
	m.content = widgets.Column(4,
		widgets.Sized(0, 26, widgets.NewLabel("Moves", widgets.Subhead)),
		widgets.Grow(1, m.list),
		widgets.Rule(),
		widgets.Column(0,
			widgets.Row(0, widgets.Grow(1, widgets.NewLabel("The blank’s moves", widgets.Footnote)), m.copy),
			m.letters))
	return m
}

func (m *moveList) refresh() {
	outcome, position := m.ws.Outcome(), m.ws.Player.Position()
	if outcome == m.outcome && position == m.position {
		return
	}
	if outcome != m.outcome {
		m.letters.SetText(notation.FormatMoves(outcome.Moves))
	}
	m.outcome, m.position = outcome, position
	m.copy.SetText("Copy")
	m.list.Set(len(outcome.Path), position)
}

func (m *moveList) newRow() (fyne.CanvasObject, func(int)) {
	number := widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Muted, Align: fyne.TextAlignTrailing})
	move := widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Shrink})
	note := widgets.NewLabel("", widgets.Style{Size: theme.Small})
	h := widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Muted})
	hRoom, longNumbers := widgets.Sized(34, 0, h), widgets.Sized(48, 0)
	row := widgets.Inset(8, 2, widgets.Row(12, widgets.Sized(20, 0, number, longNumbers), widgets.Grow(1, move), note, hRoom))
	return row, func(index int) {
		outcome, text := m.outcome, "Start"
		if index > 0 {
			made := outcome.Moves[index-1]
			text = fmt.Sprintf("%s  Tile %d %v", words.Arrow(made), words.MovedTile(outcome.Path[index], made), made.Opposite())
		}
		number.SetText(words.Number(index))
		move.Set(text, palette.Ink, index == m.position)
		h.SetText(fmt.Sprintf("h %d", outcome.H[index]))
		widgets.SetVisible(outcome.Heuristic != "", hRoom)
		widgets.SetVisible(len(outcome.Path) > 100, longNumbers)
		switch {
		case outcome.Checked != nil && index > 0 && index == outcome.Checked.Astray:
			note.Set("✗ first detour", palette.Bad, true)
		case outcome.Heuristic != "":
			note.Set(fmt.Sprintf("g %d", index), palette.Muted, false)
		case outcome.TwoSided() && index == outcome.Meeting:
			note.Set("◆ sides meet", palette.Second, true)
		default:
			note.SetText("")
		}
	}
}
