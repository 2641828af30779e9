package solution

import (
	"context"
	"errors"
	"iter"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/tables"
)

// ErrTooMany ends a count of solutions that has visited as many boards as it may.
var ErrTooMany = errors.New("there are too many boards to visit")

// Paths counts and lists the shortest solutions of boards with one goal. It remembers every board that it
// has found on a shortest solution, so each further board costs less. One goroutine may use it at a time.
type Paths struct {
	// MostVisits bounds the work of one Count, unless it is 0.
	MostVisits int64

	estimator *solver.Estimator
	known     map[model.Board]waysHome
	visits    int64
}

// waysHome is a board's true distance, and how many solutions are that short.
type waysHome struct {
	distance int
	count    int64
}

// NewPaths prepares the best heuristic that there is for a goal.
func NewPaths(ctx context.Context, goal model.Board) (*Paths, error) {
	heuristic := solver.LinearConflict
	switch {
	case solver.PDBLarge.Check(goal.Size()) == nil && tables.Built(goal):
		heuristic = solver.PDBLarge
	case solver.PDB.Check(goal.Size()) == nil:
		heuristic = solver.PDB
	}
	estimator, err := solver.NewEstimator(ctx, goal, heuristic)
	return &Paths{estimator: estimator, known: map[model.Board]waysHome{goal: {0, 1}}}, err
}

// Count returns how many solutions a board has of its shortest length, which the caller must know.
func (p *Paths) Count(ctx context.Context, board model.Board, length int) (int64, error) {
	p.visits = 0
	return p.count(ctx, board, length, model.Board{})
}

// count is a depth-first search that goes wherever the goal may still be reached in the moves left. No board
// that it visits is nearer to the goal than that, so one from which it gets there is exactly so far away.
func (p *Paths) count(ctx context.Context, board model.Board, left int, parent model.Board) (int64, error) {
	if ways, known := p.known[board]; known && ways.distance == left {
		return ways.count, nil
	} else if known || left == 0 || p.outOfReach(board, left) {
		return 0, nil
	}
	p.visits++
	if p.visits == p.MostVisits {
		return 0, ErrTooMany
	}
	if p.visits%1024 == 0 && ctx.Err() != nil {
		return 0, ctx.Err()
	}
	var total int64
	for move := model.Up; move <= model.Right; move++ {
		if child, legal := board.Move(move); legal && child != parent {
			count, err := p.count(ctx, child, left-1, board)
			if err != nil {
				return 0, err
			}
			total += count
		}
	}
	if total > 0 {
		p.known[board] = waysHome{left, total}
	}
	return total, nil
}

// onward yields the moves that begin a counted board's shortest solutions, each with the board that it leads to.
func (p *Paths) onward(board model.Board) iter.Seq2[model.Move, model.Board] {
	return func(yield func(model.Move, model.Board) bool) {
		for move := model.Up; move <= model.Right; move++ {
			child, legal := board.Move(move)
			if ways, known := p.known[child]; legal && known && ways.distance == p.known[board].distance-1 &&
				!yield(move, child) {
				return
			}
		}
	}
}

// At returns one of a counted board's shortest solutions.
// They are numbered from 0, in the move order up, down, left, right.
func (p *Paths) At(board model.Board, index int64) []model.Move {
	moves := make([]model.Move, 0, p.known[board].distance)
	for range cap(moves) {
		for move, child := range p.onward(board) {
			if index < p.known[child].count {
				moves, board = append(moves, move), child
				break
			}
			index -= p.known[child].count
		}
	}
	return moves
}

// Index is the inverse of At.
func (p *Paths) Index(board model.Board, moves []model.Move) (index int64) {
	for _, made := range moves {
		for move, child := range p.onward(board) {
			if move == made {
				board = child
				break
			}
			index += p.known[child].count
		}
	}
	return index
}

func (p *Paths) outOfReach(board model.Board, moves int) bool {
	h, _ := p.estimator.H(board) // only a formula can fail
	return h > float64(moves)
}
