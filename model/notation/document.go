package notation

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"slidewise/model"
)

// Document is what a text holds.
type Document struct {
	Boards []model.Board // at least one, in the order written
	// Goal is the text's own goal as ParseGoal takes it, or empty if it gives none.
	Goal string

	goalLine int
}

// Puzzles gives each board a goal: the one named, as ParseGoal takes it; if that is empty, the document's; and failing that, model.BlankLast.
func (d Document) Puzzles(goal string) ([]model.Puzzle, error) {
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

func readDocument(text io.Reader, size model.Size) (Document, error) {
	r := &reader{size: size}
	if err := r.readLines(text); err != nil {
		return Document{}, err
	}
	document, err := r.documentWithLead()
	if err != nil && r.doubtfulTitle > 0 {
		err = fmt.Errorf("%w (line %d starts with a word, so it was taken for a title)", err, r.doubtfulTitle)
	}
	return document, err
}

func (r *reader) documentWithLead() (Document, error) {
	document, err := r.document()
	if r.leadLine == 0 || err == nil && r.leadFits(document.Boards) {
		return document, err
	}
	if err == nil {
		err = r.fault(r.leadLine, fmt.Errorf("%s is neither the side of one grid nor the count of the boards: %s", quote(r.lead.text), describe(document.Boards)))
	}
	if len(r.lead.text) == 1 && len(r.leadRow) == 1 {
		return Document{}, err
	}
	// The number may be tiles that run together, or a tile beside an empty cell.
	// Its own fault is the one to report if it looks like what follows it.
	alike := len(r.rows) == 0 || int(r.rows[0].end-r.rows[0].start) == len(r.lead.text)
	tilesErr := r.takeLeadAsTiles()
	if tilesErr == nil {
		document, tilesErr = r.document()
	}
	if tilesErr == nil || alike {
		return document, tilesErr
	}
	return Document{}, err
}

func (r *reader) leadFits(boards []model.Board) bool {
	n, err := strconv.Atoi(r.lead.text)
	return err == nil && (n == len(boards) || len(boards) == 1 && boards[0].Size() == model.Size{Rows: n, Cols: n})
}

func describe(boards []model.Board) string {
	if len(boards) == 1 {
		return fmt.Sprintf("one %v board follows", boards[0].Size())
	}
	return fmt.Sprintf("%d boards follow", len(boards))
}

func (r *reader) takeLeadAsTiles() error {
	r.line, r.gap = r.leadLine, false
	if err := r.addRows(r.leadRow); err != nil {
		return r.fault(r.leadLine, err)
	}
	last := len(r.rows) - 1
	r.rows = slices.Insert(r.rows[:last], 0, r.rows[last])
	for i := 1; i < len(r.sections); i++ {
		r.sections[i].first++
	}
	return nil
}

func (r *reader) document() (Document, error) {
	document := Document{Goal: r.goalName, goalLine: int(r.goalLine)}
	for i, s := range r.sections {
		rows := r.rows[s.first:]
		if i+1 < len(r.sections) {
			rows = r.rows[s.first:r.sections[i+1].first]
		}
		if len(rows) == 0 {
			continue
		}
		boards, err := r.boardsOf(rows, s.size)
		if err != nil {
			return Document{}, err
		}
		if s.isGoal {
			document.Goal, boards = boards[0].String(), boards[1:]
		}
		document.Boards = append(document.Boards, boards...)
	}
	switch {
	case r.goalLine > 0 && document.Goal == "":
		return Document{}, r.fault(r.goalLine, errors.New("no goal follows this label"))
	case len(document.Boards) == 0:
		return Document{}, errors.New("no board found: write one as 2 3 4 1 5 x 7 6 8")
	}
	return document, nil
}
