package play

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/editor"
)

// howToReadRuns explains a printed list of tiles.
const howToReadRuns = "Slide each tile into the gap, in this order. The tiles of one step go the same way, " +
	"so one push moves them all."

// runTiles lists a run's tiles in the order of their moves.
func runTiles(run StraightRun) string {
	tiles := make([]string, len(run.Tiles))
	for i, tile := range run.Tiles {
		tiles[i] = strconv.Itoa(tile)
	}
	return strings.Join(tiles, " ")
}

// Push says which tile to push, and which way.
func Push(run StraightRun) string {
	return fmt.Sprintf("Tile %d slides %v", run.Pushed(), run.Direction)
}

// TakenAlong names the other tiles of a run.
func TakenAlong(run StraightRun) string {
	others := strings.Fields(runTiles(run))[:len(run.Tiles)-1]
	switch last := len(others) - 1; len(others) {
	case 0:
		return "It moves alone."
	case 1:
		return fmt.Sprintf("It pushes tile %s along.", others[0])
	default:
		return fmt.Sprintf("It pushes tiles %s and %s along.", strings.Join(others[:last], ", "), others[last])
	}
}

// MovesInSteps gives the length of a solution that is followed run by run.
func MovesInSteps(moves, runs int) string {
	return fmt.Sprintf("%s in %s", words.Count(moves, "move"), words.Count(runs, "step"))
}

// Finish is said at the end of a solution that was followed.
func Finish(moves, runs int) string {
	if moves == 0 {
		return "This board is the goal already."
	}
	return "That was " + MovesInSteps(moves, runs) + "."
}

// WhatToCheck tells someone with a real puzzle what to do about a board that cannot reach its goal.
func WhatToCheck(board model.Board, hasPicture bool) string {
	check := "Check each tile against your puzzle, and check the goal."
	if hasPicture {
		check = "Check each piece against your puzzle, above all those that look alike, and check the goal."
	}
	tile, other := editor.LastTwoTiles(board)
	return fmt.Sprintf("%s If all is right, it was put together wrongly: lift out tiles %d and %d, and swap them.",
		check, tile, other)
}

// Cheer heads a game that was won. Only the fewest moves, found unaided, are perfect.
func Cheer(fewest bool, hints int) string {
	switch {
	case hints > 0:
		return "Solved with " + words.Count(hints, "hint")
	case fewest:
		return "Perfect!"
	}
	return "Solved!"
}

// Win sets the cost of a game that was won against the best solution known, whose cost is study.Unknown if there is none.
func Win(cost model.Cost, made, best int, shortest bool) string {
	spent, least, has := "You took "+words.Count(made, "move"), "fewest", "has"
	if cost == model.TileCost {
		spent, least, has = "Your moves cost "+words.Number(made), "least", "costs"
	}
	switch {
	case best == study.Unknown:
		return spent + "."
	case shortest && made == best:
		return fmt.Sprintf("%s, the %s possible.", spent, least)
	case shortest:
		return fmt.Sprintf("%s, which is %s more than the %s.", spent, words.Number(made-best), least)
	case made < best:
		return spent + ", and beat the best solution that Slidewise found."
	}
	return fmt.Sprintf("%s. The best solution that Slidewise found %s %s.", spent, has, words.Number(best))
}
