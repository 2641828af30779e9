// Package notation turns text into boards, and boards and moves into text.
//
// One reader takes boards as people, judges, programs and spreadsheets write them:
//
//	2 3 4 1 5 x 7 6 8
//	234/150/768
//	Start: [[2, 3, 4], [1, 5, 0], [7, 6, 8]]
//
// or as grids of lines, inside code, markup or prose, and with a goal of their own. The manual's page
// on boards has the rules. Other text is refused, with its line and the cause. Time and memory grow in step with the input.
//
// A board holds each tile once, so the right reading of a text is the one that makes whole boards of its numbers.
// The scanner (lines.go) cuts each line into runs of cells (runs.go). The reader (reader.go) takes the largest board
// that starts at each run (boards.go), and drops a run that starts none only if it is plainly wrapping (strays.go).
// The words in between are labels (labels.go), and only they can make a board the goal (goals.go).
// A text that makes no boards of tiles from 1 is tried with other labels for its tiles (spellings.go).
package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"slidewise/model"
)

const maxInputBytes = 64 << 20

// ErrShape is wrapped by the error for one row of tiles that does not make a square.
// Options.Size settles it.
var ErrShape = errors.New("the shape is unclear")

// Options guide the reader.
type Options struct {
	// Size, unless zero, is the size of every board.
	Size model.Size
	// Pairs reads the boards as start, goal, start, goal.
	Pairs bool
	// Trace reads a search's log, which may speak of the goal at every step. Unclear words then make no board the goal.
	Trace bool
}

// Error is a fault at a line of the input.
type Error struct {
	Line int // counted from 1
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Read takes every board from up to 64 MiB of UTF-8, or of UTF-16 with a byte-order mark.
func Read(r io.Reader, options Options) (Document, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxInputBytes+1))
	if err != nil {
		return Document{}, err
	}
	if len(data) > maxInputBytes {
		return Document{}, fmt.Errorf("the input is larger than %d MiB", maxInputBytes>>20)
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data))
	if err != nil {
		return Document{}, err
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	plain := newReader(text, options, spelling{})
	document, err := plain.read()
	if _, onlyGoal := errors.AsType[OnlyGoalError](err); err == nil || onlyGoal {
		return document, err
	} else if strings.Contains(text, "\uFFFD") || strings.Contains(text, "\x00") {
		return Document{}, errors.New("this is not text in UTF-8: if it is text, save it as UTF-8")
	}
	// Several whole boards have shown the spelling, unless a # has been taken for a comment.
	for i := 0; i < len(otherSpellings) && (plain.boards.count < 2 || i == 0 && len(plain.comments.numbers) > 0); i++ {
		other, otherErr := newReader(text, options, otherSpellings[i]).read()
		if _, onlyGoal := errors.AsType[OnlyGoalError](otherErr); otherErr == nil || onlyGoal {
			return other, otherErr
		} else if errors.Is(err, errNoBoard) {
			err = otherErr
		}
	}
	return Document{}, err
}

// ParseBoard reads a text that holds exactly one board, and no goal.
func ParseBoard(text string, options Options) (model.Board, error) {
	document, err := Read(strings.NewReader(text), options)
	if located, ok := errors.AsType[*Error](err); ok && !strings.Contains(strings.TrimSpace(text), "\n") {
		err = located.Err // there is only one line to look at
	}
	if err != nil {
		return model.Board{}, err
	}
	if count := len(document.Boards); count > 1 {
		return model.Board{}, fmt.Errorf("there are %d boards here, where one is needed", count)
	}
	if document.GivesGoal() {
		return model.Board{}, errors.New("there is a goal here too, where one board is needed")
	}
	return document.Boards[0], nil
}

// ParseGoal reads the name of a standard goal, or a board, as the goal for boards of a size.
func ParseGoal(text string, size model.Size) (model.Board, error) {
	if err := size.Check(); err != nil {
		return model.Board{}, err
	}
	if name := strings.TrimSpace(text); isGoalName(name) {
		return model.Goal(strings.ToLower(name)).Board(size), nil
	}
	goal, err := ParseBoard(text, Options{Size: size})
	if labelled, ok := errors.AsType[OnlyGoalError](err); ok {
		return ParseGoal(labelled.Goal, size)
	}
	if err != nil && !strings.ContainsAny(text, digitSigns) {
		return model.Board{}, errNoSuchGoal(text)
	}
	if err != nil {
		return model.Board{}, fmt.Errorf("in the goal: %w", err)
	}
	return goal, nil
}

func isGoalName(text string) bool {
	return slices.Contains(model.Goals(), model.Goal(strings.ToLower(text)))
}

func errNoSuchGoal(text string) error {
	return fmt.Errorf("the goal %s is not last, first, spiral or a board", quote(text))
}

// ParseSize reads rows × columns, as in "2x3".
func ParseSize(text string) (model.Size, error) {
	first, second, _ := strings.Cut(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(text), "x")
	rows, rowsErr := strconv.Atoi(first)
	cols, colsErr := strconv.Atoi(second)
	if rowsErr != nil || colsErr != nil {
		return model.Size{}, fmt.Errorf("%s is not a size: write rows x columns, as in 2x3", quote(text))
	}
	size := model.Size{Rows: rows, Cols: cols}
	return size, size.Check()
}
