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
// The scanner (lines.go) cuts each line into runs of cells (runs.go). The reader (reader.go) takes the largest board that
// starts at each run (boards.go), and drops a run that starts none only if it is plainly wrapping (strays.go).
// The words in between are labels, and only they can make a board the goal (labels.go).
package notation

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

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
	// Pairs reads the boards as start, goal, start, goal. Document.Boards then holds them in that order.
	Pairs bool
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
	// A fault near the top is found without reading on, and a text that is too long is refused without working through it.
	const top = 64 << 10
	head, err := io.ReadAll(io.LimitReader(r, top))
	if err != nil {
		return Document{}, err
	}
	var whole io.Reader = bytes.NewReader(head)
	if len(head) == top {
		whole = io.MultiReader(whole, &measured{source: r, most: maxInputBytes - top})
	}
	return readDocument(transform.NewReader(whole, transform.Chain(unicode.BOMOverride(transform.Nop), norm.NFKC)), options)
}

// measured takes in all of its source at the first Read, and fails if that is too long.
type measured struct {
	source io.Reader
	most   int
	data   *bytes.Reader
}

func (m *measured) Read(into []byte) (int, error) {
	if m.data == nil {
		data, err := io.ReadAll(io.LimitReader(m.source, int64(m.most)+1))
		if err != nil {
			return 0, err
		}
		if len(data) > m.most {
			return 0, fmt.Errorf("the input is larger than %d MiB", maxInputBytes>>20)
		}
		m.data = bytes.NewReader(data)
	}
	if m.data.Len() == 0 {
		m.data.Reset(nil) // frees the text before its boards are unpacked
	}
	return m.data.Read(into)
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
	if document.Goal != "" {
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
	if labelled, ok := errors.AsType[onlyGoalError](err); ok {
		return ParseGoal(labelled.goal, size)
	}
	if !strings.ContainsAny(text, "0123456789") {
		return model.Board{}, errNoSuchGoal(text)
	}
	if err != nil {
		return model.Board{}, fmt.Errorf("in the goal: %w", err)
	}
	return goal, nil
}

// onlyGoalError refuses a text that has a labelled goal and nothing else. As a goal, that text is fine.
type onlyGoalError struct{ goal string }

func (onlyGoalError) Error() string { return "no board found to start from: the text has only a goal" }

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
