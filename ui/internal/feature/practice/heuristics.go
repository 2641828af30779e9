package practice

import (
	"slidewise/model"
	"slidewise/solver"
)

// inWords has every heuristic that a question may name. No question shows a formula.
var inWords = map[solver.Heuristic]string{
	solver.Misplaced: "the number of misplaced tiles", solver.Manhattan: "Manhattan distance",
	solver.LinearConflict: "Manhattan distance with linear conflicts", solver.Zero: "0 on every board",
}

func formula(text, words string) solver.Heuristic {
	inWords[solver.Formula(text)] = words
	return solver.Formula(text)
}

var (
	halfManhattan = formula("manhattan / 2", "half of Manhattan distance")
	halfMisplaced = formula("misplaced / 2", "half the number of misplaced tiles")
	larger        = formula("max(manhattan, misplaced)", "the larger of Manhattan distance and misplaced tiles")
	average       = formula("(manhattan + misplaced) / 2", "the average of Manhattan distance and misplaced tiles")
	longerWay     = formula("sum(tiles, max(.dx, .dy))",
		"the sum of each tile’s vertical or horizontal distance, whichever is longer")
	rowsAway    = formula("sum(tiles, .dy)", "the vertical part of Manhattan distance")
	columnsAway = formula("sum(tiles, .dx)", "the horizontal part of Manhattan distance")
	middleRow   = formula("blank.row == 1 ? manhattan : 0",
		"Manhattan distance if the blank is in the middle row, or else 0")
	onlyIfFar = formula("manhattan > 3 ? manhattan : 0", "Manhattan distance if that is over 3, or else 0")
)

// judged has, by level, the heuristics whose promises are asked about. Codes depend on this order.
// Those that are admissible never exceed Manhattan distance.
var judged = [...][]solver.Heuristic{
	{
		formula("2 * misplaced", "twice the number of misplaced tiles"), halfManhattan,
		formula("manhattan + 1", "Manhattan distance plus 1"), halfMisplaced,
		formula("2 * manhattan", "twice Manhattan distance"), solver.Misplaced, solver.Zero,
	},
	{
		formula("manhattan + misplaced", "Manhattan distance plus misplaced tiles"), larger,
		formula("misplaced * misplaced", "the square of the number of misplaced tiles"), average, onlyIfFar,
		formula("blank.row == 0 ? manhattan : 0", "Manhattan distance if the blank is in the top row, or else 0"),
	},
	{
		formula("sum(tiles, .dx * .dx + .dy * .dy)", "the sum of the tiles’ squared straight-line distances"),
		longerWay,
		formula("manhattan > 4 ? manhattan + 1 : manhattan", "Manhattan distance, plus 1 if that is over 4"), middleRow,
		formula("manhattan > 5 ? manhattan : misplaced",
			"Manhattan distance if that is over 5, or else misplaced tiles"),
		rowsAway,
	},
}

// rivals are two admissible heuristics. If the first dominates, why says so, and otherwise neither does.
type rivals struct {
	first, second solver.Heuristic
	why           string
}

const atLeastOneMove = "Each misplaced tile is at least one move from home."

var ranked = [...][]rivals{
	{
		{solver.Manhattan, solver.Misplaced, atLeastOneMove},
		{solver.Misplaced, solver.Zero, "A count is never below 0."},
		{solver.Manhattan, halfManhattan, "Half of a distance is never more than the whole."},
		{solver.Misplaced, halfMisplaced, "Half of a count is never more than the whole."},
		{rowsAway, columnsAway, ""},
	},
	{
		{solver.LinearConflict, solver.Manhattan, "Conflicts only ever add to the distance."},
		{larger, solver.Misplaced, "The larger of two values is at least either of them."},
		{solver.Manhattan, rowsAway, "Manhattan distance adds the horizontal part to the vertical."},
		{solver.Misplaced, onlyIfFar, ""}, {solver.Misplaced, middleRow, ""},
	},
	{
		{longerWay, solver.Misplaced, "Each misplaced tile is at least one row or one column from home."},
		{solver.Manhattan, average, atLeastOneMove + " So the average is at most Manhattan distance."},
		{solver.Manhattan, longerWay, "A tile’s two distances add up to at least the longer one."},
		{solver.Misplaced, rowsAway, ""}, {average, middleRow, ""}, {longerWay, onlyIfFar, ""},
	},
}

// nearGoal returns the boards by their distance from the usual goal, as far as any counterexample to these
// heuristics has to be looked for. A test holds that against every board.
func nearGoal() (layers [][]model.Board) {
	const farthest = 12
	for distance, layer := range model.NewWalk(usualGoal).Layers() {
		if layers = append(layers, layer); distance == farthest {
			break
		}
	}
	return layers
}
