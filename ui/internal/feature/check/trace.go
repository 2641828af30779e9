package check

import (
	"slices"

	"slidewise/model"
	"slidewise/solver"
)

// follower compares one search's expansions with a trace.
type follower struct {
	puzzle model.Puzzle
	trace  []model.Board

	boards        []model.Board // by node
	taken         int
	agrees, steps int
	strayed       bool
}

func (f *follower) observe(e solver.Event) {
	if e.Kind == solver.RootAdded && e.Node == 0 { // a search that ran out of memory starts again
		*f = follower{puzzle: f.puzzle, trace: f.trace}
	}
	if f.taken >= len(f.trace) {
		return
	}
	switch e.Kind {
	case solver.RootAdded:
		f.boards = append(f.boards, [...]model.Board{f.puzzle.Start, f.puzzle.Goal}[e.Side])
	case solver.Kept, solver.Replaced, solver.CutOff:
		child, _ := f.boards[e.Parent].Move(e.Move)
		f.boards = append(f.boards, child)
	case solver.BackedUp:
		f.boards = append(f.boards, f.boards[e.Other])
	case solver.Skipped: // a program may print a copy before it skips it
		if f.isNext(f.boards[e.Node]) {
			f.agrees++
		}
	case solver.Expanded, solver.Reached:
		board := f.boards[e.Node]
		f.taken++
		f.strayed = !f.isNext(board)
		if !f.strayed {
			f.agrees, f.steps = f.agrees+1, f.steps+1
		}
	}
}

func (f *follower) isNext(board model.Board) bool {
	return !f.strayed && f.agrees < len(f.trace) && f.trace[f.agrees] == board
}

// followTrace finds the causes of the trace, or its fault. It returns the searches that give all of it.
func (m *matcher) followTrace(searches []Search) ([]Search, error) {
	fault, mayEnd, err := referee(m.ctx, m.puzzle, m.options, m.Trace)
	if err != nil {
		return nil, err
	}
	all := make([]Cause, len(searches))
	for i, s := range searches {
		all[i].Search = s
	}
	slices.SortStableFunc(all, byRarity)
	m.Planned = len(all)

	// Nearly every search strays early, so only those that give the opening are run to the end.
	const opening = 64
	var fitting []Cause
	for batch := range slices.Chunk(all, 16*batchSize) {
		if err := m.follow(batch, m.Trace[:min(opening, len(m.Trace))]); err != nil {
			return nil, err
		}
		for i, c := range batch {
			if c.Agrees >= opening && len(m.Trace) > opening {
				m.Tried-- // it is the same search again
				if err := m.follow(batch[i:i+1], m.Trace); err != nil {
					return nil, err
				}
				c = batch[i]
			}
			if c.Agrees == len(m.Trace) {
				fitting = append(fitting, c)
				mayEnd = mayEnd || c.Ends && c.IsCorrect()
			}
			if !c.Mistake() && c.OtherGoal() == m.Usual.OtherGoal() && c.Agrees > m.Usual.Agrees {
				m.Usual = c
			}
		}
		m.Causes = rank(fitting, true)
		if m.Stopped == solver.TimeLimit {
			break
		}
		m.progress(m.provisional(batch[len(batch)-1].rarity))
	}
	m.Finished = mayEnd
	m.Refereed = fault == nil && m.ctx.Err() == nil && takesLowest(m.options.Algorithm.Traits()) && m.puzzle.Solvable()
	if fault != nil && !m.Mixed && fault.Step > m.Usual.Agrees && (len(m.Causes) == 0 || m.Causes[0].OtherGoal() == "") {
		m.Fault = fault
	}
	return m.noteFits(fitting), nil
}

// follow sets how far each cause agrees with a trace.
func (m *matcher) follow(causes []Cause, trace []model.Board) error {
	requests, followers := make([]solver.Request, len(causes)), make([]follower, len(causes))
	for i, c := range causes {
		followers[i] = follower{puzzle: c.Puzzle, trace: trace}
		requests[i] = solver.Request{Puzzle: c.Puzzle, Options: c.Options}
		// The one expansion more shows whether the search goes on.
		requests[i].Options.Observer, requests[i].Options.MaxExpanded = followers[i].observe, int64(len(trace))+1
	}
	return m.solve(requests, func(i int, result solver.Result) {
		c := &causes[i]
		c.Agrees, c.Steps = followers[i].agrees, followers[i].steps
		c.Ends = (result.Status == solver.Solved || result.GaveUp()) && result.Expanded <= int64(c.Steps)
		followers[i].boards = nil
	})
}

// noteFits sets Fits, and returns the causes' searches.
func (m *matcher) noteFits(fitting []Cause) []Search {
	var searches []Search
	fits := map[solver.Rule][]string{}
	for _, c := range fitting {
		searches = append(searches, c.Search)
		if best := m.Causes[0]; c.Puzzle != best.Puzzle || c.Options.Heuristic != best.Options.Heuristic {
			continue
		}
		for _, rule := range solver.AllRules() {
			if value := c.Options.Value(rule); c.Options.Algorithm.Follows(rule) && !slices.Contains(fits[rule], value) {
				fits[rule] = append(fits[rule], value)
			}
		}
	}
	m.Fits = fits
	return searches
}
