package match

import (
	"fmt"
	"hash/maphash"
	"io"
	"slices"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
)

// ReadTrace reads boards of one size. It also returns the goal that the text names, as notation.ParseGoal takes it, or "".
func ReadTrace(r io.Reader, size model.Size) ([]model.Board, string, error) {
	document, err := notation.Read(r, notation.Options{Size: size})
	if err != nil {
		return nil, "", err
	}
	for i, board := range document.Boards {
		if first := document.Boards[0].Size(); board.Size() != first {
			return nil, "", fmt.Errorf("board %d of the trace is %v, but the first is %v", i+1, board.Size(), first)
		}
	}
	return document.Boards, document.Goal, nil
}

// follower compares one search's expansions with a trace.
type follower struct {
	puzzle model.Puzzle
	trace  []model.Board
	seed   maphash.Seed

	boards        []model.Board // by node
	taken         int
	agrees, steps int
	strayed       bool
	order         uint64 // a hash of the boards taken, which tells one behaviour from another
}

func (f *follower) observe(e solver.Event) {
	if e.Kind == solver.Planted && e.Node == 0 { // a search that ran out of memory starts again
		*f = follower{puzzle: f.puzzle, trace: f.trace, seed: f.seed}
	}
	if f.taken >= len(f.trace) {
		return
	}
	switch e.Kind {
	case solver.Planted:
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
		f.taken, f.order = f.taken+1, 31*f.order+maphash.Comparable(f.seed, board)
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
	fault, choices, err := referee(m.ctx, m.puzzle, m.options, m.Trace)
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
	seed := maphash.MakeSeed()
	behaviours := map[uint64]int{} // the least rarity of each
	chance := func(c Cause) float64 {
		asSimple := 0
		for _, rarity := range behaviours {
			if rarity <= c.rarity {
				asSimple++
			}
		}
		return min(1, float64(asSimple)/choices)
	}
	var fitting []Cause
	for batch := range slices.Chunk(all, 16*batchSize) {
		orders, err := m.follow(batch, m.Trace[:min(opening, len(m.Trace))], seed)
		if err != nil {
			return nil, err
		}
		for i, c := range batch {
			if _, known := behaviours[orders[i]]; !known {
				behaviours[orders[i]] = c.rarity
			}
			if c.Agrees >= opening && len(m.Trace) > opening {
				m.Tried-- // it is the same search again
				if _, err := m.follow(batch[i:i+1], m.Trace, seed); err != nil {
					return nil, err
				}
				c = batch[i]
			}
			if c.Agrees == len(m.Trace) {
				fitting = append(fitting, c)
			}
			if !c.Mistake() && c.OtherGoal() == m.Usual.OtherGoal() && c.Agrees > m.Usual.Agrees {
				m.Usual = c
			}
		}
		m.Causes = rank(fitting, chance)
		if m.Stopped == solver.TimeLimit {
			break
		}
		m.progress(m.provisional(batch[len(batch)-1].rarity))
	}
	if fault != nil && fault.Step > m.Usual.Agrees && (len(m.Causes) == 0 || m.Causes[0].OtherGoal() == "") {
		m.Fault = fault
	}
	return m.noteFits(fitting), nil
}

// follow sets how far each cause agrees with a trace, and returns a hash of the order in which each expands.
func (m *matcher) follow(causes []Cause, trace []model.Board, seed maphash.Seed) ([]uint64, error) {
	requests, followers := make([]solver.Request, len(causes)), make([]follower, len(causes))
	for i, c := range causes {
		followers[i] = follower{puzzle: c.Puzzle, trace: trace, seed: seed}
		requests[i] = solver.Request{Puzzle: c.Puzzle, Options: c.Options}
		requests[i].Options.Observer, requests[i].Options.MaxExpanded = followers[i].observe, int64(len(trace))
	}
	orders := make([]uint64, len(causes))
	return orders, m.solve(requests, func(i int, _ solver.Result) {
		causes[i].Agrees, causes[i].Steps, orders[i] = followers[i].agrees, followers[i].steps, followers[i].order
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
