package solver

import (
	"context"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
)

// Heuristic names an estimate of the moves left. Its value is the word that the command line takes.
type Heuristic string

// The heuristics. The last two are common mistakes, kept for teaching.
const (
	Manhattan          Heuristic = "manhattan"
	Misplaced          Heuristic = "misplaced"
	LinearConflict     Heuristic = "linear-conflict"
	Zero               Heuristic = "zero"
	ManhattanWithBlank Heuristic = "manhattan-with-blank"
	PairwiseConflict   Heuristic = "pairwise-conflict"
)

type preparer func(ctx context.Context, goal model.Board) (heuristic.Heuristic, error)

type heuristicEntry struct {
	id            Heuristic
	name, summary string
	mistake       bool
	prepare       preparer
}

func atOnce(prepare func(goal model.Board) heuristic.Heuristic) preparer {
	return func(_ context.Context, goal model.Board) (heuristic.Heuristic, error) { return prepare(goal), nil }
}

var heuristics = []heuristicEntry{
	{id: Manhattan, name: "Manhattan", prepare: atOnce(heuristic.Manhattan),
		summary: "Adds up the rows and columns between each tile and its home."},
	{id: Misplaced, name: "Misplaced tiles", prepare: atOnce(heuristic.Misplaced),
		summary: "Counts the tiles that are not at home."},
	{id: LinearConflict, name: "Linear conflict", prepare: atOnce(heuristic.LinearConflict),
		summary: "Manhattan, plus 2 for each tile that must leave its line to let others pass."},
	{id: Zero, name: "Zero", prepare: atOnce(heuristic.Zero),
		summary: "Always 0, which turns A* into uniform-cost search."},
	{id: ManhattanWithBlank, name: "Manhattan + blank", prepare: atOnce(heuristic.ManhattanWithBlank), mistake: true,
		summary: "A common mistake: counts the blank too, so it can overestimate."},
	{id: PairwiseConflict, name: "Pairwise conflict", prepare: atOnce(heuristic.PairwiseConflict), mistake: true,
		summary: "A common mistake: adds 2 for every reversed pair, so it can overestimate."},
}

// Heuristics lists the heuristics, the default first.
func Heuristics() []Heuristic {
	ids := make([]Heuristic, len(heuristics))
	for i, entry := range heuristics {
		ids[i] = entry.id
	}
	return ids
}

func (h Heuristic) entry() *heuristicEntry {
	for i := range heuristics {
		if heuristics[i].id == h {
			return &heuristics[i]
		}
	}
	return new(heuristicEntry)
}

// Name returns the heuristic's name for people.
func (h Heuristic) Name() string { return h.entry().name }

// Summary describes the heuristic in one sentence.
func (h Heuristic) Summary() string { return h.entry().summary }

// Admissible reports whether the heuristic never overestimates, on any size and goal.
func (h Heuristic) Admissible() bool { return h.entry().id != "" && !h.entry().mistake }
