package worksheet

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/draw/drawtest"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/study"
)

var threeByThree = model.Size{Rows: 3, Cols: 3}

func requestFor(count int, seed uint64) Request {
	return Request{
		Goal: model.BlankLast.Board(threeByThree), Options: solver.Options{Algorithm: solver.AStar},
		Expansions: study.Range{Fewest: 6, Most: 10}, Count: count, Seed: fmt.Sprint(seed),
	}
}

func newSet(t *testing.T, request Request, names ...string) *Set {
	t.Helper()
	var students []Student
	for _, name := range names {
		students = append(students, Student{Name: name})
	}
	set, err := New(t.Context(), request, students)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func wantTexts(t *testing.T, page drawtest.Page, texts ...string) {
	t.Helper()
	for _, want := range texts {
		if !strings.Contains(page.Text(), want) {
			t.Errorf("the page lacks %q: %s", want, page.Text())
		}
	}
}

func wantWithinMargins(t *testing.T, page drawtest.Page, paper Paper) {
	t.Helper()
	const edge = 20 // what a printer cannot reach
	printable := drawtest.Shape{Points: []drawtest.Point{{X: edge, Y: edge}, {X: paper.X - edge, Y: paper.Y - edge}}}
	for _, text := range page.Texts {
		if !printable.Holds(text.Point) {
			t.Errorf("%v is off the page", text)
		}
	}
	for _, shape := range page.Shapes {
		if low, high := shape.Bounds(); !printable.Holds(low) || !printable.Holds(high) {
			t.Errorf("a shape from %v to %v is off the page", low, high)
		}
	}
}

func TestEachSheetHasItsOwnNameAndBoard(t *testing.T) {
	for _, size := range []model.Size{threeByThree, {Rows: 2, Cols: 4}} {
		request, names := requestFor(3, 1), []string{"Zoë (A)", "Łukasz"}
		request.Goal = model.BlankLast.Board(size)
		request.Course, request.Due = "AI 101", "3 March"
		set := newSet(t, request, names...)
		pages := drawtest.ReadPDF(t, set.Handout(A4))
		if len(pages) != 3 {
			t.Fatalf("%d pages", len(pages))
		}
		for i, page := range pages {
			want := []string{set.Sheets[i].Search.Puzzle.Start.String(), request.Goal.String()}
			if got := page.Boards(size); !slices.Equal(got, want) {
				t.Errorf("sheet %d shows %q, want %q", i+1, got, want)
			}
			tiles, blanks := len(page.Stroked(palette.Muted)), len(page.Filled(palette.Tray))
			if tiles != 2*size.Cells()-2 || blanks != 2 {
				t.Errorf("sheet %d has %d tiles and %d blanks", i+1, tiles, blanks)
			}
			for owner, name := range names {
				if _, found := page.Find(name); found != (owner == i) {
					t.Errorf("sheet %d names %s: %v", i+1, name, found)
				}
			}
			wantTexts(t, page, fmt.Sprint("Sheet ", i+1), "AI 101 Due 3 March", "as generated, even one that you drop",
				"A* with Manhattan", "lowest f = g + h", "move the blank up, down, left, right,")
			wantWithinMargins(t, page, A4)
		}
	}
}

func TestEachKeyAnswersItsOwnSheet(t *testing.T) {
	set := newSet(t, requestFor(3, 7), "Ada", "Bo", "Cy")
	var keys []drawtest.Page
	for _, page := range drawtest.ReadPDF(t, set.Key(Letter)) {
		wantWithinMargins(t, page, Letter)
		if strings.Contains(page.Text(), "Moves of the blank:") {
			keys = append(keys, page)
		}
	}
	if len(keys) != 3 {
		t.Fatalf("%d keys", len(keys))
	}
	for i, page := range keys {
		puzzle := set.Sheets[i].Search.Puzzle
		result, err := solver.Solve(t.Context(), puzzle, solver.Options{Algorithm: solver.AStar})
		if err != nil {
			t.Fatal(err)
		}
		wantTexts(t, page, fmt.Sprintf("%s Key to sheet %d", []string{"Ada", "Bo", "Cy"}[i], i+1),
			"Seed 7, 6 to 10 expansions.",
			fmt.Sprintf("Moves of the blank: %s (%d moves). Expanded: %d. Generated: %d.",
				notation.FormatMoves(result.Moves), len(result.Moves), result.Expanded, result.Generated))
		tree := page.Boards(threeByThree)
		for _, board := range puzzle.Start.Path(result.Moves) {
			if !slices.Contains(tree, board.String()) {
				t.Errorf("the tree of key %d lacks %v: %q", i+1, board, tree)
			}
		}
	}
}

func TestAKeyToVersionsHasEachBoardOnceAndALineForEachSheet(t *testing.T) {
	request := requestFor(100, 1)
	request.Versions = 3
	set, err := New(t.Context(), request, []Student{{"Ada", "007"}, {"Bo", "012"}})
	if err != nil {
		t.Fatal(err)
	}
	text := ""
	for _, page := range drawtest.ReadPDF(t, set.Key(Letter)) {
		wantWithinMargins(t, page, Letter)
		text += page.Text() + " "
	}
	if strings.Count(text, "Moves of the blank:") != 3 || !strings.Contains(text, "Key to version 3") {
		t.Error("not three versions: ", text)
	}
	for i, sheet := range set.Sheets {
		result := set.searches[i%3].Result
		line := fmt.Sprintln(i+1, sheet.Name, sheet.ID, i%3+1,
			notation.FormatMoves(result.Moves), result.Expanded, result.Generated)
		if !strings.Contains(text, " "+strings.Join(strings.Fields(line), " ")+" ") ||
			sheet.Search != set.searches[i%3] {
			t.Errorf("the key lacks %s", line)
		}
	}
	wantTexts(t, drawtest.ReadPDF(t, set.Handout(A4))[1], "Name Bo ID 012")
}

func BenchmarkSheetsFor300(b *testing.B) {
	students := make([]Student, 300)
	for i := range students {
		students[i] = Student{fmt.Sprint("Student ", i), fmt.Sprint(1000 + i)}
	}
	shared, own := requestFor(300, 1), requestFor(300, 1)
	shared.Versions, own.Expansions.Most = 12, 14
	for _, c := range []struct {
		name    string
		request Request
		sheets  func(*Set, Paper) export.Item
	}{{"versions", shared, (*Set).Handout}, {"split", shared, (*Set).Archive}, {"own boards", own, (*Set).Handout}} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				set, err := New(b.Context(), c.request, students)
				if err != nil {
					b.Fatal(err)
				}
				for _, item := range []export.Item{c.sheets(set, A4), set.Key(A4)} {
					if _, err := item.Encode(b.Context(), item.Formats[0]); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

func TestALongKeyHasARowForEveryStep(t *testing.T) {
	request := requestFor(1, 1)
	request.Options.Algorithm, request.Expansions = solver.BFS, study.Range{Fewest: 25, Most: 30}
	set := newSet(t, request)
	pages := drawtest.ReadPDF(t, set.Key(A4))
	var steps []string
	for _, page := range pages {
		wantTexts(t, page, "Key to sheet 1")
		wantWithinMargins(t, page, A4)
		heading, hasTable := page.Find("Step")
		for _, text := range page.Texts {
			if hasTable && text.Size == tableSize && text.Y < heading.Y && text.X <= heading.X+cellMargin {
				steps = append(steps, text.Text)
			}
		}
	}
	if want := int(set.Sheets[0].Search.Result.Expanded) + 2; len(pages) < 2 || len(steps) != want {
		t.Fatalf("%d pages have the steps %q, want %d", len(pages), steps, want)
	}
	for i, step := range steps[1 : len(steps)-1] {
		if step != fmt.Sprint(i+1) {
			t.Fatalf("the steps are %q", steps)
		}
	}
}

func TestASetThatCannotBePrintedIsRefused(t *testing.T) {
	large := requestFor(1, 1)
	large.Goal = model.BlankLast.Board(model.Size{Rows: 3, Cols: 6})
	for want, request := range map[string]Request{
		"up to 16 cells": large, "2 names, so 1 sheet would": requestFor(1, 1),
	} {
		_, err := New(t.Context(), request, []Student{{Name: "Ada"}, {Name: "Bo"}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAKeyIsReplacedOnlyByOneThatHasAllItsBoards(t *testing.T) {
	path, set := filepath.Join(t.TempDir(), "key.pdf"), newSet(t, requestFor(2, 1))
	if err := set.CheckKey(path); err != nil {
		t.Errorf("with no file: %v", err)
	}
	pdf, err := set.Key(A4).Encode(t.Context(), export.PDF)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	for request, allowed := range map[[2]int]bool{{2, 1}: true, {3, 1}: true, {1, 1}: false, {2, 2}: false} {
		if err := newSet(t, requestFor(request[0], uint64(request[1]))).CheckKey(path); (err == nil) != allowed {
			t.Errorf("%d sheets of seed %d: %v", request[0], request[1], err)
		}
	}
}

func TestASheetStatesTileCostsAndItsKeyGivesThem(t *testing.T) {
	request := requestFor(2, 1)
	request.Goal = model.BlankFirst.Board(threeByThree)
	request.Cost, request.Options.Algorithm = model.TileCost, solver.UniformCost
	set := newSet(t, request)
	sheet, search := drawtest.ReadPDF(t, set.Handout(A4))[0], set.Sheets[0].Search
	wantTexts(t, sheet, "A move costs its tile’s number.", "lowest g", "Cost")
	cost := model.TileCost.Along(search.Puzzle.Start, search.Result.Moves)
	key := drawtest.ReadPDF(t, set.Key(A4))
	wantTexts(t, key[0], "Cost",
		fmt.Sprintf("%s %d %d", notation.FormatMoves(search.Result.Moves), cost, search.Result.Expanded))
	wantTexts(t, key[1], fmt.Sprint("at a cost of ", cost), fmt.Sprint("g=", cost))
}
