package answers

import (
	"fmt"
	"slices"
	"strconv"

	"slidewise/model"
)

// kind is what a run is made of.
type kind uint8

const (
	chatter    kind = iota
	empty           // no moves, which answers a solved board
	unsolvable      // the claim that there is no solution
	directions
	tiles
	boards
)

// run is a part of a text that may be an answer.
type run struct {
	kind        kind
	first, last int    // its lines, from 1
	from, to    int    // their bytes
	wordy       int    // how many lines with words the text has had by its end
	label       string // the words before it
	named       bool   // they announce the answer, as "Path:" does
	inProse     bool   // it stands in a sentence, as in "Cleaning up"
	bare        bool   // its line holds no word
	numbered    bool   // a number labels it, as in "Step 2:" or "Case 2:"
	index       int    // that number
	list        int    // unless 0, which list of several lines it stands in
	bracketed   bool   // its line has square brackets
	perLine     bool   // it was joined from lines of one move each
	pictured    bool   // it is a path of boards whose moves were written too
	likeness    int    // how much it looks like an answer
	outranked   bool   // other runs are likelier to be the answers, even if this one replays

	moves      []model.Move
	beside     []beside
	tiles      []int
	namesBlank bool
	hasVerb    bool
	err        error

	// settle works these out.
	tilesInDoubt bool // the numbers may count the steps or repeat them instead
	tilesLead    bool // each tile comes before its direction
	repeated     []model.Move
	down, across int // how far the moves take the blank
	path         []model.Board
}

// beside is a number next to a direction.
type beside struct {
	move, number int
	leads        bool // it comes before the direction
	repeats      bool // it is written as in "L2" or "Left x2"
}

func (r *run) length() int { return max(len(r.moves), len(r.tiles), len(r.path)) }

func (r *run) describe() string {
	what := map[kind]string{unsolvable: "“unsolvable”", directions: "the directions", tiles: "the tiles",
		boards: "the boards", empty: "no moves"}[r.kind]
	if r.first == r.last {
		return fmt.Sprintf("%s on line %d", what, r.first)
	}
	return fmt.Sprintf("%s on lines %d to %d", what, r.first, r.last)
}

// settle finds what the numbers beside a run's directions are: tiles, repeats, the steps' own numbers, or counts.
func (r *run) settle() {
	var leading, trailing []int
	for _, b := range r.beside {
		if b.leads {
			leading = append(leading, b.number)
		} else {
			trailing = append(trailing, b.number)
		}
	}
	r.repeated = r.moves
	switch n := len(r.moves); {
	case len(leading) == n && n > 0:
		r.tiles, r.tilesLead, r.tilesInDoubt = leading, true, countsSteps(leading) || n == 1 && !r.hasVerb
	case len(trailing) == n && n > 1:
		r.tiles, r.tilesInDoubt = trailing, r.repeat() || countsSteps(trailing)
	case !r.repeat() && len(leading) > 1:
		r.err = fmt.Errorf("only %d of the %d moves name a tile", len(leading), n)
	}
	if len(r.tiles) > 0 && slices.Max(r.tiles) == model.Blank { // "0 Left" moves the blank
		r.tiles, r.namesBlank = nil, true
	}
	for _, move := range r.repeated {
		r.down += [...]int{-1, 1, 0, 0}[move]
		r.across += [...]int{0, 0, -1, 1}[move]
	}
}

// settleTiles splits tiles that are run together, and marks numbers that are likelier to be counts.
func (r *run) settleTiles(size model.Size) {
	if len(r.tiles) == 1 && size.Cells() <= mostRunTogether {
		digits := strconv.Itoa(r.tiles[0])
		r.tiles = nil
		for _, digit := range digits {
			r.tiles = append(r.tiles, int(digit-'0'))
		}
		r.inProse = r.inProse || len(digits) < 4 && !r.bracketed && !r.hasVerb && !r.named
	}
	least, most := slices.Min(r.tiles), slices.Max(r.tiles)
	r.inProse = r.inProse || !r.named && !r.hasVerb && !r.bracketed && (least == most || most >= size.Cells())
}

func countsSteps(numbers []int) bool {
	for i, n := range numbers {
		if n != numbers[0]+i {
			return false
		}
	}
	return len(numbers) > 1 && numbers[0] <= 1 || slices.Equal(numbers, []int{1})
}

// repeat writes out "L2", and reports whether there was any such.
func (r *run) repeat() bool {
	var moves []model.Move
	done := 0
	for _, b := range r.beside {
		if !b.repeats {
			continue
		} else if b.number < 1 || b.number >= model.MaxSide {
			r.err = fmt.Errorf("move %d is repeated %d times, where 1 to %d are possible",
				b.move+1, b.number, model.MaxSide-1)
			return true
		}
		moves = append(append(moves, r.moves[done:b.move]...), slices.Repeat(r.moves[b.move:b.move+1], b.number)...)
		done = b.move + 1
	}
	if done > 0 {
		r.repeated = append(moves, r.moves[done:]...)
	}
	return done > 0
}

