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

// The heuristics. Those that count the blank, PairwiseConflict and ManhattanByIndex are common mistakes,
// kept for teaching.
const (
	Manhattan          Heuristic = "manhattan"
	Misplaced          Heuristic = "misplaced"
	LinearConflict     Heuristic = "linear-conflict"
	Zero               Heuristic = "zero"
	PDB                Heuristic = "pdb"
	PDBLarge           Heuristic = "pdb-large" // needs tables.Build first
	ManhattanWithBlank Heuristic = "manhattan-with-blank"
	PairwiseConflict   Heuristic = "pairwise-conflict"
	Euclidean          Heuristic = "euclidean"
	Gaschnig           Heuristic = "gaschnig"
	Nilsson            Heuristic = "nilsson" // only for some goals: see CheckGoal
	MisplacedWithBlank Heuristic = "misplaced-with-blank"
	ManhattanByIndex   Heuristic = "manhattan-by-index"
)

// promise is what is known of a heuristic's values. Each promise includes those before it.
type promise uint8

const (
	noPromise  promise = iota
	admissible         // it never overestimates
	consistent         // and no move changes it by more than the move costs
)

type preparer func(ctx context.Context, goal model.Board, cost model.Cost) (heuristic.Heuristic, error)

type heuristicEntry struct {
	id            Heuristic
	name, summary string
	relaxation    string // the easier puzzle whose fewest moves it counts
	promise       promise
	fractional    bool                  // its values have thousandths
	takesCosts    bool                  // it serves under tile costs too
	fits          func(model.Size) bool // nil if every size does
	sizes         string                // says which do
	prepare       preparer
}

func withoutTables(prepare func(goal model.Board) heuristic.Heuristic) preparer {
	return withCosts(func(goal model.Board, _ model.Cost) heuristic.Heuristic { return prepare(goal) })
}

func withCosts(prepare func(goal model.Board, cost model.Cost) heuristic.Heuristic) preparer {
	return func(_ context.Context, goal model.Board, cost model.Cost) (heuristic.Heuristic, error) {
		return prepare(goal, cost), nil
	}
}

func fromTables(large bool) preparer {
	return func(ctx context.Context, goal model.Board, _ model.Cost) (heuristic.Heuristic, error) {
		set, err := cache.Get(ctx, pdb.KeyFor(goal, large))
		if err != nil {
			return nil, err
		}
		return set.For(goal), nil
	}
}

