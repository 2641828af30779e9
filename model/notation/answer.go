package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"slidewise/model"
)

// Answer is what someone gives as the solution of a puzzle.
type Answer struct {
	// Moves are the blank's if the text names tiles or the blank. Otherwise they are as written, and may be either's.
	Moves      []model.Move
	NamesTiles bool
	NamesBlank bool
	StuckTile  int  // unless 0, the tile named next after Moves, which cannot slide as the text says
	Unsolvable bool // the answer is that there is no solution
}

var (
	saysUnsolvable = regexp.MustCompile(`^[\s"']*(unsolvable|not solvable|no solution|impossible|无解)[\s"'.!。]*$`)
	saysBlank      = regexp.MustCompile(blankInList)
)

// ParseAnswer reads moves ("ulld", "U L2 D", "Step 1: Left", 上下左右 or arrows, in any case),
// the tiles that slide from a start ("7 5 8" or "Move 7 Left"), or the word "unsolvable".
func ParseAnswer(text string, start model.Board) (Answer, error) {
	if text = strings.ToLower(norm.NFKC.String(text)); saysUnsolvable.MatchString(text) {
		return Answer{Unsolvable: true}, nil
	}
	steps, err := parseSteps(text)
	if len(steps) == 1 && !steps[0].hasWay && start.Size().Cells() <= mostRunTogether {
		steps, err = scanSteps(strings.Join(strings.Split(steps[0].tile, ""), " "))
	}
	if err != nil {
		return Answer{}, err
	}
	asWritten, counted, zeros := Answer{NamesBlank: saysBlank.MatchString(text)}, len(steps) > 1, len(steps) > 0
	for i, s := range steps {
		asWritten.Moves = append(asWritten.Moves, s.way)
		counted = counted && s.hasWay && s.tile == strconv.Itoa(i+1)
		zeros = zeros && s.hasWay && s.tile == "0"
	}
	if zeros || !slices.ContainsFunc(steps, namesTile) {
		asWritten.NamesBlank = asWritten.NamesBlank || zeros
		return asWritten, nil
	}
	byTiles, err := slideTiles(steps, start, asWritten.NamesBlank)
	fits := err == nil && byTiles.StuckTile == 0
	if counted && !fits { // in "1 Left, 2 Up, 3 Up" the numbers only count the steps
		return asWritten, nil
	}
	return byTiles, err
}

// slideTiles follows steps that each name a tile. A direction is the tile's, unless the text speaks of the blank.
func slideTiles(steps []step, board model.Board, namesBlank bool) (Answer, error) {
	answer := Answer{NamesTiles: true}
	for i, s := range steps {
		tile := tileOf(s.tile)
		switch {
		case s.tile == "":
			return Answer{}, fmt.Errorf("move %d names no tile, though other moves do", i+1)
		case tile < 1 || tile >= board.Size().Cells():
			return Answer{}, fmt.Errorf("move %d: %s is not a tile of this board", i+1, quote(s.tile))
		case !namesBlank:
			s.way = s.way.Opposite()
		}
		at := slices.IndexFunc(ways, func(way model.Move) bool {
			cell, ok := board.Size().Neighbour(board.Cell(model.Blank), way)
			return ok && board.Tile(cell) == tile && (!s.hasWay || way == s.way)
		})
		if answer.StuckTile == 0 && at >= 0 {
			board, _ = board.Move(ways[at])
			answer.Moves = append(answer.Moves, ways[at])
		} else if answer.StuckTile == 0 {
			answer.StuckTile = tile
		}
	}
	return answer, nil
}
