// Package exercise finds searches that are small enough to do by hand, and worth doing.
//
// A code must give the same board in every release, so the levels and the hash that deals their boards are fixed.
package exercise

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
)

const (
	// mostByHand is the most expansions that a level asks for. A duplicate needs a cycle of twelve moves,
	// so a search that has one is long, and its earlier expansions are given.
	mostByHand = 10
	// mostOfOwnBoard is where an exercise of the user's own board ends, if its search has not.
	mostOfOwnBoard = 15
	// mostDealt is far more puzzles than any code has to try.
	mostDealt = 20_000
	// mostCells is the largest board that can be read in a tree.
	mostCells = 16
)

// Algorithms lists those that can be practised.
func Algorithms() []solver.Algorithm {
	return []solver.Algorithm{
		solver.BFS, solver.DFS, solver.UniformCost, solver.BidirectionalBFS, solver.Greedy, solver.AStar,
	}
}

// Code chooses a search.
type Code struct {
	Algorithm   solver.Algorithm
	Level, Seed int
}

// Search is a record, and the steps of it that a student carries out.
type Search struct {
	*trace.Record
	First, Last int
}

// Tied returns the nodes that a step might take if no rule broke ties. For a queue or a stack, it goes by depth.
func Tied(record *trace.Record, step int) []trace.ID {
	taken := record.Node(record.Current(step))
	return slices.DeleteFunc(record.At(step-1).Frontier, func(id trace.ID) bool {
		return record.Node(id).Side != taken.Side || record.Node(id).Priority != taken.Priority
	})
}

// features are what makes a stretch of a search worth practising.
type features struct {
	Tie       bool // more than one node might be taken
	TurnBack  bool // a node is taken that is no child of the one before
	Duplicate bool // a child is dropped
	Replacing bool // a child replaces a dearer path
}

// featuresOf looks at the expansions that follow the given ones.
func featuresOf(record *trace.Record, given int) (f features) {
	for step := given + 1; step <= record.Expansions(); step++ {
		id := record.Current(step)
		f.Tie = f.Tie || len(Tied(record, step)) > 1
		f.TurnBack = f.TurnBack || step > 1 && record.Node(id).Parent != record.Current(step-1)
		for _, child := range record.Children(id) {
			f.Duplicate = f.Duplicate || child.Kind == solver.Dropped
			f.Replacing = f.Replacing || child.Kind == solver.Replaced
		}
	}
	return f
}

func (f features) include(wanted features) bool {
	return (f.Tie || !wanted.Tie) && (f.TurnBack || !wanted.TurnBack) &&
		(f.Duplicate || !wanted.Duplicate) && (f.Replacing || !wanted.Replacing)
}

// level describes the searches of one level. Codes depend on every number here.
type level struct {
	size       model.Size
	heuristic  solver.Heuristic
	walk       study.Range // the moves that are made from the goal
	expansions study.Range
	wanted     features
}

func levelOf(code Code) level {
	traits, square, small := code.Algorithm.Traits(), model.Size{Rows: 3, Cols: 3}, model.Size{Rows: 2, Cols: 3}
	switch code.Level {
	case 1:
		return level{square, solver.Misplaced, study.Range{Fewest: 2, Most: 4}, study.Range{Fewest: 3, Most: 4},
			features{}}
	case 2: // a stack turns back only at a dead end, which takes a duplicate
		return level{
			square, solver.Manhattan, study.Range{Fewest: 2, Most: 8}, study.Range{Fewest: 6, Most: 8},
			features{Tie: true, TurnBack: traits.Frontier != solver.StackFrontier},
		}
	}
	all := features{Tie: true, TurnBack: true, Duplicate: true, Replacing: traits.Replaces}
	switch {
	case traits.Sides == 2:
		return level{small, "", study.Range{Fewest: 12, Most: 16}, study.Range{Fewest: 12, Most: 45}, all}
	case traits.Frontier == solver.QueueFrontier:
		return level{small, "", study.Range{Fewest: 6, Most: 7}, study.Range{Fewest: 12, Most: 30}, all}
	}
	return level{small, solver.Manhattan, study.Range{Fewest: 8, Most: 30}, study.Range{Fewest: 12, Most: 30}, all}
}

