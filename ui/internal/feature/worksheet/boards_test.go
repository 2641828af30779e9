package worksheet

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

func request(algorithm solver.Algorithm, expansions study.Range, count int) Request {
	goal := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	options := solver.Options{Algorithm: algorithm}
	return Request{Goal: goal, Options: options, Expansions: expansions, Count: count, Seed: "7"}
}

// Each line of a fixture has an algorithm, a range, a sheet's number and its board.
// Lines may be added, but never changed.
func TestASeedGivesTheBoardsThatItAlwaysGave(t *testing.T) {
	for seed, file := range map[string]string{"7": "testdata/boards.txt", "week3": "testdata/even_boards.txt"} {
		fixture, err := os.ReadFile(file)
		if err != nil || len(fixture) == 0 {
			t.Fatal("no fixture: ", err)
		}
		for line := range strings.Lines(string(fixture)) {
			fields := strings.SplitN(strings.TrimSpace(line), " ", 4)
			expansions, _ := study.ParseRange(fields[1])
			sheet, _ := strconv.Atoi(fields[2])
			wanted := request(solver.Algorithm(fields[0]), expansions, sheet)
			wanted.Seed = seed
			if got := newSet(t, wanted).Sheets[sheet-1].Search.Puzzle.Start.String(); got != fields[3] {
				t.Errorf("%s got %s", line, got)
			}
		}
	}
}

func TestANewSeedOrVersionsGiveSheetsOfLikeWork(t *testing.T) {
	shared := requestFor(300, 7)
	shared.Versions = 12
	own := requestFor(12, 0)
	own.Seed = "w10000"
	for _, request := range []Request{shared, own} {
		var generated []int64
		for _, sheet := range newSet(t, request).Sheets {
			generated = append(generated, sheet.Search.Result.Generated)
		}
		if slices.Max(generated)-slices.Min(generated) > 2 {
			t.Errorf("seed %s generates %v", request.Seed, generated)
		}
	}
}

func TestBoardsDifferFitTheRangeAndLeaveThePath(t *testing.T) {
	for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BidirectionalBFS, solver.IDAStar} {
		searches, err := chooseBoards(t.Context(), request(algorithm, study.Range{Fewest: 6, Most: 12}, 20))
		if err != nil {
			t.Fatal(algorithm, err)
		}
		boards := map[model.Board]bool{}
		for _, search := range searches {
			boards[search.Puzzle.Start] = true
			strays := false
			for step := 1; step <= search.Expansions(); step++ {
				strays = strays || !search.OnSolution(search.Current(step))
			}
			if search.Expansions() < 6 || search.Expansions() > 12 || !strays {
				t.Errorf("%s on %v: %d expansions, strays %v", algorithm, search.Puzzle.Start, search.Expansions(), strays)
			}
		}
		if len(boards) != 20 {
			t.Errorf("%s: %d different boards", algorithm, len(boards))
		}
	}
}

func TestEachRemedyForTooFewBoardsWorks(t *testing.T) {
	costed := request(solver.UniformCost, study.Range{Fewest: 6, Most: 10}, 20)
	costed.Cost = model.TileCost
	for want, asked := range map[string]Request{
		"with 12 versions and 6-":                      costed,
		"with 12 versions, or widen the range with 6-": request(solver.AStar, study.Range{Fewest: 6, Most: 10}, 300),
		"Let students share boards with 12 versions$":  request(solver.BFS, study.Range{Fewest: 6, Most: 50}, 300),
		"with 12 versions and 1-":                      request(solver.BFS, study.Range{Fewest: 1, Most: 1}, 300),
		"-50 expansions$":                              request(solver.BFS, study.Range{Fewest: 49, Most: 50}, 20),
	} {
		_, err := New(t.Context(), asked, nil)
		tooFew, ok := errors.AsType[TooFewError](err)
		if !ok || !strings.Contains(fmt.Sprint(err, "$"), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		for _, remedy := range tooFew.remedies {
			changed := asked
			changed.Versions = remedy.versions
			if remedy.expansions.Most > 0 {
				changed.Expansions = remedy.expansions
			}
			newSet(t, changed)
		}
	}
}
