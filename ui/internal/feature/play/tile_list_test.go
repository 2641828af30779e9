package play

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/trace/tracetest"
)

func TestAListOfAnyLengthLeadsToTheGoal(t *testing.T) {
	start, rng := model.BlankLast.Board(model.Size{Rows: 4, Cols: 6}), rand.New(rand.NewPCG(1, 2))
	goal, moves := start, []model.Move(nil)
	for len(moves) < 1200 {
		move := model.Move(rng.IntN(4))
		if next, legal := goal.Move(move); legal {
			goal, moves = next, append(moves, move)
		}
	}
	item := TileList(model.Puzzle{Start: start, Goal: goal}, moves, false)
	text, err := item.Encode(t.Context(), export.Text)
	if err != nil {
		t.Fatal(err)
	}
	board, lastWay := start, ""
	for line := range strings.Lines(strings.Split(string(text), "\n\n")[2]) {
		fields := strings.Fields(line)
		if fields[1] == lastWay {
			t.Fatalf("%q belongs to the step before it", line)
		}
		lastWay = fields[1]
		for _, field := range fields[2:] {
			tile, _ := strconv.Atoi(field)
			board = board.Swap(board.Cell(tile), board.Cell(model.Blank))
		}
	}
	if board != goal {
		t.Errorf("the list ends on %v", board)
	}
	pdf, err := item.Encode(t.Context(), export.PDF)
	if pages := bytes.Count(pdf, []byte("/Type /Page\n")); err != nil || pages < 2 {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestAPrintedListHasItsBoardsAndEveryStepInOrder(t *testing.T) {
	puzzle := tracetest.Puzzle(t, tracetest.Nilsson)
	page := drawtest.ReadPDF(t, TileList(puzzle, tracetest.NilssonsMoves, true))[0]
	got := page.Boards(puzzle.Goal.Size())
	if !slices.Equal(got, []string{tracetest.NilssonsPath[0], tracetest.NilssonsPath[5]}) {
		t.Errorf("the boards are %q", got)
	}
	for _, want := range []string{"5 moves in 4 steps, with the fewest moves possible", "1 ↓ 6, 8 2 → 2 3 ↑ 1 4 ← 8"} {
		if !strings.Contains(page.Text(), want) {
			t.Errorf("the page lacks %q: %s", want, page.Text())
		}
	}
}
