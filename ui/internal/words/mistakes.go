package words

import "slidewise/ui/internal/study"

// KnownMistakes describe the common faults of a program.
var KnownMistakes = map[study.Mistake]string{
	study.LettersOfTiles:   "the letters say where the tile goes, and a judge wants where the blank goes",
	study.Backwards:        "the path is printed backwards, from the goal to the start",
	study.OtherGoal:        "the program solves for another goal",
	study.LengthOnly:       "the number of moves is printed in place of the moves",
	study.NoParityTest:     "unsolvable boards are not recognised, or not answered with the word “unsolvable”",
	study.NoBlankRow:       "the parity test leaves out the blank’s row, which counts on an even width",
	study.SolvedStart:      "a start that is already the goal is not answered with an empty line",
	study.IgnoresCosts:     "the search finds the fewest moves, and takes no account of what they cost",
	study.PaysForTiles:     "the paths are the cheapest if a move costs its tile’s number, but here every move costs 1",
	study.CountsBlank:      "the heuristic counts the blank, and so overestimates",
	study.KeepsFirstPath:   "the search drops a board that it has seen, even when the new path to it is cheaper",
	study.BlankAndFirst:    "the heuristic counts the blank, and A* drops a board that it has seen even when the new path is cheaper",
	study.PairwiseConflict: "linear conflict adds two moves for every pair of tiles, and so overestimates",
	study.NodeByNode: "the two sides take turns node by node and stop at their first meeting, " +
		"without finishing the layer",
	study.Weighted: "h is given more weight than g",
	study.Greedy:   WithoutG + ", so the frontier is ordered by h alone",
	study.ByIndex: "Manhattan distance is taken from the difference of two indexes, " +
		"and not of rows and of columns",
	study.DepthFirst: "the search goes depth first, with a stack in place of a queue",
}

// WithoutG describes an A* that is really a greedy search.
const WithoutG = "g is never added to the priority"