// deal returns one of the puzzles that a code tries, by a walk from a goal. A hash makes each choice.
func (l level) deal(code Code, try int) (model.Puzzle, error) {
	hash := sha256.Sum256(fmt.Appendf(nil, "%s %d %d %d", code.Algorithm, code.Level, code.Seed, try))
	goal, err := notation.ParseGoal([]string{"last", "first", "spiral"}[hash[0]%3], l.size)
	if err != nil {
		return model.Puzzle{}, err
	}
	board, seen := goal, map[model.Board]bool{goal: true}
	for _, choice := range hash[2:][:l.walk.Fewest+int(hash[1])%(l.walk.Most-l.walk.Fewest+1)] {
		var next []model.Board
		for move := model.Up; move <= model.Right; move++ {
			if child, legal := board.Move(move); legal && !seen[child] {
				seen[child], next = true, append(next, child)
			}
		}
		if len(next) > 0 {
			board = next[int(choice)%len(next)]
		}
	}
	return model.Puzzle{Start: board, Goal: goal}, nil
}

// Make finds the search that a code names.
func Make(ctx context.Context, code Code) (Search, error) {
	l := levelOf(code)
	options := solver.Options{Heuristic: l.heuristic}.For(code.Algorithm)
	options.MaxExpanded = int64(l.expansions.Most) + 1
	tried := map[model.Puzzle]bool{}
	for try := range mostDealt {
		puzzle, err := l.deal(code, try)
		if err != nil {
			return Search{}, err
		}
		if tried[puzzle] {
			continue
		}
		tried[puzzle] = true
		result, err := solver.Solve(ctx, puzzle, options)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return Search{}, err
		}
		count := int(result.Expanded)
		if result.Status != solver.Solved || count < l.expansions.Fewest || count > l.expansions.Most {
			continue
		}
		record, err := trace.Replay(ctx, puzzle, options, result)
		if err != nil {
			return Search{}, err
		}
		if given := max(0, count-mostByHand); featuresOf(record, given).include(l.wanted) {
			return Search{record, given + 1, lastStep(record)}, nil
		}
	}
	return Search{}, errors.New("no board fits this code")
}

// OfBoard makes an exercise of any puzzle. Of the method it takes the algorithm, the order of moves, the
// tie-break, and a heuristic that can be worked out by hand. All else is at its default.
func OfBoard(ctx context.Context, puzzle model.Puzzle, method solver.Options) (Search, error) {
	if err := Check(puzzle, method.Algorithm); err != nil {
		return Search{}, err
	}
	options := solver.Options{Heuristic: solver.Manhattan, Rules: solver.Rules{Order: method.Order, Ties: method.Ties}}
	if method.Heuristic == solver.Misplaced || method.Heuristic == solver.LinearConflict && puzzle.Cost == model.UnitCost {
		options.Heuristic = method.Heuristic
	}
	options = options.For(method.Algorithm)
	record, err := Record(ctx, puzzle, options, mostOfOwnBoard+1)
	if err != nil {
		return Search{}, err
	}
	return Search{record, 1, min(mostOfOwnBoard, lastStep(record))}, nil
}

// Record runs a search for at most so many expansions.
func Record(ctx context.Context, puzzle model.Puzzle, options solver.Options, most int64) (*trace.Record, error) {
	options.MaxExpanded = most
	result, err := solver.Solve(ctx, puzzle, options)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return trace.Replay(ctx, puzzle, options, result)
}

// lastStep returns the last that takes a node.
func lastStep(record *trace.Record) int {
	if record.Goal() == trace.None {
		return record.Expansions()
	}
	return record.Length()
}

// Check says why a puzzle and an algorithm make no exercise, if they do not.
func Check(puzzle model.Puzzle, algorithm solver.Algorithm) error {
	switch {
	case !slices.Contains(Algorithms(), algorithm):
		return errors.New("an exercise is of A*, greedy search, uniform cost, BFS, DFS or bidirectional BFS")
	case puzzle.Start.Size().Cells() > mostCells:
		return fmt.Errorf("a board of over %d cells is too large to search by hand", mostCells)
	case !puzzle.Solvable():
		return errors.New("this board cannot reach its goal, so there is no search to practise")
	case puzzle.Start == puzzle.Goal:
		return errors.New("this board is already the goal, so there is no search to practise")
	}
	return nil
}
