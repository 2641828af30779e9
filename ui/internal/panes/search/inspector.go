package search

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// rankedCells is the most cells on which the visited table goes by Cantor rank.
const rankedCells = 9

// inspector gives the facts of the selected node.
type inspector struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	facts, path, shares, rank *widgets.Label
	working                   fyne.CanvasObject
	columns                   [rankedCells]rankColumn
}

type rankColumn struct {
	content    fyne.CanvasObject
	tile, term *widgets.Label
}

func newInspector(ws *workspace.Workspace) *inspector {
	line := func() *widgets.Label {
		return widgets.NewLabel("", widgets.Style{Size: theme.Small, Overflow: widgets.Shrink})
	}
	i := &inspector{ws: ws, facts: widgets.NewLabel("", widgets.Style{Bold: true, Overflow: widgets.Shrink}), path: line(), shares: line(), rank: line()}
	small := widgets.Style{Size: theme.Small, Role: palette.Muted}
	table := widgets.Row(2, widgets.Column(0, widgets.NewLabel("Tile (blank is 0)", small), widgets.NewLabel("Smaller after it × n!", small)))
	for c := range i.columns {
		cell := widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter, Overflow: widgets.Shrink}
		column := rankColumn{tile: widgets.NewLabel("", cell), term: widgets.NewLabel("", cell)}
		column.content = widgets.Grow(1, widgets.Column(0, column.tile, column.term))
		i.columns[c] = column
		table.Add(column.content)
	}
	i.working = widgets.Sized(0, 0, widgets.NewSurface(palette.Well, "", 7), widgets.Inset(8, 3, widgets.Column(0, table, i.rank)))
	i.content = widgets.Column(0, widgets.Rule(), widgets.Inset(14, 2, widgets.Column(1,
		widgets.Row(0, widgets.Grow(1, i.facts), widgets.LinkButton("Close", func() { ws.Select(trace.None) })), i.path, i.shares, widgets.Sized(0, 1), i.working)))
	return i
}

func (i *inspector) show(frame *trace.Frame, id trace.ID) {
	widgets.SetVisible(id != trace.None, i.content)
	if id == trace.None {
		return
	}
	node, board := frame.Node(id), frame.Board(id)
	facts := fmt.Sprintf("g = %d", node.G)
	if frame.Informed() {
		facts += fmt.Sprintf(", h = %d", node.H)
		if frame.Traits.Priority == solver.PriorityF {
			facts += fmt.Sprintf(", f = %g", node.Priority)
		}
		i.shares.SetText(sharesOf(board, i.ws.Outcome().Estimator.Estimate(board)))
	}
	widgets.SetVisible(frame.Informed(), i.shares)
	i.facts.SetText(facts + ". " + words.Fate(frame, id))
	i.path.SetText(fmt.Sprintf("%s, the blank’s moves: %s", words.Side(node.Side), cmp.Or(notation.FormatMoves(frame.Moves(id)), "none")))
	ranked := board.Size().Cells() <= rankedCells && !frame.PathOnly() && frame.Options.Duplicates != solver.TreeSearch // those keep no table
	widgets.SetVisible(ranked, i.working)
	if ranked {
		i.showRank(board)
	}
}

func sharesOf(board model.Board, estimate solver.Estimate) string {
	var terms []string
	for _, group := range estimate.Groups {
		terms = append(terms, fmt.Sprintf("%v add %d", group.Tiles, group.Moves))
	}
	for cell, share := range estimate.Shares {
		if share > 0 {
			terms = append(terms, fmt.Sprintf("%s adds %d", words.Tile(board.Tile(cell)), share))
		}
	}
	return "Each tile’s share of h: " + cmp.Or(strings.Join(terms, ", "), "all are at home")
}

func (i *inspector) showRank(board model.Board) {
	digits := board.RankDigits()
	for cell, column := range i.columns {
		widgets.SetVisible(cell < len(digits), column.content)
		if cell < len(digits) {
			column.tile.Set(strconv.Itoa(board.Tile(cell)), palette.Ink, true)
			column.term.SetText(fmt.Sprintf("%d×%d!", digits[cell], len(digits)-1-cell))
		}
	}
	rank, _ := board.Rank()
	i.rank.SetText(fmt.Sprintf("With n cells to come, these add up to %s: its Cantor rank, and its visited-table slot.", words.Number(int64(rank))))
}
