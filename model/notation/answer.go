package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
)

// Answer is what someone gives as the solution of a puzzle.
type Answer struct {
	// Moves are the blank's if the text names tiles or the blank. Otherwise they are as written, and may be either's.
	Moves      []model.Move
	NamesTiles bool
	NamesBlank bool
	// StuckTile, unless 0, is the tile named next after Moves, which cannot slide as the text says.
	StuckTile int
	// Unsolvable is the answer that there is no solution.
	Unsolvable bool
}

var (
	saysUnsolvable = regexp.MustCompile(`(?i)^[\s"']*(unsolvable|not solvable|no solution|impossible|无解)[\s"'.!。]*$`)
	// Between numbers, an arrow means "and then".
	onlyTiles = regexp.MustCompile(`^[^\d→]*\d+(\s*→\s*\d+)+[^\d→]*$`)
)

// ParseAnswer reads moves ("ulld", "U L2 D", "Step 1: Left", 上下左右 or arrows, in any case),
// the tiles that slide from a start ("7 5 8" or "Move 7 Left"), or the word "unsolvable".
func ParseAnswer(text string, start model.Board) (Answer, error) {
	if saysUnsolvable.MatchString(text) {
		return Answer{Unsolvable: true}, nil
	}
	if onlyTiles.MatchString(text) {
		text = strings.ReplaceAll(text, "→", " ")
	}
	steps, namesBlank, err := parseSteps(text)
	if err != nil {
		return Answer{}, err
	}
	if len(steps) == 1 && !steps[0].hasWay && start.Size().Cells() <= mostRunTogether {
		digits := steps[0].tile
		steps = nil
		for _, digit := range digits {
			steps = append(steps, step{tile: string(digit)})
		}
	}
	asWritten, counted, zeros := Answer{NamesBlank: namesBlank}, len(steps) > 1, len(steps) > 0
	for i, s := range steps {
		asWritten.Moves = append(asWritten.Moves, s.way)
		counted = counted && s.hasWay && s.tile == strconv.Itoa(i+1)
		zeros = zeros && s.hasWay && s.tile == "0"
	}
	if zeros || !slices.ContainsFunc(steps, func(s step) bool { return s.tile != "" }) {
		asWritten.NamesBlank = namesBlank || zeros
		return asWritten, nil
	}
	byTiles, err := slideTiles(steps, start, namesBlank)
	slides := err == nil && byTiles.StuckTile == 0
	if counted && !slides { // in "1 Left, 2 Up, 3 Up" the numbers only count the steps
		return asWritten, nil
	}
	return byTiles, err
}

// slideTiles follows steps that each name a tile. A direction is the tile's, unless the text speaks of the blank.
func slideTiles(steps []step, board model.Board, namesBlank bool) (Answer, error) {
	answer := Answer{NamesTiles: true}
	for i, s := range steps {
		tile, err := strconv.Atoi(s.tile)
		switch {
		case s.tile == "":
			return Answer{}, fmt.Errorf("move %d names no tile, though other moves do", i+1)
		case err != nil || tile < 1 || tile >= board.Size().Cells():
			return Answer{}, fmt.Errorf("move %d: %s is not a tile of this board", i+1, quote(s.tile))
		case answer.StuckTile != 0:
			continue
		}
		said := s.way.Opposite()
		if namesBlank {
			said = s.way
		}
		move, ok := moveOnto(board, tile)
		if !ok || s.hasWay && move != said {
			answer.StuckTile = tile
			continue
		}
		board, _ = board.Move(move)
		answer.Moves = append(answer.Moves, move)
	}
	return answer, nil
}

// moveOnto returns the blank's move that slides a tile, if the tile is next to it.
func moveOnto(board model.Board, tile int) (model.Move, bool) {
	for _, move := range []model.Move{model.Up, model.Down, model.Left, model.Right} {
		if cell, ok := board.Size().Neighbour(board.Cell(model.Blank), move); ok && board.Tile(cell) == tile {
			return move, true
		}
	}
	return 0, false
}
