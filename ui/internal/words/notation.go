package words

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
)

// Notation is a way of writing moves. Its values are kept in the settings, and any other is taken for AsSeen.
type Notation string

// The notations.
const (
	AsSeen      Notation = "" // "Tile 2 slides right", but the blank's letters for a whole line of moves
	BlankMoves  Notation = "blank"
	TileMoves   Notation = "tile"
	TileNumbers Notation = "numbers"
)

// Notations lists them all.
func Notations() []Notation { return []Notation{AsSeen, BlankMoves, TileMoves, TileNumbers} }

// Name says what the notation writes down.
func (n Notation) Name() string {
	switch n {
	case TileMoves:
		return "The tiles’ moves"
	case TileNumbers:
		return "Tile numbers"
	case BlankMoves:
		return "The blank’s moves"
	}
	return "Moves as you see them"
}

// Move writes one move for a list, given the board after it.
func (n Notation) Move(after model.Board, move model.Move) string {
	switch n {
	case BlankMoves:
		return arrows[move] + "  " + n.Words(after, move)
	case TileMoves:
		return arrows[move.Opposite()] + "  " + n.Words(after, move)
	}
	return n.Words(after, move)
}

// Words is Move without its arrow.
func (n Notation) Words(after model.Board, move model.Move) string {
	switch n {
	case TileMoves:
		return fmt.Sprintf("Tile %d %v", MovedTile(after, move), move.Opposite())
	case TileNumbers:
		return fmt.Sprintf("Tile %d", MovedTile(after, move))
	case BlankMoves:
		return fmt.Sprintf("Blank %v", move)
	}
	return "Tile " + slides(after, move)
}

// Edge names a move as briefly as it can, for an edge of a tree.
func (n Notation) Edge(after model.Board, move model.Move) string {
	switch n {
	case TileMoves:
		return move.Opposite().String()
	case TileNumbers:
		return fmt.Sprintf("tile %d", MovedTile(after, move))
	case BlankMoves:
		return move.String()
	}
	return fmt.Sprintf("%d %v", MovedTile(after, move), move.Opposite())
}

// CostedEdge is Edge with what the move adds to g, unless every move adds 1.
func (n Notation) CostedEdge(cost model.Cost, after model.Board, move model.Move) string {
	switch {
	case cost == model.UnitCost:
		return n.Edge(after, move)
	case n == BlankMoves || n == TileMoves:
		return fmt.Sprintf("%s +%d", n.Edge(after, move), MovedTile(after, move))
	}
	return fmt.Sprintf("+%d", MovedTile(after, move)) // which names the tile too
}

var arrows = [...]string{model.Up: "↑", model.Down: "↓", model.Left: "←", model.Right: "→"}

// Format writes legal moves from a board on one line.
func (n Notation) Format(board model.Board, moves []model.Move) string {
	switch n {
	case TileMoves:
		opposites := make([]model.Move, len(moves))
		for i, move := range moves {
			opposites[i] = move.Opposite()
		}
		return notation.FormatMoves(opposites)
	case TileNumbers:
		tiles := make([]string, len(moves))
		for i, move := range moves {
			board, _ = board.Move(move)
			tiles[i] = strconv.Itoa(MovedTile(board, move))
		}
		return strings.Join(tiles, " ")
	}
	return notation.FormatMoves(moves)
}

// Arrow draws a way as one character.
func Arrow(way model.Move) string { return arrows[way] }
