package suboptimal

import (
	"context"
	"slices"

	"slidewise/model"
)

// maxDetours is how often Solve leads a stuck beam on before it gives up.
const maxDetours = 4

// Solve is Run, with help for a beam that gets stuck. That happens when a few tiles are left wrong far from the blank,
// since every step towards them disturbs a tile that is home. So Solve takes back the last moves, aims at a nearby goal
// whose blank is in the farthest unfinished part, and then walks the blank back. That walk may take it past Depth.
// If no detour helps, it returns what Run did.
func (b *Beam) Solve(ctx context.Context) (moves []model.Move, solved bool) {
	direct, solved := b.Run(ctx)
	if solved {
		return direct, true
	}
	leg, takeBack := *b, 2*b.Puzzle.Goal.Size().Cells()
	leg.Width = (b.Width + 1) / 2 // so that all the detours together take less time than the first run
	moves = slices.Clone(direct)
	var wayBack []model.Move
	for range maxDetours {
		if len(moves)+maxLayersWithoutGain > b.Depth || !b.mayContinue(ctx) {
			// It ended for another reason than being stuck.
			break
		}
		moves = moves[:max(0, len(moves)-takeBack)]
		leg.Puzzle.Start, leg.Depth = after(b.Puzzle.Start, moves), b.Depth-len(moves)
		for _, move := range walkToFarthestMisplaced(leg.Puzzle) {
			leg.Puzzle.Goal, _ = leg.Puzzle.Goal.Move(move)
			wayBack = slices.Insert(wayBack, 0, move.Opposite())
		}
		part, arrived := leg.Run(ctx)
		moves = join(moves, part)
		if arrived {
			return join(moves, wayBack), true
		}
	}
	return direct, false
}

// walkToFarthestMisplaced returns the moves that take the goal's blank to the farthest cell that holds a wrong tile.
func walkToFarthestMisplaced(puzzle model.Puzzle) []model.Move {
	cols, home := puzzle.Goal.Size().Cols, puzzle.Goal.Cell(model.Blank)
	var longest []model.Move
	for cell, tile := range puzzle.Start.Tiles() {
		down, right := cell/cols-home/cols, cell%cols-home%cols
		walk := slices.Concat(repeat(model.Down, down), repeat(model.Up, -down),
			repeat(model.Right, right), repeat(model.Left, -right))
		if tile != puzzle.Goal.Tile(cell) && len(walk) > len(longest) {
			longest = walk
		}
	}
	return longest
}

func repeat(move model.Move, times int) []model.Move {
	return slices.Repeat([]model.Move{move}, max(times, 0))
}

// join appends more moves, and drops each that only undoes the one before it.
func join(moves, more []model.Move) []model.Move {
	for _, move := range more {
		if len(moves) > 0 && moves[len(moves)-1] == move.Opposite() {
			moves = moves[:len(moves)-1]
		} else {
			moves = append(moves, move)
		}
	}
	return moves
}
