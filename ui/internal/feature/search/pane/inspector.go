package pane

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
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

	facts, why, path, shares, rank *widgets.Label
	unfold                         *widgets.Button
	unfolded                       bool // the rank's working
	working                        fyne.CanvasObject
	columns                        [rankedCells]rankColumn
}

type rankColumn struct {
	content    fyne.CanvasObject
	tile, term *widgets.Label
}

// newInspector returns an inspector, which calls resized when it wants more or less room.
func newInspector(ws *workspace.Workspace, state *search.State, resized func()) *inspector {
	line := func() *widgets.Label {
		return widgets.NewLabel("",
			widgets.Style{Size: theme.Small, Role: palette.InkTerms, Overflow: widgets.Wrap, MostLines: 3})
	}
	i := &inspector{
		ws: ws, path: line(), shares: line(), rank: line(),
		facts: widgets.NewLabel("", widgets.Style{Size: 16, Bold: true, Role: palette.InkTerms, Overflow: widgets.Wrap}),
		why:   widgets.NewLabel("", widgets.Style{Role: palette.InkTerms, Overflow: widgets.Wrap}),
	}
	i.unfold = widgets.LinkButton("", func() {
		i.unfolded = !i.unfolded
		i.show(state.Frame(), state.Selected())
		resized()
	})
	small := widgets.Style{Size: theme.Small, Role: palette.Muted}
	table := widgets.Row(2, widgets.Column(0, widgets.NewLabel("Tile (blank is 0)", small),
		widgets.NewLabel("Smaller later × (cells left)!", small)))
	for c := range i.columns {
		cell := widgets.Style{Size: theme.Small, Align: fyne.TextAlignCenter}
		column := rankColumn{tile: widgets.NewLabel("", cell), term: widgets.NewLabel("", cell)}
		column.content = widgets.Grow(1, widgets.Column(0, column.tile, column.term))
		i.columns[c] = column
		table.Add(column.content)
	}
	i.working = widgets.Sized(0, 0, widgets.NewSurface(palette.Well, "", 7),
		widgets.Inset(8, 3, widgets.Column(0, table, i.rank)))
	i.content = widgets.Column(0, widgets.Rule(), widgets.Inset(14, 2, widgets.Column(1,
		widgets.Row(0, widgets.Grow(1, i.facts), widgets.LinkButton("Close", func() { state.Select(trace.None) })),
		i.why, i.shares, i.path, widgets.Row(0, i.unfold), i.working)))
	return i
}

func (i *inspector) show(frame *trace.Frame, id trace.ID) {
	widgets.SetVisible(id != trace.None, i.content)
	if id == trace.None {
		return
	}
	board := frame.Board(id)
	i.facts.SetText(words.NodeValues(frame, id))
	i.why.SetText(words.WhyNode(frame, id))
	hasShares := frame.Informed() && frame.Node(id).Side == solver.FromStart // the estimator looks towards the goal
	if hasShares {
		i.shares.SetText(sharesOf(board, i.ws.Outcome().Estimator.Estimate(board)))
	}
	i.path.SetText(pathTo(frame, id, i.ws.Notation()))

	// Those keep no table.
	ranked := board.Size().Cells() <= rankedCells && !frame.PathOnly() && !frame.Options.Duplicates.Tree()
	working := ranked && i.unfolded
	widgets.SetVisible(ranked, i.unfold)
	widgets.SetVisible(working, i.working)
	widgets.SetVisible(!working, i.why, i.path) // the tree needs their room
	widgets.SetVisible(!working && hasShares, i.shares)
	if working {
		i.unfold.SetText("Hide the Cantor rank")
		i.showRank(board)
	} else {
		i.unfold.SetText("How does the search know that it has seen this board?")
	}
}

// pathTo lists the moves from a node's root.
func pathTo(frame *trace.Frame, id trace.ID, notation words.Notation) string {
	const mostMoves = 100 // more would not fit
	root, moves, side := frame.Board(frame.Path(id)[0]), frame.Moves(id), words.Side(frame.Node(id).Side)
	if notation != words.AsSeen { // in capitals, since a small l looks like 1
		letters := cmp.Or(strings.ToUpper(notation.Format(root, moves)), "none")
		return fmt.Sprintf("%s, %s: %s", side, strings.ToLower(notation.Name()), letters)
	}
	var slides []string
	for i, after := range root.Path(moves[:min(len(moves), mostMoves)])[1:] {
		slides = append(slides, notation.Edge(after, moves[i]))
	}
	if len(moves) > mostMoves {
		slides = append(slides, "…")
	}
	return side + ", the tiles that slide: " + cmp.Or(strings.Join(slides, ", "), "none")
}

func sharesOf(board model.Board, estimate solver.Estimate) string {
	if estimate.Shares == nil && estimate.Groups == nil {
		return fmt.Sprintf("Your formula gives h = %g.", estimate.H)
	}
	var terms []string
	for _, group := range estimate.Groups {
		terms = append(terms, fmt.Sprintf("%d for tiles %v", group.Moves, group.Tiles))
	}
	for cell, share := range estimate.Shares {
		if share > 0 {
			terms = append(terms, fmt.Sprintf("%g for %s", share, tileName(board.Tile(cell))))
		}
	}
	return "h is " + cmp.Or(strings.Join(terms, ", "), "0, since all tiles are at home")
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
	i.rank.SetText(fmt.Sprintf("For each tile, count the smaller tiles after it, times the ways to order the cells after it. These add up to %s: its Cantor rank. No other board has it, so it is this board’s slot in the table of boards seen.", words.Number(int64(rank))))
}

func tileName(tile int) string {
	if tile == model.Blank {
		return words.Tile(tile)
	}
	return "tile " + words.Tile(tile)
}
