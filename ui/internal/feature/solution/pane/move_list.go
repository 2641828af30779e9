package pane

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/model"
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

	list         *widgets.List
	letters      *widgets.Label
	copy, choose *widgets.Button
	key, legend  *widgets.Label // of g and h, and of the letters
	outcome      *workspace.Outcome
	position     int
	notation     words.Notation
}

func newMoveList(ws *workspace.Workspace, clipboard fyne.Clipboard) *moveList {
	m := &moveList{ws: ws, letters: widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap, MostLines: 3})}
	m.list = widgets.NewList(m.newRow, ws.Player.Seek)
	m.copy = widgets.LinkButton("Copy", func() {
		clipboard.SetContent(m.letters.Text())
		m.copy.SetText("Copied")
		widgets.Relayout(m.content)
	})
	m.choose = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return widgets.MenuOf(words.Notations(), ws.Notation(), words.Notation.Name, ws.SetNotation)
	})
	m.key = widgets.NewLabel("", widgets.TermsNote)
	m.legend = widgets.NewLabel("", widgets.Quiet)
	m.content = widgets.Column(4,
		widgets.Grow(1, m.list),
		m.key,
		widgets.Rule(),
		widgets.Row(4, widgets.FixedHeight(28, m.choose), widgets.Grow(1), m.copy),
		widgets.Row(6, widgets.Column(0, m.legend), widgets.Grow(1, m.letters)))
	return m
}

func (m *moveList) refresh() {
	outcome, position, notation := m.ws.Answer(), m.ws.Player.Position(), m.ws.Notation()
	if outcome == m.outcome && position == m.position && notation == m.notation {
		return
	}
	if outcome != m.outcome || notation != m.notation {
		m.letters.SetText(notation.Format(outcome.Path[0], outcome.Moves))
	}
	m.outcome, m.position, m.notation = outcome, position, notation
	m.choose.SetText(notation.Name())
	switch notation {
	case words.TileMoves:
		m.legend.SetText("The tiles go")
	case words.TileNumbers:
		m.legend.SetText("Tiles")
	default:
		m.legend.SetText("The blank goes")
	}
	m.key.SetText(words.GAndH(outcome.Puzzle.Cost))
	widgets.SetVisible(outcome.Heuristic != "", m.key)
	m.copy.SetText("Copy")
	m.list.Set(len(outcome.Path), position)
}

func (m *moveList) newRow() (fyne.CanvasObject, func(int)) {
	number := widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.Muted, Align: fyne.TextAlignTrailing})
	move := widgets.NewLabel("", widgets.Style{Overflow: widgets.Shrink})
	note := widgets.NewLabel("", widgets.Style{Size: theme.Small})
	h := widgets.NewLabel("", widgets.Style{Size: theme.Small, Role: palette.H})
	hRoom, longNumbers := widgets.Sized(34, 0, h), widgets.Sized(48, 0)
	row := widgets.Inset(8, 2, widgets.Row(8, widgets.Sized(20, 0, number, longNumbers), widgets.Grow(1, move), note, hRoom))
	return row, func(index int) {
		outcome, text := m.outcome, "Start"
		if index > 0 {
			text = m.notation.Move(outcome.Path[index], outcome.Moves[index-1])
		}
		number.SetText(words.Number(index))
		move.Set(text, palette.Ink, index == m.position)
		h.SetText(fmt.Sprintf("h %g", outcome.H[index]))
		widgets.SetVisible(outcome.Heuristic != "", hRoom)
		widgets.SetVisible(len(outcome.Path) > 100, longNumbers)
		switch {
		case outcome.Checked != nil && index > 0 && index == outcome.Checked.Astray:
			note.Set("✗ first detour", palette.Bad, true)
		case outcome.Puzzle.Cost == model.TileCost && index > 0:
			note.Set(fmt.Sprintf("+%d = g %d", outcome.G[index]-outcome.G[index-1], outcome.G[index]), palette.G, false)
		case outcome.Heuristic != "":
			note.Set(fmt.Sprintf("g %d", index), palette.G, false)
		case outcome.MeetsAt(index):
			note.Set("sides meet", palette.Second, true)
		default:
			note.SetText("")
		}
	}
}
