package solver

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/solver/internal/cache"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/pdb"
)

// Heuristic names an estimate of the moves left. Its value is the word that the command line takes.
type Heuristic string

// The heuristics. The last two are common mistakes, kept for teaching.
const (
	Manhattan          Heuristic = "manhattan"
	Misplaced          Heuristic = "misplaced"
	LinearConflict     Heuristic = "linear-conflict"
	Zero               Heuristic = "zero"
	PDB                Heuristic = "pdb"
	PDBLarge           Heuristic = "pdb-large" // needs tables.Build first
	ManhattanWithBlank Heuristic = "manhattan-with-blank"
	PairwiseConflict   Heuristic = "pairwise-conflict"
)

type preparer func(ctx context.Context, goal model.Board) (heuristic.Heuristic, error)

type heuristicEntry struct {
	id            Heuristic
	name, summary string
	mistake       bool
	fractional    bool                  // its values have thousandths
	fits          func(model.Size) bool // nil if every size does
	sizes         string                // says which do
	prepare       preparer
}

func atOnce(prepare func(goal model.Board) heuristic.Heuristic) preparer {
	return func(_ context.Context, goal model.Board) (heuristic.Heuristic, error) { return prepare(goal), nil }
}

func fromTables(large bool) preparer {
	return func(ctx context.Context, goal model.Board) (heuristic.Heuristic, error) {
		set, err := cache.Get(ctx, pdb.KeyFor(goal, large))
		if err != nil {
			return nil, err
		}
		return set.For(goal), nil
	}
}

var heuristics = []heuristicEntry{
	{id: Manhattan, name: "Manhattan", prepare: atOnce(heuristic.Manhattan),
		summary: "Adds up the rows and columns between each tile and its home."},
	{id: Misplaced, name: "Misplaced tiles", prepare: atOnce(heuristic.Misplaced),
		summary: "Counts the tiles that are not at home."},
	{id: LinearConflict, name: "Linear conflict", prepare: atOnce(heuristic.LinearConflict),
		summary: "Manhattan, plus 2 for each tile that must leave its line to let others pass."},
	{id: PDB, name: "Pattern database", prepare: fromTables(false),
		fits: func(size model.Size) bool { return size.Cells() <= pdb.MaxCells }, sizes: "boards of up to 16 cells",
		summary: "Looks up the fewest moves for each group of tiles, and adds them up."},
	{id: PDBLarge, name: "Large database", prepare: fromTables(true),
		fits: func(size model.Size) bool { return size == pdb.LargeSize }, sizes: "4×4 boards",
		summary: "The same with groups of 7 and 8 tiles, from tables that are built on request."},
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

// Check returns an error if the heuristic is not for boards of a size.
func (h Heuristic) Check(size model.Size) error {
	if entry := h.entry(); entry.fits != nil && !entry.fits(size) {
		return fmt.Errorf("the heuristic %s is for %s, not %v", h, entry.sizes, size)
	}
	return nil
}
