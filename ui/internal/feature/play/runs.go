package play

import "slidewise/model"

// StraightRun is the moves of a solution that go the same way one after another. A hand makes them with one push.
type StraightRun struct {
	Tiles     []int      // in the order of their moves, so the last is the one to push
	Direction model.Move // the way that the tiles go, which is opposite to the blank's
	After     int        // how many moves come before it
}

// Pushed returns the tile that takes the others along.
func (r StraightRun) Pushed() int { return r.Tiles[len(r.Tiles)-1] }

// straightRuns splits legal moves from a board into their runs.
func straightRuns(board model.Board, moves []model.Move) []StraightRun {
	var runs []StraightRun
	for i, move := range moves {
		if i == 0 || move != moves[i-1] {
			runs = append(runs, StraightRun{Direction: move.Opposite(), After: i})
		}
		next, _ := board.Move(move)
		run := &runs[len(runs)-1]
		run.Tiles = append(run.Tiles, board.Tile(next.Cell(model.Blank)))
		board = next
	}
	return runs
}
