package resources

// Example is a puzzle worth showing, written as a user would type it.
type Example struct {
	Name, Board, Goal string
	Note              string // what it shows
}

// Examples lists the Examples menu. The window opens on the first.
func Examples() []Example {
	return []Example{
		{"A classic 8-puzzle", "2 3 4/1 5 x/7 6 8", "last", "19 moves"},
		{"Warm-up", "1 2 3/7 x 8/5 6 4", "last", "10 moves"},
		{"Nilsson’s textbook example", "2 8 3/1 6 4/7 x 5", "spiral", "5 moves"},
		{"Russell and Norvig’s example", "7 2 4/5 x 6/8 3 1", "first", "26 moves"},
		{"The hardest 3×3", "6 4 7/8 5 x/3 2 1", "last", "31 moves"},
		{"Small enough for paper, 2×3", "4 1 2/5 x 3", "last", "5 moves"},
		{"A gentle 4×4", "1 3 12 4/2 9 10 7/x 14 8 15/5 6 13 11", "last", "28 moves"},
		{"The wrong parity", "8 1 2/x 4 3/7 6 5", "last", "unsolvable"},
		{"The 14–15 puzzle", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 x", "last", "unsolvable"},
	}
}

// Counterexamples lists the titles of the lecture's scenes that the Examples menu offers too.
func Counterexamples() []string {
	return []string{
		"DFS takes the long way",
		"Hill climbing gets stuck",
		"Greedy search takes a detour",
		"A cheaper path to a waiting board",
		"An overestimate loses the shortest path",
		"An inconsistent heuristic reopens a board",
	}
}
