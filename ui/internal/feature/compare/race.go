package compare

import (
	"cmp"
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/atlas"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
)

const (
	// MostRacers is how many maps can be read side by side.
	MostRacers = 4
	// mostExpansions ends a race. It is more than any graph search of a 3×3 board makes.
	mostExpansions = 200_000
)

// Lane is one method in a race.
type Lane struct {
	Method study.Method
	Spread *atlas.Spread // nil if the method could not run
	Err    error         // why not
	StartH float64       // its heuristic's estimate of the start
}

// Finish returns the expansion after which the search ends, with an answer or without.
func (l Lane) Finish() int {
	if l.Spread == nil {
		return 0
	}
	return int(l.Spread.Result.Expanded)
}

// SolvedBy reports whether the search has its answer after so many expansions.
func (l Lane) SolvedBy(step int) bool {
	return l.Spread != nil && l.Spread.Result.Status == solver.Solved && step >= l.Finish()
}

// Race is several searches of one puzzle, on one clock of expansions.
type Race struct {
	Puzzle model.Puzzle
	Map    *atlas.Map // nil if the lanes are plots
	Lanes  []Lane
}

// Racers picks those of some methods that race unless the user picks others. Of too many,
// it prefers those that set one end against two, and a weak heuristic against a better one.
func Racers(methods []study.Method) []study.Method {
	if len(methods) <= MostRacers {
		return methods
	}
	racers := slices.DeleteFunc([]study.Method{
		{Algorithm: solver.BFS}, {Algorithm: solver.BidirectionalBFS},
		{Algorithm: solver.AStar, Heuristic: solver.Misplaced}, {Algorithm: solver.AStar, Heuristic: solver.Manhattan},
	}, func(m study.Method) bool { return !slices.Contains(methods, m) })
	for _, method := range methods {
		if len(racers) < MostRacers && !slices.Contains(racers, method) {
			racers = append(racers, method)
		}
	}
	return racers
}

// RunRace runs the Racers of some methods, one after another, each within so many bytes (0 for the default).
func RunRace(ctx context.Context, puzzle model.Puzzle, methods []study.Method, memory int64) (race *Race, err error) {
	if puzzle.Cost != model.UnitCost {
		return nil, atlas.ErrCosts
	} else if !puzzle.Solvable() {
		return nil, atlas.ErrUnsolvable
	}
	race = &Race{Puzzle: puzzle}
	if puzzle.Start.Size().Cells() <= atlas.MostCells {
		race.Map, err = atlas.NewMap(puzzle)
		if err != nil {
			return nil, err
		}
	}
	for _, method := range Racers(methods) {
		lane := Lane{Method: method}
		lane.Err = race.run(ctx, &lane, memory)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		race.Lanes = append(race.Lanes, lane)
	}
	return race, nil
}

func (r *Race) run(ctx context.Context, lane *Lane, memory int64) error {
	record, err := recordOf(ctx, r.Puzzle, lane.Method.Within(solver.Options{MaxMemory: memory, MaxExpanded: mostExpansions}))
	if err != nil {
		return err
	}
	if record.Nodes() > 0 {
		lane.StartH = record.Node(0).H
	}
	if r.Map != nil {
		lane.Spread = r.Map.Spread(record)
		return nil
	}
	spread, err := atlas.Plot(ctx, record)
	if err == nil {
		lane.Spread = spread
	}
	return err
}

func recordOf(ctx context.Context, puzzle model.Puzzle, options solver.Options) (*trace.Record, error) {
	result, err := solver.Solve(ctx, puzzle, options)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return trace.Replay(ctx, puzzle, options, result)
}

// Length returns the expansion after which the last search ends.
func (r *Race) Length() (last int) {
	for _, lane := range r.Lanes {
		last = max(last, lane.Finish())
	}
	return last
}

// NextFinish returns the nearest step, forwards (by 1) or backwards (by -1), at which a search ends.
// Past those lie the race's ends.
func (r *Race) NextFinish(from, by int) int {
	before, after := 0, r.Length()
	for _, lane := range r.Lanes {
		if lane.Finish() < from {
			before = max(before, lane.Finish())
		} else if lane.Finish() > from {
			after = min(after, lane.Finish())
		}
	}
	if by < 0 {
		return before
	}
	return after
}

// OutOfMemory reports whether more memory might have taken some search further.
func (r *Race) OutOfMemory() bool {
	return slices.ContainsFunc(r.Lanes, func(l Lane) bool {
		return l.Spread != nil && (l.Spread.Result.Cause == solver.MemoryLimit || l.Spread.Expansions < l.Finish())
	})
}

// Halves returns a breadth-first search from both ends that found its answer, and one from the start alone,
// if the race has such a pair.
func (r *Race) Halves() (both, one Lane, found bool) {
	for _, lane := range r.Lanes {
		switch traits := lane.Method.Algorithm.Traits(); {
		case lane.Spread == nil || traits.Frontier != solver.QueueFrontier:
		case traits.Sides == 1:
			one = lane
		case lane.SolvedBy(lane.Finish()):
			both = lane
		}
	}
	return both, one, both.Spread != nil && one.Spread != nil
}

// Rivals returns the two searches that differ only in their heuristics and end furthest apart,
// if the quicker found its answer.
func (r *Race) Rivals() (quick, slow Lane, found bool) {
	for _, a := range r.Lanes {
		for _, b := range r.Lanes {
			twin := b.Method
			twin.Heuristic = a.Method.Heuristic
			rivals := a.Method == twin && a.Method != b.Method && b.Spread != nil && a.SolvedBy(b.Finish())
			if rivals && (!found || b.Finish()-a.Finish() > slow.Finish()-quick.Finish()) {
				quick, slow, found = a, b, true
			}
		}
	}
	return quick, slow, found
}
