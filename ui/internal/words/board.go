package words

import (
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/study"
)

// MovedTile returns the tile that a move slides, given the board after it.
func MovedTile(after model.Board, move model.Move) int {
	cell, _ := after.Size().Neighbour(after.Cell(model.Blank), move.Opposite())
	return after.Tile(cell)
}

// Move describes a move as the eye sees it, given the board after it.
func Move(after model.Board, move model.Move) string {
	return "Tile " + slides(after, move) + "."
}

// slides goes on from the word "tile", as in "2 slides right".
func slides(after model.Board, move model.Move) string {
	return fmt.Sprintf("%d slides %v", MovedTile(after, move), move.Opposite())
}

// GoalOfSize names a standard goal by its tiles, as in "1–8 in order".
func GoalOfSize(goal model.Goal, size model.Size) string {
	tiles := fmt.Sprintf("1–%d", size.Cells()-1)
	switch goal {
	case model.BlankFirst:
		return "Blank, then " + tiles
	case model.Spiral:
		return tiles + " in a spiral"
	}
	return tiles + " in order"
}

// GoalLabel names any goal beside its picture.
func GoalLabel(goal model.Board) string {
	if kind, standard := study.StandardGoal(goal); standard {
		return "Goal: " + strings.ToLower(GoalOfSize(kind, goal.Size()))
	}
	return "Goal: your own"
}

// AbridgedBoard writes a board on one line, cut short if it is large.
func AbridgedBoard(board model.Board) string {
	const most = 72
	text := notation.FormatBoard(board)
	if len(text) > most {
		return text[:strings.LastIndexByte(text[:most], ' ')] + " …"
	}
	return text
}

// AbridgedMoves writes the blank's moves, cut short if there are too many to read.
func AbridgedMoves(moves []model.Move) string {
	const most = 100
	if len(moves) > most {
		return notation.FormatMoves(moves[:most]) + "…"
	}
	return notation.FormatMoves(moves)
}

// Tile writes a tile's number, or names the blank.
func Tile(tile int) string {
	if tile == model.Blank {
		return "the blank"
	}
	return Number(tile)
}