// read takes the whole run as an answer to a puzzle.
func (r *run) read(puzzle model.Puzzle) Answer {
	asWritten := Answer{Moves: r.repeated, NamesBlank: r.namesBlank, Unsolvable: r.kind == unsolvable, Err: r.err}
	if r.kind == boards {
		return followBoards(r.path, puzzle)
	} else if len(r.tiles) == 0 || r.err != nil && !r.tilesInDoubt {
		return asWritten
	}
	// "Move 7 Left" says where the tile goes. Without such a verb, all the directions may be the blank's.
	answer, solved := slide(r.tiles, r.moves, r.namesBlank, puzzle)
	if !solved && len(r.moves) > 0 && (!r.hasVerb || !r.tilesLead) {
		if other, _ := slide(r.tiles, r.moves, !r.namesBlank, puzzle); len(other.Moves) > len(answer.Moves) {
			answer, solved = slide(r.tiles, r.moves, !r.namesBlank, puzzle)
		}
	}
	if !solved && r.kind == tiles && r.perLine && r.bare && r.tiles[0] == len(r.tiles)-1 { // the length came first
		if other, solved := slide(r.tiles[1:], nil, false, puzzle); solved || len(answer.Moves) == 0 {
			return other
		}
	}
	if !solved && r.tilesInDoubt {
		return asWritten
	}
	return answer
}

// slide follows tiles from the start, each in its direction if those are given.
func slide(tiles []int, ways []model.Move, waysOfBlank bool, puzzle model.Puzzle) (answer Answer, solved bool) {
	board, size := puzzle.Start, puzzle.Start.Size()
	answer.NamesTiles = true
	for i, tile := range tiles {
		if tile < 1 || tile >= size.Cells() {
			return Answer{Err: notATile{i + 1, tile}}, false
		}
		move, adjacent := towards(size, board.Cell(model.Blank), board.Cell(tile))
		if len(ways) > 0 {
			adjacent = adjacent && (waysOfBlank && ways[i] == move || !waysOfBlank && ways[i] == move.Opposite())
		}
		if !adjacent {
			answer.StuckTile = tile
			return answer, false
		}
		board, _ = board.Move(move)
		answer.Moves = append(answer.Moves, move)
	}
	return answer, board == puzzle.Goal
}

type notATile struct{ move, number int }

func (e notATile) Error() string {
	return fmt.Sprintf("move %d: %d is not a tile of this board", e.move, e.number)
}

// towards returns the move that takes the blank from one cell to another, if they are neighbours.
func towards(size model.Size, from, to int) (model.Move, bool) {
	for move := model.Up; move <= model.Right; move++ {
		if cell, ok := size.Neighbour(from, move); ok && cell == to {
			return move, true
		}
	}
	return 0, false
}

// solves reports whether the run's moves lead from the start to the goal, be they the blank's or the tiles'.
func (r *run) solves(puzzle model.Puzzle) bool {
	switch {
	case r.kind == boards:
		if r.path[0] != puzzle.Goal && r.path[len(r.path)-1] != puzzle.Goal {
			return false
		}
	case r.kind < directions:
		return false
	case len(r.tiles) == 0: // most puzzles are ruled out by where their blank is
		cols, from, to := puzzle.Goal.Size().Cols, puzzle.Start.Cell(model.Blank), puzzle.Goal.Cell(model.Blank)
		if by := r.down*cols + r.across; to-from != by && from-to != by {
			return false
		}
	}
	a := r.read(puzzle)
	return a.Err == nil && a.StuckTile == 0 && !a.Jumps &&
		(reaches(puzzle, a.Moves, false) || !a.NamesTiles && !a.NamesBlank && reaches(puzzle, a.Moves, true))
}

// reaches replays moves in place, since it is tried on many pairs of a run and a puzzle.
func reaches(puzzle model.Puzzle, moves []model.Move, opposite bool) bool {
	var cells [model.MaxSide * model.MaxSide]byte
	size, blank := puzzle.Start.Size(), puzzle.Start.Cell(model.Blank)
	for cell := range size.Cells() {
		cells[cell] = byte(puzzle.Start.Tile(cell))
	}
	for _, move := range moves {
		if opposite {
			move = move.Opposite()
		}
		next, legal := size.Neighbour(blank, move)
		if !legal {
			return false
		}
		cells[blank], cells[next], blank = cells[next], model.Blank, next
	}
	for cell := range size.Cells() {
		if int(cells[cell]) != puzzle.Goal.Tile(cell) {
			return false
		}
	}
	return true
}
