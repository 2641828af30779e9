package solver

import (
	"context"
	"math"
	"time"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/store"
)

// search is what all algorithms share: the nodes, the counting rules, the
// limits and the observer. An algorithm decides only what to expand and keep.
type search struct {
	ctx      context.Context
	puzzle   model.Puzzle
	goal     []uint8
	options  Options
	began    time.Time
	building time.Duration // spent on tables and proofs since then
	steps    stepTable
	traits   Traits
	priority priorityFormula
	proves   bool                // that its answer is cheapest
	estimate heuristic.Heuristic // nil if the algorithm takes none
	toStart  heuristic.Heuristic // the same towards the start, for a side that searches from the goal
	goalH    uint16              // the goal's own estimate, which need not be 0

	nodes   *store.Store // nil if the algorithm holds only its path
	node    *store.Node  // the one being expanded
	nodeID  store.ID
	costs   []int32 // each node's g, or nil if every move costs 1, so that g is the depth
	waiting int64
	bound   float64 // of the round in progress
	counts  Counts
	result  Result
	fault   error // of a formula
}

// noEstimate is the h of a search that has no heuristic.
var noEstimate heuristic.Value

// runSearch runs one algorithm on a solvable puzzle. The options have their defaults.
func runSearch(ctx context.Context, puzzle model.Puzzle, options Options) (*search, error) {
	s := &search{
		ctx: ctx, puzzle: puzzle, goal: tilesOf(puzzle.Goal), options: options,
		proves: options.findsCheapest(puzzle.Cost, options.Heuristic.entry().promise),
		steps:  newStepTable(puzzle.Start.Size(), options.Rules),
		traits: options.Algorithm.Traits(), priority: newPriorityFormula(options),
		result: Result{Algorithm: options.Algorithm, Heuristic: options.Heuristic},
	}
	if options.Heuristic != "" {
		var err error
		s.estimate, err = options.Heuristic.entry().prepare(ctx, puzzle.Goal, puzzle.Cost)
		if err == nil && s.traits.Sides == 2 {
			s.toStart, err = options.Heuristic.prepareToStart(ctx, puzzle)
		}
		if err != nil && ctx.Err() != nil {
			s.result.Status, s.result.Cause = Stopped, Cancelled
			return s, nil
		}
		if err != nil {
			return new(search), err
		}
		s.watchFormula(s.estimate)
		s.watchFormula(s.toStart)
		s.goalH = s.estimate.Of(s.goal).H
	}
	s.began = time.Now()
	run := options.Algorithm.entry().run
	if s.traits.Frontier != PathFrontier {
		s.nodes = store.New(len(s.goal), options.Duplicates == TreeSearch || options.Duplicates == KeepAll)
		defer s.nodes.Release()
		switch { // the rarer rules have loops of their own, which keeps the usual ones plain
		case options.Duplicates.needsOwnLoop():
			run = searchWithCopies
		case options.Alternate == ByNode:
			run = alternateNodes
		}
	}
	run(s)
	if s.fault != nil {
		return new(search), s.fault
	}
	if s.result.Status == Solved && (s.proves || s.provesFormula()) {
		s.proves = true
		s.result.LowerBound = s.result.Cost
	} else {
		s.result.LowerBound = s.lowerBound()
	}
	s.finish()
	return s, nil
}

func (s *search) finish() {
	s.result.Optimal = s.result.Status == Solved && s.result.Cost == s.result.LowerBound && s.proves
	s.result.Counts, s.result.Elapsed = s.counts, time.Since(s.began)-s.building
	s.publish()
}

// lowerBound returns a cost that the search so far shows no solution to be under.
func (s *search) lowerBound() int {
	switch {
	case s.result.Cause == DepthLimit && s.puzzle.Cost == model.UnitCost:
		return int(s.bound) + 1
	case !s.proves || s.options.Weight != 1:
		return 0
	case s.traits.Rounds || s.traits.Family == RecursiveFamily || s.traits.Family == BestMeetingFamily:
		return int(math.Ceil(s.bound))
	case s.traits.Family == FirstMeetingFamily:
		trees := s.result.Trees
		depths := len(trees[FromStart].Layers) - 1 + len(trees[FromGoal].Layers) - 1 // of which one may be unfinished
		if s.options.Alternate == ByNode {
			return max(0, depths-3) // a meeting is noticed only when its node is taken
		}
		return depths
	case s.node == nil:
		return 0
	}
	return int(s.gOf(s.nodeID)) + int(s.node.H)
}

// addRoot puts a side's root in the frontier.
func (s *search) addRoot(board model.Board, side Side) store.ID {
	id := s.nodes.AddRoot(board, uint8(side))
	if s.puzzle.Cost != model.UnitCost {
		s.costs = append(s.costs, 0)
	}
	if s.estimate != nil {
		s.nodes.Node(id).Value = s.estimate.Of(s.nodes.Tiles())
	}
	if side == FromStart || board != s.puzzle.Start {
		s.counts.Stored++
	}
	s.waiting++
	s.updatePeakFrontier()
	s.tellNode(RootAdded, id, store.None)
	return id
}

