// Package check weighs the evidence that a user has of their own search, its counts or its trace,
// against the rules that real programs follow. It says whether the work is correct, and what fits it.
package check

import (
	"cmp"
	"context"
	"errors"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

// Evidence is what the user's search gave. It has counts, a trace, or both.
type Evidence struct {
	Counts  map[Kind]int64
	Trace   []model.Board // in the order of expansion, the start first
	LeftOut int           // boards of the trace's text that are no expansions, such as children
	Mixed   bool          // the trace may still hold such boards, so it is never blamed
}

// Cause is a way of searching and counting.
type Cause struct {
	Search
	Readings    []Reading // one for each count given, in the order of Kinds
	EarlyTest   bool      // the counts are those at the moment when the goal was generated
	OtherOrders int       // how many more move orders fit as well
	Likely      bool      // the evidence is more than one number, and no other cause is as simple

	Agrees int  // how many of the trace's first boards it expands too
	Steps  int  // the expansions that those take it, which leave out any copies that it skips
	Ends   bool // it expands nothing after those
}

// Report is what Match has found, or has found so far.
type Report struct {
	Evidence
	Causes []Cause // those that fit exactly, the best first
	// Usual is the correct search to compare with: that of the usual rules, or the one that follows the trace farthest.
	Usual Cause
	Range *study.Expansions // nil if the method has none
	// Shortest is the length of a shortest solution, or study.Unknown. It is looked for only if there are counts.
	Shortest       int
	Unsolvable     bool // the start cannot reach the goal asked about, so only other goals are tried
	MustBeShortest bool // the method promises a shortest solution
	MustBeCheapest bool // it promises a cheapest one, which may be longer
	TooMany        bool // the count of expansions is past even that of a search which drops no duplicates

	Fault *Fault // the first step of the trace that no correct search would take, or nil
	// Refereed says that each step of the trace was held to the lowest priority, and Finished that it is whole.
	Refereed, Finished bool
	Fits               map[solver.Rule][]string // the values of each rule under which a search like the best one gives the trace

	Tried, Planned int          // searches
	CutShort       int          // of those tried, the ones that met a limit before they had passed the evidence
	Stopped        solver.Cause // the limit that the last of those met
}

// ErrUnsolvable is the answer for a start that reaches neither its goal nor any standard one.
var ErrUnsolvable = errors.New("the board is unsolvable, so it is not searched and every count is 0")

// Match looks for the rules under which a search gives the evidence. It keeps the algorithm, the weight and any rule
// that options set, and tries the rest, the simplest first. Their Timeout is for all the searches together.
// Progress hears of each report on the way.
func Match(ctx context.Context, puzzle model.Puzzle, options solver.Options, evidence Evidence,
	progress func(Report)) (Report, error) {
	if err := options.CheckPuzzle(puzzle); err != nil {
		return Report{}, err
	}
	searches := searchesLike(puzzle, options)
	if len(searches) == 0 {
		return Report{}, ErrUnsolvable
	}
	m := &matcher{
		ctx: ctx, puzzle: puzzle, options: options, progress: progress,
		Report: Report{Evidence: evidence, Usual: Cause{Search: searches[0]}, Unsolvable: !puzzle.Solvable()},
	}
	if options.Algorithm.Informed() { // preparing tables is not on the clock
		if _, err := solver.EstimatorFor(ctx, puzzle, options.Heuristic); err != nil {
			return Report{}, err
		}
	}
	if options.Timeout > 0 {
		var cancel func()
		m.ctx, cancel = context.WithTimeout(ctx, options.Timeout)
		defer cancel()
	}
	var err error
	m.Range, err = study.ExpansionsOf(m.ctx, puzzle, options)
	if m.Shortest = study.Unknown; err == nil && len(evidence.Counts) > 0 {
		err = m.findBounds()
	}
	if err == nil && len(evidence.Trace) > 0 {
		searches, err = m.followTrace(searches)
	}
	if err == nil && len(evidence.Counts) > 0 && len(searches) > 0 {
		err = m.matchCounts(searches)
	}
	m.Planned = m.Tried
	return m.Report, cmp.Or(ctx.Err(), err)
}

// matcher is one call of Match.
type matcher struct {
	Report
	ctx      context.Context
	puzzle   model.Puzzle
	options  solver.Options
	progress func(Report)
}

// solve runs searches on every core, and notes those that a limit stopped.
func (m *matcher) solve(requests []solver.Request, done func(index int, result solver.Result)) error {
	finished := 0
	err := solver.SolveEach(m.ctx, requests, func(i int, result solver.Result) bool {
		if result.Cause == solver.Cancelled {
			return false
		}
		finished++
		if result.Cause == solver.MemoryLimit {
			m.CutShort, m.Stopped = m.CutShort+1, result.Cause
		}
		done(i, result)
		return true
	})
	m.Tried += len(requests)
	if m.ctx.Err() != nil {
		m.CutShort, m.Stopped = m.CutShort+len(requests)-finished, solver.TimeLimit
	}
	return err
}
