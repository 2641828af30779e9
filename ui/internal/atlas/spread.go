package atlas

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Visits lists what one side of a search expands, in order.
type Visits struct {
	Places []Place
	Steps  []int32
	IDs    []int32 // dots on a map, and the record's nodes on a plot
}

func (v *Visits) add(place Place, step int, id int32) {
	v.Places, v.Steps, v.IDs = append(v.Places, place), append(v.Steps, int32(step)), append(v.IDs, id)
}

// Until returns those made by the end of a step.
func (v Visits) Until(step int) Visits {
	n, _ := slices.BinarySearch(v.Steps, int32(step)+1)
	return Visits{v.Places[:n], v.Steps[:n], v.IDs[:n]}
}

// Spread is a search as it spreads over a map.
// Without a map it is a plot of the search's own nodes, with g across and h up.
type Spread struct {
	Map     *Map // nil for a plot
	Puzzle  model.Puzzle
	Options solver.Options
	Result  solver.Result

	Expansions int       // as many as were recorded
	Sides      [2]Visits // on a map, a board counts the first time only
	Solution   []Place   // empty unless it found one
	Corner     Place     // of a plot: the greatest g and h

	expandedAt []int32 // by dot, the step or 0
	sides      []solver.Side
}

// SpreadOf lays a record on its puzzle's map, or plots it if the boards are too many for a map.
func SpreadOf(ctx context.Context, record *trace.Record) (*Spread, error) {
	if record.Puzzle.Start.Size().Cells() > MostCells {
		return Plot(ctx, record)
	}
	m, err := NewMap(record.Puzzle)
	if err != nil {
		return nil, err
	}
	return m.Spread(record), nil
}

func newSpread(record *trace.Record) *Spread {
	options := record.Options
	options.Observer, options.FrontierOrder = nil, nil
	return &Spread{Puzzle: record.Puzzle, Options: options, Result: record.Result, Expansions: record.Expansions()}
}

// Spread lays a record of the map's puzzle on the map.
func (m *Map) Spread(record *trace.Record) *Spread {
	s := newSpread(record)
	s.Map, s.expandedAt, s.sides = m, make([]int32, len(m.Places)), make([]solver.Side, len(m.Places))
	dots := make([]Dot, record.Nodes())
	for id := range dots { // children come after their parents
		if node := record.Node(trace.ID(id)); node.Parent != trace.None {
			dots[id] = m.next[dots[node.Parent]][node.Move]
		} else if node.Side == solver.FromGoal {
			dots[id] = m.Goal
		}
	}
	for step := 1; step <= s.Expansions; step++ {
		id := record.Current(step)
		if dot, side := dots[id], record.Node(id).Side; s.expandedAt[dot] == 0 {
			s.expandedAt[dot], s.sides[dot] = int32(step), side
			s.Sides[side].add(m.Places[dot], step, dot)
		}
	}
	if s.Result.Status == solver.Solved {
		var dot Dot
		s.Solution = []Place{m.Places[dot]}
		for _, move := range s.Result.Moves {
			dot = m.next[dot][move]
			s.Solution = append(s.Solution, m.Places[dot])
		}
	}
	return s
}

// ExpandedAt returns the step that first expands a board of the map, or 0 if none does, and the side that does so.
func (s *Spread) ExpandedAt(dot Dot) (int, solver.Side) { return int(s.expandedAt[dot]), s.sides[dot] }

// Plot sets a record's nodes by g and h.
// A search that has no heuristic is plotted by the Manhattan distance to its side's target.
func Plot(ctx context.Context, record *trace.Record) (*Spread, error) {
	if record.Puzzle.Cost != model.UnitCost {
		return nil, ErrCosts
	}
	s := newSpread(record)
	toGoal, err := solver.NewEstimator(ctx, s.Puzzle.Goal, s.Result.Heuristic)
	if err != nil {
		return nil, err
	}
	toStart, err := solver.NewEstimator(ctx, s.Puzzle.Start, solver.Manhattan)
	if err != nil {
		return nil, err
	}
	boardOf := record.Walker()
	for step := 1; step <= s.Expansions && ctx.Err() == nil; step++ {
		id := record.Current(step)
		node := record.Node(id)
		if !record.Informed() {
			node.H, _ = [...]*solver.Estimator{toGoal, toStart}[node.Side].H(boardOf(id)) // only a formula can fail
		}
		place := Place{float32(node.G), float32(node.H)}
		if node.Side == solver.FromGoal { // so that across is still from the start, and up is still to the goal
			place.X, place.Y = place.Y, place.X
		}
		s.Corner = s.Corner.Max(place)
		if node.Parent != trace.None {
			place = nudged(place, id)
		}
		s.Sides[node.Side].add(place, step, id)
	}
	if s.Result.Status == solver.Solved {
		for g, board := range s.Puzzle.Start.Path(s.Result.Moves) {
			h, _ := toGoal.H(board)
			s.Solution = append(s.Solution, Place{float32(g), float32(h)})
			s.Corner = s.Corner.Max(s.Solution[g])
		}
	}
	return s, ctx.Err()
}

// Max returns the greater X and the greater Y.
func (p Place) Max(q Place) Place { return Place{max(p.X, q.X), max(p.Y, q.Y)} }

// Length returns the number of the closing step, as the record does.
func (s *Spread) Length() int { return s.Expansions + 1 }
