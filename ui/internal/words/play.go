package words

import (
	"fmt"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/course/study"
)

// CheckTheCopy comes before any proof that a board cannot be solved, since a slip is the likeliest cause.
const CheckTheCopy = "If this is a real puzzle, first check that it was copied rightly, tile by tile, and that the goal is the right one. Two swapped tiles are enough to make it unsolvable."

// HowToReadRuns explains a printed list of tiles.
const HowToReadRuns = "Slide each tile into the gap, in this order. The tiles of one step go the same way, so one push moves them all."

// Arrow draws a way as one character.
func Arrow(way model.Move) string { return arrows[way] }

// RunTiles lists a run's tiles in the order of their moves.
func RunTiles(run study.StraightRun) string {
	tiles := make([]string, len(run.Tiles))
	for i, tile := range run.Tiles {
		tiles[i] = strconv.Itoa(tile)
	}
	return strings.Join(tiles, " ")
}

// Push says which tile to push, and which way.
func Push(run study.StraightRun) string { return fmt.Sprintf("Slide %d %v", run.Pushed(), run.Way) }

// TakenAlong names the other tiles of a run.
func TakenAlong(run study.StraightRun) string {
	others := strings.Fields(RunTiles(run))[:len(run.Tiles)-1]
	switch last := len(others) - 1; len(others) {
	case 0:
		return "It moves alone."
	case 1:
		return fmt.Sprintf("It pushes %s along.", others[0])
	default:
		return fmt.Sprintf("It pushes %s and %s along.", strings.Join(others[:last], ", "), others[last])
	}
}

// MovesInSteps gives the length of a solution that is followed run by run.
func MovesInSteps(moves, runs int) string {
	return fmt.Sprintf("%s in %s", Count(moves, "move"), Count(runs, "step"))
}

// Win sets the moves that won a game against the best solution known, whose length is study.Unknown if there is none.
func Win(made, best int, shortest bool) string {
	switch {
	case best == study.Unknown:
		return fmt.Sprintf("You took %s.", Count(made, "move"))
	case shortest && made == best:
		return fmt.Sprintf("You took %s, the fewest possible.", Count(made, "move"))
	case shortest:
		return fmt.Sprintf("You took %s, which is %s more than the fewest.", Count(made, "move"), Number(made-best))
	case made < best:
		return fmt.Sprintf("You took %s, and beat the best solution that Slidewise found.", Count(made, "move"))
	}
	return fmt.Sprintf("You took %s. The best solution that Slidewise found has %s.", Count(made, "move"), Number(best))
}

// AutomaticsAnswer tells of the answer that was found beside a slow search.
func AutomaticsAnswer(moves int, shortest bool) string {
	if shortest {
		return fmt.Sprintf("Meanwhile another method, Automatic, has found a shortest solution, of %s.", Count(moves, "move"))
	}
	return fmt.Sprintf("Meanwhile another method, Automatic, has found a solution of %s, not proven shortest.", Count(moves, "move"))
}