// expand takes a node from the frontier and returns its children. Each
// counts as generated when the algorithm deals with it.
func (s *search) expand(id store.ID) []*store.Child {
	s.node, s.nodeID = s.nodes.Open(id), id
	s.node.State = store.Expanded
	s.counts.Expanded++
	s.waiting--
	s.countDepth(Side(s.node.Side), int(s.node.Depth))
	if s.options.Observer != nil {
		s.tellNode(Expanded, id, store.None)
	}
	return s.nodes.Children(s.steps.from(s.node.Blank, s.node.Move))
}

// countDepth notes the depth of an expansion. Its caller has just counted that.
func (s *search) countDepth(side Side, depth int) {
	if s.options.CountDepths {
		s.result.addExpansion(side, depth)
	}
}

// gOf returns the cost of the moves from a node's root to it.
func (s *search) gOf(id store.ID) int32 {
	if s.costs != nil {
		return s.costs[id]
	}
	return s.nodes.Node(id).Depth
}

// moveCost returns the cost of the move that makes a child.
func (s *search) moveCost(child *store.Child) int32 {
	if s.costs != nil {
		return int32(child.Tile)
	}
	return 1
}

// noteCost must be called for each child that is kept.
func (s *search) noteCost(child *store.Child) {
	if s.costs != nil {
		s.costs = append(s.costs, s.costs[s.nodeID]+s.moveCost(child))
	}
}

func (s *search) hOf(id store.ID) heuristic.Value { return s.nodes.Node(id).Value }

func (s *search) sideOf(id store.ID) Side { return Side(s.nodes.Node(id).Side) }

// h estimates the cost that is left from a child.
func (s *search) h(child *store.Child) heuristic.Value {
	if s.estimate == nil {
		return noEstimate
	}
	return s.estimate.After(s.node.Value, s.nodes.Tiles(), child.To, s.node.Blank)
}

// keep puts a child in the frontier, in place of any node that had its board.
func (s *search) keep(child *store.Child, h heuristic.Value) store.ID {
	if s.nodes.CanPrefetch() && h.H < s.node.H { // a child that is nearer the goal will soon be expanded
		s.nodes.PrefetchGrandchildren(child, s.steps.from(child.To, child.Move))
	}
	kind := Kept
	if child.IsNew() {
		s.counts.Stored++
	} else {
		old := s.nodes.Node(child.Existing)
		if old.State == store.Waiting {
			s.waiting--
		}
		kind, old.State = Replaced, store.Replaced
	}
	// The rest is keepAsWell, written out to spare the busiest path a call.
	s.counts.Generated++
	s.waiting++
	s.noteCost(child)
	id := s.nodes.Keep(child, h)
	if s.options.Observer != nil {
		s.tellChild(kind, child, id)
	}
	return id
}

// keepAsWell puts a child in the frontier, and leaves alone any node that has its board.
func (s *search) keepAsWell(kind EventKind, child *store.Child, h heuristic.Value) store.ID {
	s.counts.Generated++
	s.waiting++
	s.noteCost(child)
	id := s.nodes.Keep(child, h)
	if s.options.Observer != nil {
		s.tellChild(kind, child, id)
	}
	return id
}

// drop lets go of a child whose board is already held.
func (s *search) drop(child *store.Child) {
	s.counts.Generated++
	if s.options.Observer != nil {
		s.tellChild(Dropped, child, store.None)
	}
}

func (s *search) updatePeakFrontier() {
	s.counts.PeakFrontier = max(s.counts.PeakFrontier, s.waiting)
}

// foundGoal tests a node, and ends the search there if it is the goal.
func (s *search) foundGoal(id store.ID) bool {
	// Its h and its blank rule out most nodes at once.
	if node := s.nodes.Node(id); node.H != s.goalH || s.goal[node.Blank] != model.Blank {
		return false
	}
	if !s.nodes.Has(id, s.goal) {
		return false
	}
	s.tellNode(Reached, id, store.None)
	s.solved(s.nodes.Moves(id))
	return true
}

// ended reports whether the search has found its answer or met a limit.
func (s *search) ended() bool { return s.result.Status != "" }

func (s *search) solved(moves []model.Move) {
	s.result.Status, s.result.Moves, s.result.Cost = Solved, moves, s.puzzle.Cost.Along(s.puzzle.Start, moves)
}

func (s *search) tellNode(kind EventKind, id, other store.ID) {
	if s.options.Observer != nil {
		node, g := s.nodes.Node(id), s.gOf(id)
		s.options.Observer(Event{
			Kind: kind, Side: Side(node.Side), Node: int32(id), Parent: int32(node.Parent), Other: int32(other),
			Depth: node.Depth, G: g,
			H: s.priority.estimate(node.Value), Priority: s.priority.of(node.Depth, g, node.Value),
		})
	}
}

func (s *search) tellChild(kind EventKind, child *store.Child, id store.ID) {
	if s.options.Observer != nil {
		depth, g, h := s.node.Depth+1, s.gOf(s.nodeID)+s.moveCost(child), s.h(child)
		s.options.Observer(Event{
			Kind: kind, Side: Side(s.node.Side), Move: child.Move,
			Node: int32(id), Parent: int32(s.nodeID), Other: int32(child.Existing),
			Depth: depth, G: g, H: s.priority.estimate(h), Priority: s.priority.of(depth, g, h),
		})
	}
}
