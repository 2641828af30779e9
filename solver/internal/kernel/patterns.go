package kernel

import (
	"slidewise/solver/internal/pdb"
	"slidewise/solver/internal/store"
)

// edge is a step, on the board and in each view.
type edge struct {
	shift  uint64
	bit    uint8 // at which the tile lies
	next   blankState
	inView [2]pdb.Edge
}

// patterns holds each group's state in each view, and changes it as it moves.
type patterns struct {
	*Search
	goal     uint64
	bound    int32
	mirrored bool
	pruning  cycles
	edges    [blankStates][]edge
	groupOf  [2][MaxCells]uint8
	tables   [4]*pdb.Table
	groups   [2][4]pdb.GroupState

	splitAt  int // the depth at which visit lists a subtree and does not enter it, or -1
	subtrees []subtree
}

// Patterns returns the rounds of IDA* with a pattern database.
func Patterns(s *Search, h *pdb.Heuristic) Round {
	p := &patterns{Search: s, goal: pack(s.Goal), mirrored: len(h.Views) == 2}
	copy(p.tables[:], h.Tables)
	var sums [2]int32
	for v, view := range h.Views {
		var states [pdb.MaxGroups]pdb.GroupState
		states, sums[v] = h.GroupStates(v, s.Start)
		copy(p.groups[v][:], states[:])
		p.groupOf[v] = view.Group
	}
	s.eachBlankState(func(at blankState, steps []store.Step) {
		p.edges[at] = make([]edge, len(steps))
		for i, step := range steps {
			e := edge{shift: shift(step.To, at.blank()), bit: 4 * step.To, next: blankStateOf(step.To, step.Move)}
			for v, view := range h.Views {
				e.inView[v] = pdb.EdgeOf(view.Cell[step.To], view.Cell[at.blank()])
			}
			p.edges[at][i] = e
		}
	})
	return func(bound int) bool {
		p.bound, p.splitAt, p.subtrees = int32(bound), -1, nil
		if (s.Workers > 1 || s.PauseAfter > 0) && s.Expanded > minSharedWork && bound > splitDepth {
			p.splitAt = splitDepth
		}
		p.pruning = noCycles
		if s.cycles != nil {
			p.pruning = s.cycles
		}
		return p.visit(pack(s.Start), s.rootState(), cycleState(s.rootState().blank()), 0, sums[0], sums[1]) ||
			p.searchSubtrees()
	}
}

// visit searches below a node that is within the bound, given its sum in each view.
func (p *patterns) visit(board uint64, at blankState, state cycleState, depth int, first, second int32) bool {
	p.path[uint8(depth)] = at
	if depth > p.Deepest {
		p.Deepest = depth
	}
	if depth == p.splitAt {
		p.subtrees = append(p.subtrees, subtree{
			board, state, first, second, p.groups, [splitDepth + 1]blankState(p.path[:]), p.Counts, Counts{}, false,
		})
		return false
	}
	if board == p.goal || p.Expanded&(p.PollEvery-1) == 0 && !p.MayExpand() {
		return p.end(depth, board == p.goal)
	}
	edges := p.edges[at&(blankStates-1)]
	p.Expanded++
	p.Generated += int64(len(edges))

	// All the children's entries are found first and then read together, so that the processor waits for memory once.
	var next [4][2]pdb.GroupState
	var words [4][2]*uint64
	for i := range edges {
		e := &edges[i]
		tile := board >> (e.bit & 63) & 15
		g := p.groupOf[0][tile] & 3
		next[i&3][0], words[i&3][0] = p.tables[g].BeginSlide(p.groups[0][g], &e.inView[0])
		if p.mirrored {
			g = p.groupOf[1][tile] & 3
			next[i&3][1], words[i&3][1] = p.tables[g].BeginSlide(p.groups[1][g], &e.inView[1])
		}
	}
	for i := range edges {
		next[i&3][0] = next[i&3][0].FinishSlide(words[i&3][0])
		if p.mirrored {
			next[i&3][1] = next[i&3][1].FinishSlide(words[i&3][1])
		}
	}
	left, states := p.bound-int32(depth)-1, &p.pruning[state]
	for i := range edges {
		e := &edges[i]
		tile := board >> (e.bit & 63) & 15
		one, other := &p.groups[0][p.groupOf[0][tile]&3], &p.groups[1][p.groupOf[1][tile]&3]
		a, b := first+next[i&3][0].Moves-one.Moves, second+next[i&3][1].Moves-other.Moves
		if max(a, b) > left || states[i&3] == refused {
			continue
		}
		oneBefore, otherBefore := *one, *other
		*one, *other = next[i&3][0], next[i&3][1]
		if p.visit(board+tile*e.shift, e.next, states[i&3], depth+1, a, b) {
			return true
		}
		*one, *other = oneBefore, otherBefore
	}
	return false
}
