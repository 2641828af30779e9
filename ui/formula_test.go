package ui

import (
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/heuristic"
	"slidewise/ui/internal/widgets"
)

func TestAFormulaIsJudgedAsItIsTypedAndRemembered(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.tap("Heuristic", "My own…")
	s.reads("My own: h = 5", "✓ Admissible: it never overestimates.")
	s.readsLike("It equals Manhattan on every board.*")

	retype := func(text string) {
		shown[*widgets.Field](s)[0].SetText(text)
		s.settle()
	}
	retype("manhatan")
	s.reads("At character 1 of the formula: unknown name manhatan.")
	s.lacks("Admissible")
	retype("manhattan - 1")
	s.reads("My own: h = 4", "On the board 1 2 3/4 5 0, the formula is negative: it gives -1.")
	retype("manhattan * 1.5")
	s.reads("My own: h = 7.5")
	s.readsLike("✗ Not admissible: .*")
	s.expect(string(s.ws.Outcome().Heuristic), "formula:manhattan * 1.5")

	s.tap("Gaschnig")
	s.reads("It is exact for a relaxed puzzle in which any tile may jump into the blank.")
	s.store.Close()
	s.store = nil
	s = reopen(t, solver.DefaultMaxMemory)
	s.expect(s.ws.Formula(), "manhattan * 1.5")
}

func TestTheInconsistentFormulaMakesAStarReopen(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.tap("Heuristic", "My own…", "Start from", "Admissible, but not consistent")
	s.reads("✓ Admissible: it never overestimates.")
	s.readsLike("✗ Not consistent: .*")
	s.tap("Show a board on which A* must reopen a node")
	s.reads(heuristic.Reopening)
	s.ws.Player.Seek(59)
	s.settle()
	s.readsLike(".*1 reopening an expanded board.*")
	if frame := s.shown.Search.Frame(); frame.Order(frame.Children(frame.CurrentNode())[0].Other) != 26 {
		t.Error("expansion 59 does not reopen the board of expansion 26")
	}
	s.ws.Player.SeekEnd()
	s.settle()
	s.reads("A* takes the goal, at 12 moves. Nothing waiting has a lower f, and h never overestimates, so no path is shorter.")
	options := s.ws.Options()
	options.Duplicates = "closed"
	never, err := solver.Solve(t.Context(), s.ws.Puzzle(), options)
	if got := len(s.ws.Outcome().Moves); err != nil || got != 12 || len(never.Moves) != 14 {
		t.Errorf("%d moves, and %d without reopening: %v", got, len(never.Moves), err)
	}
}

func TestAFaultyFormulaLeavesAWayOn(t *testing.T) {
	s := open(t)
	s.enter("4 1 2/5 x 3")
	s.tap("Heuristic", "My own…")
	shown[*widgets.Field](s)[0].SetText("1/0")
	s.settle()
	s.tap("Solution", "Edit the formula")
	s.reads("On the board 4 1 2/5 0 3, the formula is infinite.", heuristic.FormulaNames(model.UnitCost))
	s.lacks("Press Play")
	s.tap("Solution", "Use Manhattan")
	s.reads("5 moves")
}

func TestALongerPathIsNeverSaidToBeShortest(t *testing.T) {
	s := open(t)
	s.ws.Choose(func(o *solver.Options) { o.Heuristic = solver.Formula("manhattan * 9") })
	s.tap("Search")
	s.ws.Player.SeekEnd()
	s.settle()
	if outcome := s.ws.Outcome(); len(outcome.Moves) <= outcome.Shortest {
		t.Fatalf("%d moves are not too many", len(outcome.Moves))
	}
	s.readsLike(`A\* takes the goal, at \d+ moves. This search does not promise that no path is shorter.`)
}

func TestChoosingMyOwnUnderMoreFocusesTheFormula(t *testing.T) {
	s := open(t)
	s.tap("More", "My own")
	if focused := s.frame.Canvas().Focused(); focused != shown[*widgets.Field](s)[0] {
		t.Errorf("the focus is on %T", focused)
	}
}
