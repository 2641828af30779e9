package views

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/widgets"
)

// draft is a board that is being typed. It becomes one edit when it is finished.
type draft struct {
	first   int    // the cell in which typing began
	keys    string // digits and spaces; an x is kept as 0
	tiles   []int  // what the keys mean, from the first cell on
	pending string // the digits of a number that may yet grow
}

// readKeys turns typed keys into tiles. Spaces separate tiles or stand for the blank, and only
// later keys may tell which, so the whole text is read again after each key.
func readKeys(keys string, cells int) (tiles []int, pending string) {
	spaces := strings.Count(keys, " ")
	runTogether := cells <= 10 && spaces == 1 && len(keys) > 3 && !strings.Contains(keys, "0")
	for i, key := range keys {
		number, _ := strconv.Atoi(pending + string(key))
		switch {
		case key != ' ' && number > 0 && number*10 < cells:
			pending += string(key)
		case key != ' ':
			tiles, pending = append(tiles, number), ""
		case pending != "":
			number, _ = strconv.Atoi(pending)
			tiles, pending = append(tiles, number), ""
		case runTogether || i == 0 || keys[i-1] == ' ':
			if !slices.Contains(tiles, model.Blank) { // and otherwise it separates the blank from the next tile
				tiles = append(tiles, model.Blank)
			}
		}
	}
	return tiles, pending
}

// typingFault says what is wrong with the last of some typed tiles, or returns "".
func typingFault(tiles []int, cells int) string {
	if len(tiles) == 0 {
		return ""
	}
	switch last, earlier := tiles[len(tiles)-1], tiles[:len(tiles)-1]; {
	case last >= cells:
		return fmt.Sprintf("There is no tile %d: the highest is %d.", last, cells-1)
	case slices.Contains(earlier, last) && last == model.Blank:
		return "You have typed the blank already."
	case slices.Contains(earlier, last):
		return fmt.Sprintf("You have typed %d already.", last)
	}
	return ""
}

// TypedRune adds to the draft.
func (g *Grid) TypedRune(r rune) {
	switch {
	case g.state.Mode != Swapping:
	case strings.ContainsRune("xX_", r) && g.draft.pending != "":
		g.retype(g.draft.keys + " 0")
	case strings.ContainsRune("xX_", r):
		g.retype(g.draft.keys + "0")
	case r == ' ' || '0' <= r && r <= '9':
		g.retype(g.draft.keys + string(r))
	}
}

// retype makes some keys the draft, and finishes it if they fill the last cell. It refuses a wrong number with a warning.
func (g *Grid) retype(keys string) {
	cells := g.state.Board.Size().Cells()
	if g.draft.keys == "" {
		g.draft.first = g.cursor
	}
	tiles, pending := readKeys(keys, cells)
	warning := typingFault(tiles, cells)
	if warning != "" {
		keys = g.draft.keys[:len(g.draft.keys)-len(g.draft.pending)]
		tiles, pending = readKeys(keys, cells)
	}
	g.draft, g.from = draft{g.draft.first, keys, tiles, pending}, nil
	g.picked, g.cursor = noCell, min(g.draft.first+len(tiles), cells-1)
	isLastNumber := pending != "" && len(tiles) == cells-1 && strconv.Itoa(g.shownBoard().Tile(cells-1)) == pending
	if g.draft.first+len(tiles) >= cells || isLastNumber {
		g.finishTyping()
		return
	}
	g.prompt(warning)
	g.Refresh()
}

// shownBoard is the board with the draft's tiles swapped into their cells.
func (g *Grid) shownBoard() model.Board {
	board := g.state.Board
	for i, tile := range g.draft.tiles {
		if cell := g.draft.first + i; cell < board.Size().Cells() {
			board = board.Swap(cell, board.Cell(tile))
		}
	}
	return board
}

// awaitsTyping reports whether a cell lies ahead in the draft, so that its tile is only a leftover.
func (g *Grid) awaitsTyping(cell int) bool {
	return g.draft.keys != "" && cell >= g.draft.first+len(g.draft.tiles)
}

// commitDraft reports whatever has been typed as one edit.
func (g *Grid) commitDraft() {
	if g.draft.keys == "" {
		return
	}
	cells := g.state.Board.Size().Cells()
	if tiles, _ := readKeys(g.draft.keys+" ", cells); g.draft.pending != "" && typingFault(tiles, cells) == "" {
		g.draft.tiles = tiles
	}
	board := g.shownBoard()
	g.state.Board, g.draft = board, draft{} // so that no tile slides to where it is already
	g.OnEdit(board)
}

// finishTyping also hands the keys back, so that they solve and step.
func (g *Grid) finishTyping() {
	g.commitDraft()
	g.cursor = 0
	widgets.OnCanvas(g, widgets.Unfocus)
	g.Refresh()
}

// prompt says what the keys do while the grid has them.
func (g *Grid) prompt(warning string) {
	switch {
	case !g.focused || g.state.Mode != Swapping:
		g.OnPrompt("")
	case warning != "":
		g.OnPrompt("✗ " + warning + " Type another number, or press Backspace.")
	case g.draft.keys != "":
		g.OnPrompt("Type the next tile, or Space or 0 for the blank. Enter finishes, Backspace goes back, and Esc gives up.")
	default:
		g.OnPrompt("Type the tiles in order, with Space or 0 for the blank. To swap two, click or press Enter on each. Esc leaves.")
	}
}
