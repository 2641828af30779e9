package solver

import (
	"time"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

// GoalTable is the Result.Algorithm of an answer that SolveAll read from one
// breadth-first search outward from the goal. No search is made for such a
// board, so its counts are 0. It cannot be asked for.
const GoalTable Algorithm = "goal-table"

const (
	maxTableCells = 9
	// A 3×3 goal table takes about as long to build as this many A* searches.
	minTableBoards = 200
	// Building one holds all 181,440 boards.
	minTableMemory = 8 << 20
)

// goalWorthATable returns the first goal that enough puzzles share to repay a table.
func goalWorthATable(puzzles []model.Puzzle, options Options) (model.Board, bool) {
	options = options.withDefaults()
	if options.Algorithm != Auto || options.Observer != nil || options.MaxMemory < minTableMemory {
		return model.Board{}, false
	}
	uses := map[model.Board]int{}
	for _, puzzle := range puzzles {
		if puzzle.Goal.Size().Cells() <= maxTableCells && puzzle.Cost == model.UnitCost && puzzle.Solvable() {
			uses[puzzle.Goal]++
			if uses[puzzle.Goal] == minTableBoards {
				return puzzle.Goal, true
			}
		}
	}
	return model.Board{}, false
}

// goalTable holds every board that can reach a goal, each with its way there.
type goalTable struct {
	goal  model.Board
	nodes *store.Store
}

func newGoalTable(goal model.Board) *goalTable {
	nodes := store.New(goal.Size().Cells(), false)
	steps := newStepTable(goal.Size(), Rules{Order: "udlr"})
	for id := nodes.AddRoot(goal, uint8(FromGoal)); id < nodes.Len(); id++ {
		nodes.Reserve(4)
		node := nodes.Open(id)
		for _, child := range nodes.Children(steps.from(node.Blank, node.Move)) {
			if child.IsNew() {
				nodes.Keep(child, noEstimate)
			}
		}
	}
	return &goalTable{goal, nodes}
}

func (t *goalTable) solve(start model.Board) Result {
	began := time.Now()
	moves := appendUndone(nil, t.nodes.Moves(t.nodes.Find(start)))
	return Result{
		Status: Solved, Algorithm: GoalTable, Moves: moves, Cost: len(moves),
		Optimal: true, LowerBound: len(moves), Elapsed: time.Since(began),
	}
}
