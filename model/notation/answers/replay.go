package answers

import (
	"cmp"
	"fmt"
	"slices"

	"slidewise/model"
)

// read takes the whole run as an answer to a puzzle, and reports whether it leads from the start to the goal.
// Of several readings it takes the one that does so, or else the one that gets furthest.
func (r *run) read(puzzle model.Puzzle) (best Answer, solves bool) {
	if r.kind == boards {
		return followBoards(r.path, puzzle)
	}
	for i, s := range r.slides {
		answer, solves := s.follow(puzzle)
		if answer.Err = cmp.Or(r.err, answer.Err); solves {
			return answer, r.err == nil
		} else if i == 0 || len(answer.Moves) > len(best.Moves) {
			best = answer
		}
	}
	if r.slides != nil && !r.inDoubt {
		return best, false
	} else if r.checksum.goal != puzzle.Goal {
		r.checksum = checksum{puzzle.Goal, undo(r.repeated, puzzle.Goal, true), undo(r.repeated, puzzle.Goal, false)}
	}
	solves = puzzle.Start == r.checksum.ofBlank || puzzle.Start == r.checksum.ofTiles && !r.namesBlank
	return Answer{Moves: r.repeated, NamesBlank: r.namesBlank, Unsolvable: r.kind == unsolvable, Err: r.err},
		solves && r.kind == directions && r.err == nil
}

func (r *run) solves(puzzle model.Puzzle) bool {
	if r.kind == boards && r.path[0] != puzzle.Goal && r.path[len(r.path)-1] != puzzle.Goal {
		return false
	}
	_, solves := r.read(puzzle)
	return solves
}

// checksum is the one start from which some directions reach a goal, if they are the blank's or the tiles'.
type checksum struct{ goal, ofBlank, ofTiles model.Board }

// undo plays directions backwards. It returns no board if they leave the grid.
func undo(moves []model.Move, board model.Board, ofBlank bool) model.Board {
	for _, move := range slices.Backward(moves) {
		if ofBlank {
			move = move.Opposite()
		}
		var legal bool
		if board, legal = board.Move(move); !legal {
			return corrupt
		}
	}
	return board
}

// slides is tiles in turn, each with its direction if those are given.
type slides struct {
	tiles   []int
	ways    []model.Move
	ofBlank bool
}

func (s slides) follow(puzzle model.Puzzle) (answer Answer, solves bool) {
	board, size := puzzle.Start, puzzle.Start.Size()
	answer.NamesTiles = true
	for i, tile := range s.tiles {
		if tile < 1 || tile >= size.Cells() {
			return Answer{Err: notATile{i + 1, tile}}, false
		}
		move, adjacent := board.MoveToCell(board.Cell(tile))
		if !adjacent || s.ways != nil &&
			(s.ofBlank && s.ways[i] != move || !s.ofBlank && s.ways[i] != move.Opposite()) {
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

// followBoards reads a path, which may leave out the start, or run from the goal back to it.
func followBoards(path []model.Board, puzzle model.Puzzle) (answer Answer, solves bool) {
	last, board := len(path)-1, puzzle.Start
	backwards := path[0] != puzzle.Start && (path[0] == puzzle.Goal || path[last] == puzzle.Start)
	answer.NamesBlank = true
	for i, next := range path {
		if backwards {
			next = path[last-i]
		}
		if move, ok := board.MoveTo(next); ok {
			answer.Moves, board = append(answer.Moves, move), next
		} else if answer.Jumps = next != board; answer.Jumps {
			return answer, false
		}
	}
	return answer, board == puzzle.Goal
}
