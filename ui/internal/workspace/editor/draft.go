package editor

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"slidewise/model"
)

// ErrNotTiles says that a text is more than a list of tiles for the size in question, so only a Reader can read it.
var ErrNotTiles = errors.New("the text is not a plain list of tiles")

// Draft is a board that is being entered in reading order.
type Draft struct {
	Size  model.Size
	Tiles []int // from the first cell on, each at most once
}

// ReadDraft reads the tiles that have been typed so far. With an error it returns those before the fault.
func ReadDraft(text string, size model.Size) (Draft, error) {
	draft := Draft{Size: size}
	if strings.Trim(text, "0123456789xX_ ,/") != "" {
		return draft, ErrNotTiles
	}
	words := strings.Fields(strings.NewReplacer(",", " ", "/", " / ", "x", "0", "X", "0", "_", "0").Replace(text))
	isLong := func(word string) bool { return len(word) > 1 }
	if size.Cells() <= 10 && slices.ContainsFunc(words, isLong) { // digits run together, so gaps can only end rows
		words = strings.Split(strings.Join(words, "/"), "")
	}
	for i, word := range words {
		tile, err := strconv.Atoi(word)
		mayGrow := i == len(words)-1 && strings.HasSuffix(text, word) && tile > 0 && tile*10 < size.Cells()
		switch {
		case word == "/" && len(draft.Tiles)%size.Cols == 0:
		case err != nil:
			return draft, ErrNotTiles
		case tile >= size.Cells():
			return draft, fmt.Errorf("a %v board has no tile %d", size, tile)
		case !slices.Contains(draft.Tiles, tile):
			draft.Tiles = append(draft.Tiles, tile)
		case tile == model.Blank:
			return draft, errors.New("the blank is on the board already")
		case !mayGrow:
			return draft, fmt.Errorf("tile %d is on the board already", tile)
		}
	}
	return draft, nil
}

// Board returns the whole board, once at most one tile is missing. That one goes into the last cell.
func (d Draft) Board() (board model.Board, whole bool) {
	if len(d.Tiles) < d.Size.Cells()-1 {
		return model.Board{}, false
	}
	tiles := slices.Clone(d.Tiles)
	for tile := range d.Size.Cells() {
		if !slices.Contains(tiles, tile) {
			tiles = append(tiles, tile)
		}
	}
	board, err := model.NewBoard(d.Size, tiles)
	return board, err == nil
}

// String writes the tiles so that ReadDraft reads them back, and the next one can be typed after them.
func (d Draft) String() string {
	var text strings.Builder
	for cell, tile := range d.Tiles {
		if tile == model.Blank {
			text.WriteString("x ")
		} else {
			text.WriteString(strconv.Itoa(tile) + " ")
		}
		if next := cell + 1; next%d.Size.Cols == 0 && next < d.Size.Cells() {
			text.WriteString("/ ")
		}
	}
	return text.String()
}
