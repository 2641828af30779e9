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
	// leeway is how many more expansions a student's own tie-breaks may cost before the exercise ends.
	leeway = 4
	// mostDealt is far more puzzles than any code has to try.
	mostDealt = 20_000
	// mostCells is the largest board that can be read in a tree.
	mostCells = 16
)

// Features are what makes a stretch of a search worth practising.
type Features struct {
	Tie       bool // more than one node might be taken
	TurnBack  bool // a node is taken that is no child of the one before
	Duplicate bool // a child is dropped
	Replacing bool // a child replaces a dearer path
}

// featuresOf looks at the expansions that follow the given ones.
func featuresOf(record *trace.Record, given int) (f Features) {
	for step := given + 1; step <= record.Expansions(); step++ {
		id := record.Current(step)
		f.Tie = f.Tie || len(tied(record, step)) > 1
		f.TurnBack = f.TurnBack || step > 1 && record.Node(id).Parent != record.Current(step-1)
		for _, child := range record.Children(id) {
			f.Duplicate = f.Duplicate || child.Kind == solver.Dropped
			f.Replacing = f.Replacing || child.Kind == solver.Replaced
		}
	}
	return f
}

func (f Features) include(wanted Features) bool {
	return (f.Tie || !wanted.Tie) && (f.TurnBack || !wanted.TurnBack) && (f.Duplicate || !wanted.Duplicate) && (f.Replacing || !wanted.Replacing)
}

// level describes the searches of one level. Codes depend on every number here.
type level struct {
	size       model.Size
	heuristic  solver.Heuristic
	walk       study.Range // the moves that are made from the goal
	expansions study.Range
	wanted     Features
}

func levelOf(code Code) level {
	traits, square, small := code.Algorithm.Traits(), model.Size{Rows: 3, Cols: 3}, model.Size{Rows: 2, Cols: 3}
	switch code.Level {
	case 1:
		return level{square, solver.Misplaced, study.Range{Fewest: 2, Most: 4}, study.Range{Fewest: 3, Most: 4}, Features{}}
	case 2: // a stack turns back only at a dead end, which takes a duplicate
		return level{
			square, solver.Manhattan, study.Range{Fewest: 2, Most: 8}, study.Range{Fewest: 6, Most: 8},
			Features{Tie: true, TurnBack: traits.Frontier != solver.StackFrontier},
		}
	}
	all := Features{Tie: true, TurnBack: true, Duplicate: true, Replacing: traits.Replaces}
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

// Make begins the exercise that a code names.
func Make(ctx context.Context, code Code) (*Attempt, error) {
	l := levelOf(code)
	options := solver.Options{Heuristic: l.heuristic}.For(code.Algorithm)
	options.MaxExpanded = int64(l.expansions.Most) + 1
	tried := map[model.Puzzle]bool{}
	for try := range mostDealt {
		puzzle, err := l.deal(code, try)
		if err != nil {
			return nil, err
		}
		if tried[puzzle] {
			continue
		}
		tried[puzzle] = true
		result, err := solver.Solve(ctx, puzzle, options)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		count := int(result.Expanded)
		if result.Status != solver.Solved || count < l.expansions.Fewest || count > l.expansions.Most {
			continue
		}
		record, err := trace.Replay(ctx, puzzle, options, result)
		if err != nil {
			return nil, err
		}
		if given := max(0, count-mostByHand); featuresOf(record, given).include(l.wanted) {
			return begin(ctx, record, Attempt{Code: code.String(), Manner: code.Manner, Given: given, most: count + leeway})
		}
	}
	return nil, fmt.Errorf("no board fits the code %s", code)
}

// OfBoard begins an exercise of any puzzle. Of the method it takes the algorithm, the order of moves, the
// tie-break, which is then fixed, and a heuristic that can be worked out by hand. All else is at its default.
func OfBoard(ctx context.Context, puzzle model.Puzzle, method solver.Options, manner Manner) (*Attempt, error) {
	if err := Check(puzzle, method.Algorithm); err != nil {
		return nil, err
	}
	options := solver.Options{Heuristic: solver.Manhattan, Rules: solver.Rules{Order: method.Order, Ties: method.Ties}}
	if method.Heuristic == solver.Misplaced || method.Heuristic == solver.LinearConflict {
		options.Heuristic = method.Heuristic
	}
	options = options.For(method.Algorithm)
	manner.FixedTies = manner.FixedTies || options.Ties != "" && options.Ties != solver.LowH
	options.MaxExpanded = mostOfOwnBoard + 1
	result, err := solver.Solve(ctx, puzzle, options)
	if err != nil {
		return nil, err
	}
	record, err := trace.Replay(ctx, puzzle, options, result)
	if err != nil {
		return nil, err
	}
	return begin(ctx, record, Attempt{Manner: manner, most: mostOfOwnBoard})
}

// Check says why a puzzle and an algorithm make no exercise, if they do not.
func Check(puzzle model.Puzzle, algorithm solver.Algorithm) error {
	switch {
	case !slices.Contains(Algorithms(), algorithm):
		return errors.New("an exercise is of A*, greedy search, BFS, DFS or bidirectional BFS")
	case puzzle.Start.Size().Cells() > mostCells:
		return fmt.Errorf("a board of over %d cells is too large to search by hand", mostCells)
	case !puzzle.Solvable():
		return errors.New("this board cannot reach its goal, so there is no search to practise")
	case puzzle.Start == puzzle.Goal:
		return errors.New("this board is already the goal, so there is no search to practise")
	}
	return nil
}
