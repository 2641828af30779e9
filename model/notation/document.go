package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"slidewise/model"
)

// Document is what a text holds.
type Document struct {
	Boards []model.Board // at least one, in the order written
	// Goal is the text's own goal as ParseGoal takes it, or empty if it gives none.
	Goal string

	goalLine int
	goalHint string
	labels   []label // in order, and only of the boards that have one
	pairs    bool
}

type label struct {
	board int
	text  string
}

// Label returns the label or heading that the text gave Boards[i], or "".
func (d Document) Label(i int) string {
	at, found := slices.BinarySearchFunc(d.labels, i, func(l label, board int) int { return cmp.Compare(l.board, board) })
	if !found {
		return ""
	}
	return d.labels[at].text
}

// GoalHint returns the looser label, sentence or arrow from which Goal was taken.
// It is empty if the goal was plainly labelled, or there is none.
func (d Document) GoalHint() string { return d.goalHint }

// Puzzles gives each board a goal: the one named, as ParseGoal takes it; if that is empty, the document's; and failing that, model.BlankLast.
// Boards that were read as pairs make one puzzle for each pair, and take no other goal.
func (d Document) Puzzles(goal string) ([]model.Puzzle, error) {
	if d.pairs {
		return d.pairedPuzzles(goal)
	}
	goals := map[model.Size]model.Board{}
	puzzles := make([]model.Puzzle, len(d.Boards))
	for i, board := range d.Boards {
		target, known := goals[board.Size()]
		if !known {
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

func (d Document) pairedPuzzles(goal string) ([]model.Puzzle, error) {
	if goal != "" {
		return nil, errors.New("each pair has its own goal, so no other can be given")
	}
	puzzles := make([]model.Puzzle, len(d.Boards)/2)
	for i := range puzzles {
		puzzles[i] = model.Puzzle{Start: d.Boards[2*i], Goal: d.Boards[2*i+1]}
	}
	return puzzles, nil
}

// entry is a board, with what the text says of it.
type entry struct {
	board model.Board
	label string // as written
	line  int
}

// collector makes a document of entries. It packs the boards until their number is known,
// since a growing slice of millions would take several times the memory.
type collector struct {
	Document
	packed []byte // rows, columns and tiles, board after board
	count  int
	recent []entry // held back, since what follows may yet make one of them a goal
	goal   entry   // the one with a plain label
}

func (c *collector) add(e entry) error {
	if len(c.recent) == 2 {
		if err := c.settle(); err != nil {
			return err
		}
	}
	c.recent = append(c.recent, e)
	return nil
}

// settle files the entries that were held back.
func (c *collector) settle() error {
	if c.pairs {
		if err := orderPair(c.recent); err != nil {
			return err
		}
	}
	for _, e := range c.recent {
		switch {
		case c.pairs || !isPlainGoal(e.label):
			c.keep(e)
		case c.goal.line > 0:
			return &Error{e.line, fmt.Errorf("%w; if each start has its own goal, read the text with --pairs", errSecondGoal(c.goal.line))}
		default:
			c.goal = e
		}
	}
	c.recent = c.recent[:0]
	return nil
}

// orderPair puts the start first, unless the labels say that it is so already or say nothing.
func orderPair(pair []entry) error {
	if len(pair) == 1 {
		return &Error{pair[0].line, errors.New("this board has no goal to make a pair with")}
	}
	if pair[0].label != "" && goalAmong(pair[0].label, pair[1].label) == 0 {
		pair[0], pair[1] = pair[1], pair[0]
	} else if pair[1].label != "" && roleOf(pair[1].label) == startRole {
		return &Error{pair[1].line, fmt.Errorf("%s stands where a pair has its goal", quote(tidy(pair[1].label)))}
	}
	if err := (model.Puzzle{Start: pair[0].board, Goal: pair[1].board}).Check(); err != nil {
		return &Error{pair[1].line, err}
	}
	return nil
}

func (c *collector) keep(e entry) {
	if e.label != "" {
		c.labels = append(c.labels, label{c.count, tidy(e.label)})
	}
	size := e.board.Size()
	c.packed = append(c.packed, byte(size.Rows), byte(size.Cols))
	for cell := range size.Cells() {
		c.packed = append(c.packed, byte(e.board.Tile(cell)))
	}
	c.count++
}

func (c *collector) unpack() ([]model.Board, error) {
	boards := make([]model.Board, c.count)
	tiles, rest := make([]int, 0, maxCells), c.packed
	for i := range boards {
		size := model.Size{Rows: int(rest[0]), Cols: int(rest[1])}
		tiles = tiles[:0]
		for _, tile := range rest[2 : 2+size.Cells()] {
			tiles = append(tiles, int(tile))
		}
		var err error
		boards[i], err = model.NewBoard(size, tiles)
		if err != nil {
			return nil, err
		}
		rest = rest[2+size.Cells():]
	}
	return boards, nil
}
