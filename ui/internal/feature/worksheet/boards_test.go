package worksheet

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/study"
)

func request(algorithm solver.Algorithm, expansions study.Range, count int) Request {
	goal := model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	return Request{Goal: goal, Options: solver.Options{Algorithm: algorithm}, Expansions: expansions, Count: count, Seed: 7}
}

// Each line of the fixture has an algorithm, a range, a sheet's number and its board. Lines may be added, but never changed.
func TestASeedGivesTheBoardsThatItAlwaysGave(t *testing.T) {
	fixture, err := os.ReadFile("testdata/boards.txt")
	if err != nil || len(fixture) == 0 {
		t.Fatal("no fixture: ", err)
	}
	for line := range strings.Lines(string(fixture)) {
		fields := strings.SplitN(strings.TrimSpace(line), " ", 4)
		expansions, _ := study.ParseRange(fields[1])
		sheet, _ := strconv.Atoi(fields[2])
		searches, err := chooseBoards(t.Context(), request(solver.Algorithm(fields[0]), expansions, sheet))
		if err != nil {
			t.Fatal(line, err)
		}
		if got := searches[sheet-1].Puzzle.Start.String(); got != fields[3] {
			t.Errorf("%s got %s", line, got)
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

func TestTooFewSaysHowManyCanBeHad(t *testing.T) {
	_, err := chooseBoards(t.Context(), request(solver.BFS, study.Range{Fewest: 6, Most: 10}, 30))
	tooFew, ok := errors.AsType[tooFewError](err)
	if !ok {
		t.Fatal(err)
	}
	if _, err := chooseBoards(t.Context(), request(solver.BFS, study.Range{Fewest: 6, Most: 10}, tooFew.Found)); err != nil {
		t.Error(err)
	}
}
