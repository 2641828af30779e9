package notation

import (
	"cmp"
	"slices"

	"slidewise/model"
)

// Document is what a text holds.
type Document struct {
	Boards []model.Board // the starts: at least one, in the order written
	// Goal is the text's own goal as ParseGoal takes it, or empty if it gives none or several.
	Goal string
	// Goals has a goal for each of Boards if the text gives them in pairs, and is otherwise nil.
	Goals []model.Board
	// Path is the file that ReadFiles took it from.
	Path string

	goalLine int
	goalHint string
	labels   []label // in order, and only of the boards that have one
}

// GivesGoal reports whether the text has a goal of its own, or one for each board.
func (d Document) GivesGoal() bool { return d.Goal != "" || d.Goals != nil }

// Label returns the label or heading that the text gave Boards[i], or "".
func (d Document) Label(i int) string { return tidy(d.label(i).text) }

func (d Document) label(board int) label {
	if at, found := slices.BinarySearchFunc(d.labels, board, byBoard); found {
		return d.labels[at]
	}
	return label{board: board}
}

func byBoard(l label, board int) int { return cmp.Compare(l.board, board) }

// GoalHint returns the looser label, sentence or arrow from which Goal was taken.
// It is empty if the goal was plainly labelled, or there is none.
func (d Document) GoalHint() string { return d.goalHint }

// Puzzles gives each board a goal: the one named, as ParseGoal takes it; if that is empty, the document's; and
// failing that, model.BlankLast.
func (d Document) Puzzles(goal string) ([]model.Puzzle, error) {
	goals := map[model.Size]model.Board{}
	puzzles := make([]model.Puzzle, len(d.Boards))
	for i, board := range d.Boards {
		target, known := goals[board.Size()]
		if goal == "" && d.Goals != nil {
			target = d.Goals[i]
		} else if !known {
			var err error
			target, err = ParseGoal(cmp.Or(goal, d.Goal, string(model.BlankLast)), board.Size())
			if err != nil && goal == "" && d.goalLine > 0 {
				return nil, &Error{d.goalLine, err}
			} else if err != nil {
				return nil, err
			}
			goals[board.Size()] = target
		}
		puzzles[i] = model.Puzzle{Start: board, Goal: target}
	}
	return puzzles, nil
}

// remove takes out the boards that some labels, in order, belong to.
func (d *Document) remove(goals []label) {
	var starts Document
	starts.Boards = d.Boards[:0]
	for i, board := range d.Boards {
		if len(goals) > 0 && goals[0].board == i {
			goals = goals[1:]
			continue
		}
		if l := d.label(i); l.text != "" {
			l.board = len(starts.Boards)
			starts.labels = append(starts.labels, l)
		}
		starts.Boards = append(starts.Boards, board)
	}
	d.Boards, d.labels = starts.Boards, starts.labels
}

// packedBoards holds boards until their number is known. A growing slice of millions would take twice the memory.
type packedBoards struct {
	bytes []byte // rows, columns and tiles, board after board
	count int
	last  model.Board
}

func (p *packedBoards) add(board model.Board) {
	p.bytes = append(p.bytes, byte(board.Size().Rows), byte(board.Size().Cols))
	for cell := range board.Size().Cells() {
		p.bytes = append(p.bytes, byte(board.Tile(cell)))
	}
	p.count, p.last = p.count+1, board
}

func (p *packedBoards) unpack() []model.Board {
	boards, tiles := make([]model.Board, p.count), make([]int, 0, maxCells)
	for i := range boards {
		size := model.Size{Rows: int(p.bytes[0]), Cols: int(p.bytes[1])}
		tiles = tiles[:0]
		for _, tile := range p.bytes[2 : 2+size.Cells()] {
			tiles = append(tiles, int(tile))
		}
		boards[i], _ = model.NewBoard(size, tiles) // it was a board before
		p.bytes = p.bytes[2+size.Cells():]
	}
	return boards
}
