package notation

import (
	"cmp"

	"slidewise/model"
)

// Document is what a text holds.
type Document struct {
	Boards []model.Board // the starts: at least one, in the order written
	Goal   string        // the text's own goal as ParseGoal takes it, or empty if it gives none or several
	Goals  []model.Board // a goal for each of Boards if the text gives them in pairs, and otherwise nil
	Path   string        // of the file that ReadFiles took it from

	Cost      model.Cost // of every move
	GivesCost bool       // the text says so, in a line such as "Cost: tile"

	goalLine int
	goalHint string
	labels   labels
}

// GivesGoal reports whether the text has a goal of its own, or one for each board.
func (d Document) GivesGoal() bool { return d.Goal != "" || d.Goals != nil }

// Label returns the label or heading that the text gave Boards[i], or "".
func (d Document) Label(i int) string { return tidy(d.labels.of(i).text) }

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
		puzzles[i] = model.Puzzle{Start: board, Goal: target, Cost: d.Cost}
	}
	return puzzles, nil
}

// remove takes out the boards that some labels belong to.
func (d *Document) remove(goals labels) {
	starts := d.Boards[:0]
	var kept labels
	for i, board := range d.Boards {
		if len(goals) > 0 && goals[0].board == i {
			goals = goals[1:]
			continue
		}
		if l := d.labels.of(i); l.text != "" {
			kept = append(kept, label{text: l.text, board: len(starts)})
		}
		starts = append(starts, board)
	}
	d.Boards, d.labels = starts, kept
}

// packedBoards holds boards until their number is known. A growing slice of millions would take twice the memory.
type packedBoards struct {
	bytes []byte // rows, columns and tiles, board after board
	count int
}

func (p *packedBoards) add(board model.Board) {
	p.bytes = append(p.bytes, byte(board.Size().Rows), byte(board.Size().Cols))
	for cell := range board.Size().Cells() {
		p.bytes = append(p.bytes, byte(board.Tile(cell)))
	}
	p.count++
}

func (p *packedBoards) unpack() []model.Board {
	boards, tiles := make([]model.Board, p.count), make([]int, maxCells)
	for i := range boards {
		size := model.Size{Rows: int(p.bytes[0]), Cols: int(p.bytes[1])}
		for cell, tile := range p.bytes[2 : 2+size.Cells()] {
			tiles[cell] = int(tile)
		}
		boards[i], _ = model.NewBoard(size, tiles[:size.Cells()]) // it was a board before
		p.bytes = p.bytes[2+size.Cells():]
	}
	return boards
}
