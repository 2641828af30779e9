package sheets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/workspace/editor"
)

// longText is the most that is read at every key. Only a paste brings more.
const longText = 10_000

var errSeveralBoards = errors.New("this text holds more than one board")

// boardEntry is a board that is being entered. Its text is the only record of the tiles, so clicks and keys can be mixed.
type boardEntry struct {
	entryView
	entryPicture
	sheets    *Sheets
	request   panes.BoardRequest
	goal      model.Board // which also says the size that was chosen
	fixedSize bool
	isGoal    bool // the board is itself to be a goal, so it is not judged

	typed  string       // the text that was last read
	draft  editor.Draft // what it means so far
	puzzle model.Puzzle // the start is zero until the board is whole; the text may have brought another size or goal
	fault  error
	picked int // the first cell of a swap, or -1
}

// EnterBoard asks for a board, tile by tile or as text.
func (s *Sheets) EnterBoard(request panes.BoardRequest) {
	e := &boardEntry{sheets: s, request: request, goal: cmp.Or(request.Goal, s.ws.Editor.NextGoal())}
	if request.Board != (model.Board{}) {
		e.goal, e.fixedSize = editor.GoalFor(request.Board.Size(), s.ws.Puzzle().Goal), true
		e.request.Typed = editor.Draft{Size: request.Board.Size(), Tiles: request.Board.Tiles()}.String()
	}
	e.show()
}

// EnterGoal asks for a goal of one size.
func (s *Sheets) EnterGoal(size model.Size, typed string, done func(model.Board)) {
	request := panes.BoardRequest{
		Title: "Enter the goal", Action: "Use this goal", Typed: typed, Done: func(p model.Puzzle) { done(p.Start) },
	}
	(&boardEntry{sheets: s, request: request, goal: model.BlankLast.Board(size), fixedSize: true, isGoal: true}).show()
}

func (e *boardEntry) show() {
	content := e.build()
	e.text.Hold(e.request.Typed)
	e.read(e.request.Typed)
	e.text.OnChanged = func(string) { e.changed() }
	e.sheets.Show(panes.Sheet{
		Title: cmp.Or(e.request.Title, "Enter a board"), Size: fyne.NewSize(860, 0),
		Content: content, Focus: e.text, Refresh: e.refresh, Dropped: e.dropped,
	})
}

// changed follows every change to the text. What arrives all at once was pasted,
// and is not the beginning of a larger board.
func (e *boardEntry) changed() {
	text := e.text.Value()
	atOnce := len(text) > 2 && !strings.HasPrefix(e.typed, text) && !strings.HasPrefix(e.typed, text[:len(text)-1])
	if atOnce && e.request.Done == nil && e.sheets.OpenIfLink(text) {
		return
	}
	e.read(text)
	if atOnce && text != e.draft.String() && e.puzzle.Start == (model.Board{}) {
		_ = e.readWhole(text) // Enter tells what is wrong with it
	}
	e.sheets.Refresh()
}

// read takes a text as tiles for the chosen size, or failing that, as a whole board in any form.
func (e *boardEntry) read(text string) {
	e.typed, e.puzzle, e.picked = text, model.Puzzle{Goal: e.goal, Cost: e.sheets.ws.Editor.NextCost()}, -1
	if len(text) > longText {
		e.draft, e.fault = editor.Draft{Size: e.goal.Size()}, editor.ErrNotTiles
		return
	}
	if e.draft, e.fault = editor.ReadDraft(text, e.goal.Size()); e.fault == nil {
		e.puzzle.Start, _ = e.draft.Board()
	} else {
		_ = e.readWhole(text) // it may be only half typed
	}
}

// readWhole takes a text as one whole board, with any goal that it gives.
func (e *boardEntry) readWhole(text string) error {
	if len(text) > longText {
		return errSeveralBoards
	}
	reading, err := e.sheets.ws.Editor.Reader().WithGoal(e.goal).Text(context.Background(), text)
	if located, ok := errors.AsType[*notation.Error](err); ok && !strings.Contains(text, "\n") {
		return located.Err // there is only one line to look at
	} else if err != nil {
		return err
	}
	if _, isPair := reading.Pair(); isPair || reading.Len() != 1 {
		return errSeveralBoards
	}
	puzzle := reading.Puzzle(0)
	size := puzzle.Start.Size()
	if e.fixedSize && size != e.goal.Size() {
		return fmt.Errorf("this board is %v, and it must be %v", size, e.goal.Size())
	} else if e.fixedSize {
		puzzle.Goal = e.goal
	}
	e.puzzle, e.draft, e.fault = puzzle, editor.Draft{Size: size, Tiles: puzzle.Start.Tiles()}, nil
	return nil
}

// submit hands over a whole board, or says what is missing.
func (e *boardEntry) submit() {
	text := e.text.Value()
	if _, err := editor.ReadDraft(e.text.Text+" ", e.goal.Size()); err != nil || !e.isWhole() {
		switch wholeErr := e.readWhole(text); {
		case wholeErr == nil:
		case errors.Is(wholeErr, errSeveralBoards) && e.request.Done == nil:
			e.sheets.offer(pasted, e.sheets.ws.Editor.Reader().WithGoal(e.goal), text)
			return
		case err == nil:
			e.refuse(errors.New("the board is not whole yet"))
			return
		default:
			e.refuse(wholeErr)
			return
		}
	}
	e.sheets.Close()
	if e.request.Done == nil {
		e.sheets.load(e.puzzle)
	} else {
		e.request.Done(e.puzzle)
	}
}

func (e *boardEntry) refuse(err error) {
	e.fault = err
	e.sheets.Refresh()
}

func (e *boardEntry) isWhole() bool { return e.puzzle.Start != model.Board{} }

// shownTiles has the last tile too, where that has filled itself in.
func (e *boardEntry) shownTiles() []int {
	if e.isWhole() {
		return e.puzzle.Start.Tiles()
	}
	return slices.Clone(e.draft.Tiles)
}

// rewrite follows a click. It settles the goal, and with it the size, and writes the tiles into the text.
func (e *boardEntry) rewrite(goal model.Board, tiles []int) {
	e.goal = goal
	e.text.Hold(editor.Draft{Size: goal.Size(), Tiles: tiles}.String())
	e.changed()
	e.sheets.Focus(e.text)
}

func (e *boardEntry) add(tile int) { e.rewrite(e.puzzle.Goal, append(e.shownTiles(), tile)) }

// takeBack removes what was entered last, which may be a slip that never reached the board.
func (e *boardEntry) takeBack() {
	keep := len(e.draft.Tiles)
	if _, err := editor.ReadDraft(e.text.Text+" ", e.draft.Size); err == nil || e.isWhole() {
		keep = min(keep, e.draft.Size.Cells()-1) - 1
	}
	e.rewrite(e.puzzle.Goal, e.draft.Tiles[:max(0, keep)])
}

// pick selects a cell, or swaps it with the one already selected.
func (e *boardEntry) pick(cell int) {
	if e.picked < 0 {
		e.picked = cell
		e.sheets.Refresh()
		e.sheets.Focus(e.text)
		return
	}
	tiles := e.shownTiles()
	tiles[cell], tiles[e.picked] = tiles[e.picked], tiles[cell]
	e.rewrite(e.puzzle.Goal, tiles)
}

func (e *boardEntry) setGoal(goal model.Board) { e.rewrite(goal, e.draft.Tiles) }

func (e *boardEntry) setSize(size model.Size) {
	if size != e.draft.Size {
		e.rewrite(editor.GoalFor(size, e.puzzle.Goal), nil)
	}
}