var heuristics = []heuristicEntry{
	{id: Manhattan, name: "Manhattan", promise: consistent, prepare: withCosts(heuristic.Manhattan), takesCosts: true,
		relaxation: "It is exact for a relaxed puzzle in which tiles may slide over one another.",
		summary:    "Adds up the rows and columns between each tile and its home."},
	{id: Misplaced, name: "Misplaced tiles", promise: consistent, prepare: withCosts(heuristic.Misplaced),
		takesCosts: true,
		relaxation: "It is exact for a relaxed puzzle in which a tile may jump to any cell, even a full one.",
		summary:    "Counts the tiles that are not at home."},
	{id: LinearConflict, name: "Linear conflict", promise: consistent, prepare: withoutTables(heuristic.LinearConflict),
		relaxation: "It is exact for a relaxed puzzle in which tiles may slide over one another, " +
			"except two in their home line.",
		summary: "Manhattan, plus 2 for each tile that must leave its line to let others pass."},
	{id: PDB, name: "Pattern database", promise: consistent, prepare: fromTables(false),
		fits: func(size model.Size) bool { return size.Cells() <= pdb.MaxCells }, sizes: "boards of up to 16 cells",
		relaxation: "It is exact for a relaxed puzzle in which only tiles of one group block each other.",
		summary:    "Looks up the fewest moves for each group of tiles, and adds them up."},
	{id: PDBLarge, name: "Large database", promise: consistent, prepare: fromTables(true),
		fits: func(size model.Size) bool { return size == pdb.LargeSize }, sizes: "4×4 boards",
		relaxation: "It is exact for a relaxed puzzle in which only tiles of one group block each other.",
		summary:    "The same with groups of 7 and 8 tiles, from tables that take some seconds to build."},
	{id: Euclidean, name: "Euclidean", promise: consistent, prepare: withCosts(heuristic.Euclidean),
		takesCosts: true, fractional: true,
		relaxation: "It is exact for a relaxed puzzle in which tiles may glide straight home, and pay by the distance.",
		summary:    "Adds up the straight lines from each tile to its home."},
	{id: Gaschnig, name: "Gaschnig", promise: consistent, prepare: withoutTables(heuristic.Gaschnig),
		relaxation: "It is exact for a relaxed puzzle in which any tile may jump into the blank.",
		summary:    "Counts the misplaced tiles, plus 1 for each ring of them without the blank."},
	{id: Zero, name: "Zero", promise: consistent, prepare: withoutTables(heuristic.Zero), takesCosts: true,
		relaxation: "It is exact for a relaxed puzzle in which moves cost nothing.",
		summary:    "Always 0, which turns A* into uniform-cost search."},
	{id: Nilsson, name: "Nilsson’s sequence", prepare: withoutTables(heuristic.Nilsson),
		fits: func(size model.Size) bool { return size == model.Size{Rows: 3, Cols: 3} }, sizes: "3×3 boards",
		summary: "Manhattan, plus 6 for each break in the rim’s order and 3 for a tile in the centre."},
	{id: ManhattanWithBlank, name: "Manhattan + blank", prepare: withoutTables(heuristic.ManhattanWithBlank),
		summary: "A common mistake: counts the blank too, so it can overestimate."},
	{id: MisplacedWithBlank, name: "Misplaced + blank", prepare: withoutTables(heuristic.MisplacedWithBlank),
		summary: "A common mistake: counts the blank as misplaced, so it can overestimate."},
	{id: PairwiseConflict, name: "Pairwise conflict", prepare: withoutTables(heuristic.PairwiseConflict),
		summary: "A common mistake: adds 2 for every reversed pair, so it can overestimate."},
	{id: ManhattanByIndex, name: "Manhattan by index", prepare: withoutTables(heuristic.ManhattanByIndex),
		summary: "A common mistake: takes rows and columns from the difference of two indexes."},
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
	if text, ok := h.Formula(); ok {
		return formulaEntry(h, text)
	}
	return new(heuristicEntry)
}

// Name returns the heuristic's name for people.
func (h Heuristic) Name() string { return h.entry().name }

// Summary describes the heuristic in one sentence.
func (h Heuristic) Summary() string { return h.entry().summary }

// Relaxation says in one sentence which easier puzzle the heuristic solves.
// It is empty unless the heuristic is Admissible.
func (h Heuristic) Relaxation() string { return h.entry().relaxation }

// Admissible reports whether the heuristic is known never to overestimate, on any size and goal.
func (h Heuristic) Admissible() bool { return h.entry().promise >= admissible }

// Consistent reports whether the heuristic is Admissible, and no move changes it by more than the move costs,
// on any size and goal. A* then first expands every board by its cheapest path.
func (h Heuristic) Consistent() bool { return h.entry().promise == consistent }

// Check returns an error if the heuristic is not for boards of a size.
func (h Heuristic) Check(size model.Size) error {
	if entry := h.entry(); entry.fits != nil && !entry.fits(size) {
		return fmt.Errorf("the heuristic %s is for %s, not %v", h, entry.sizes, size)
	}
	return nil
}

// CheckCost returns an error if the heuristic counts only moves, and they have other costs.
func (h Heuristic) CheckCost(cost model.Cost) error {
	if cost == model.UnitCost || h == "" {
		return nil
	}
	for _, used := range append(h.namedInFormula(), h) {
		if !used.entry().takesCosts {
			return fmt.Errorf("the heuristic %s needs every move to cost 1: "+
				"with tile costs, choose manhattan, misplaced or euclidean", used)
		}
	}
	return nil
}

// CheckGoal returns an error if the heuristic is not for a goal, or for boards of its size.
func (h Heuristic) CheckGoal(goal model.Board) error {
	err := h.Check(goal.Size())
	if err == nil && h == Nilsson && goal.Tile(heuristic.Centre) != model.Blank {
		return fmt.Errorf("the heuristic %s is for goals with the blank in the centre, such as the spiral, not %v",
			h, goal)
	}
	return err
}
