package ui

import (
	"regexp"
	"testing"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/feature/compare"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// openWithCosts has a board whose fewest moves are 11, and whose cheapest path takes 15 and costs 45.
func openWithCosts(t *testing.T) session {
	s := open(t)
	s.lacks(words.TileCosts)
	s.tap("More", "A move costs its tile’s number")
	s.enter("2 5 3/4 1 0/7 8 6")
	return s
}

var aboutMovesAlone = regexp.MustCompile(`(?i)shortest|shorter|^(the )?fewest possible|fewest left|moves left|solutions tie`)

func (s session) speaksOfCosts() {
	s.t.Helper()
	for _, text := range s.texts() {
		if aboutMovesAlone.MatchString(text) {
			s.t.Errorf("%s on %q says %q", s.ws.Options().Algorithm, s.ws.Page(), text)
		}
	}
}

func TestNoTabCallsACheapestPathShortest(t *testing.T) {
	s := openWithCosts(t)
	s.reads(words.TileCosts, "15 moves, cost 45", "the cheapest possible", "Uniform cost")
	s.reads("Bidirectional BFS needs fewer moves than A*, but pays 53 and not 45.")
	for _, algorithm := range []solver.Algorithm{
		solver.UniformCost, solver.BFS, solver.IDAStar, solver.BidirectionalBFS, solver.Greedy, solver.AStar,
	} {
		s.choose(algorithm)
		for _, clicks := range [][]string{{"Details"}, {"Details", "Search", "Table"}, {"Tree"}, {"Solution"}} {
			s.tap(clicks...)
			for _, step := range []int{3, s.ws.Player.Length(), 0} {
				s.ws.Player.Seek(step)
				s.settle()
				s.speaksOfCosts()
				if frame := s.shown.Search.Frame(); s.ws.Page() == search.TreePage && step > 0 {
					s.shown.Search.Select(frame.CurrentNode()) // for the inspector
					s.speaksOfCosts()
				}
			}
		}
	}
	s.tap("More")
	s.speaksOfCosts()
	s.lacks("Bidirectional A*")
	s.tap("A*", "Heuristic")
	s.speaksOfCosts()
	s.reads("✓ Consistent: no move lowers h by more than it costs.")
	s.reads("True distance", "45")
	s.lacks("Linear conflict")
	s.tap("Compare")
	s.speaksOfCosts()
	s.reads(words.TileCosts, "Cost", "45", "* A cheaper solution may exist.")
	s.lacks("Race")

	s.tap("Solution", "Try it myself")
	s.speaksOfCosts()
	s.expect(s.after("Least possible"), "45")
	for range 15 {
		s.tap("Hint", "Do it")
	}
	s.reads("Your moves cost 45, the least possible.")
}

func TestWhatCannotTakeCostsGivesWayAndComesBack(t *testing.T) {
	s := open(t)
	s.choose(solver.BidirectionalAStar)
	panes.ChooseHeuristic(s.ws, s.sheets, solver.LinearConflict)
	for _, page := range []workspace.PageName{search.MapPage, compare.RacePage} {
		s.ws.Open(page)
		s.ws.Editor.SetCost(model.TileCost)
		s.settle()
		if o := s.ws.Outcome(); !o.IsShortest() || o.Algorithm != solver.AStar || s.ws.Page() == page {
			t.Errorf("on %q, got %+v", s.ws.Page(), o)
		}
		s.ws.Editor.SetCost(model.UnitCost)
		s.settle()
		s.expect(words.MethodInBrief(s.ws.Options()), "Bidirectional A* with Linear conflict")
	}
}

func TestTheCostIsPartOfThePuzzle(t *testing.T) {
	s := openWithCosts(t)
	saved := notation.FormatPuzzle(s.ws.Puzzle())
	after := func(want string, acts ...func()) {
		t.Helper()
		for _, act := range acts {
			act()
			s.settle()
			s.expect(s.ws.Puzzle().Cost.String(), want)
		}
	}
	lesson := func(cost model.Cost) func() {
		return func() { s.ws.Load(model.Puzzle{Start: s.ws.Puzzle().Start, Goal: s.ws.Puzzle().Goal, Cost: cost}) }
	}
	after("tile", s.board.Shuffle, func() { s.ws.Editor.Resize(model.Size{Rows: 2, Cols: 3}) },
		func() { s.dropFile("1 2 3/4 0 6/7 5 8") }, func() { s.sheets.Paste("start: 123046758 goal: 123456780") })
	after("unit", func() { s.tap("Turn off") })
	after("tile", s.ws.Editor.Undo, s.board.Shuffle)
	after("unit", func() { s.dropFile("Start: 123046758\nGoal: 123456780\n") }, s.board.Shuffle)
	after("tile", lesson(model.TileCost))
	after("unit", s.board.Shuffle)
	after("tile", func() { s.dropFile(saved) }, s.board.Shuffle)
}

func TestAnEarlierLinksBoardDoesNotComeBackWithoutItsCost(t *testing.T) {
	const another = "cost=tile&board=2,3,6/1,0,7/4,8,5"
	for name, next := range map[string]func(session){
		"another board": func(s session) { s.openLink(another) },
		"an exercise":   func(s session) { s.openLink("exercise=B1-8462") },
		"another board and Undo": func(s session) {
			s.openLink(another)
			s.ws.Editor.Undo()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := open(t)
			own := s.ws.Puzzle()
			s.openLink("cost=tile&board=2,5,3/4,1,0/7,8,6")
			s.settle()
			next(s)
			s.settle()
			if got := s.restart(solver.DefaultMaxMemory).ws.Puzzle(); got != own {
				t.Errorf("the window came back to %v, and not to the user's own %v", got, own)
			}
		})
	}
}
