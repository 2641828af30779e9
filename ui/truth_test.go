package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/solution"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
)

const textbookPuzzle = "Start: 7 2 4/5 0 6/8 3 1\nGoal: 0 1 2/3 4 5/6 7 8"

func TestALongPathIsChartedAgainstTheTrueDistance(t *testing.T) {
	s := open(t)
	s.dropFile(textbookPuzzle)
	s.ws.Choose(func(o *solver.Options) { o.Algorithm, o.Heuristic = solver.Greedy, solver.Misplaced })
	s.settle()
	s.reads("170 moves")
	outcome := s.ws.Outcome()
	_, picture := solution.PathChart(outcome.Result, outcome.H, outcome.Distances)
	if top := picture(theme.Palette()).Y.Max; outcome.Distances[0] != 26 || outcome.Distances[170] != 0 || top > 40 {
		t.Errorf("the axis goes to %g for %v", top, outcome.Distances)
	}
}

func TestHiddenAnswersShowInNoTab(t *testing.T) {
	s := openSearch(t)
	s.press(fyne.KeyRight, fyne.KeyRight)
	s.tap("Hide answers")
	s.reads("Expansion 2")
	for _, place := range []string{"Solution", "Compare", "Heuristic", "Solution", "Try it myself", "Search"} {
		s.press(fyne.KeyEscape) // which leaves the game
		s.tap(place)
		s.lacks("312")
		s.lacks("19")
		if strings.Contains(s.frame.Title(), " of ") || len(shown[*widgets.Scrubber](s)) > 0 {
			t.Errorf("%s: the scrubber or the title %q tells the length", place, s.frame.Title())
		}
		for _, item := range s.exportMenu() {
			for _, answer := range []string{"solution", "moves", "CSV"} {
				if strings.Contains(item.Label, answer) && !item.Disabled {
					t.Errorf("%s offers %q", place, item.Label)
				}
			}
		}
	}
	s.tap("Solution", "Show answers")
	s.reads("19 moves")
}

func TestAWeightedRunIsNamedSo(t *testing.T) {
	s := open(t)
	s.ws.Choose(func(o *solver.Options) { o.Weight = 1.5 })
	s.settle()
	s.reads("Weighted A* (w = 1.5) with Manhattan")
	s.tap("Compare", "Add the chosen method")
	s.reads("Weighted A* (Manhattan, w = 1.5)", "BFS")
	if !strings.Contains(s.frame.Title(), "Weighted A*") {
		t.Error(s.frame.Title())
	}
}

func TestOneNotationGovernsTheLineAndCopy(t *testing.T) {
	tracetest.Sandbox(t)
	t.Run("choose", func(t *testing.T) {
		s := reopen(t, solver.DefaultMaxMemory)
		s.dropFile("1 2 3/4 0 6/7 5 8")
		s.tap("Details")
		s.reads("Tile 5 slides up", "dr")
		s.tap("Moves as you see them", "The blank’s moves")
		s.reads("↓  Blank down", "dr")
		s.tap("The blank’s moves", "The tiles’ moves", "Copy")
		s.reads("↑  Tile 5 up", "ul")
		s.expect(s.clipboard.Content(), "ul")
		s.tap("The tiles’ moves", "Tile numbers")
		s.export("Copy the moves")
		s.reads("5 8")
		s.expect(s.clipboard.Content(), "5 8")
	})
	s := reopen(t, solver.DefaultMaxMemory)
	s.tap("Details")
	s.reads("Tile numbers", "5 8")
}

func TestPointingAtATileShowsItsWayHome(t *testing.T) {
	s := open(t)
	s.dropFile(textbookPuzzle)
	s.tap("Heuristic")
	s.reads("Tile 7 must go 1 across and 2 down, so it adds 3. Point at any tile.")
	board := shown[*views.PointedFigure](s)[0]
	for _, text := range board.Figure().Texts {
		if text.Text == "1" && text.Align == figure.Centred {
			board.Tapped(&fyne.PointEvent{Position: fyne.NewPos(float32(text.At.X), float32(text.At.Y))})
		}
	}
	s.reads("Tile 1 must go 1 across and 2 up, so it adds 3. Point at any tile.")
}

func TestTheUserChoosesWhoseMovesTheLettersAre(t *testing.T) {
	s := open(t)
	s.dropFile(textbookPuzzle)
	s.tap("File", "Check my work…", "My moves")
	s.answer("rdluurdlldrrullurrdlldrur")
	s.readsLike(".* one move short .* read as where the tile goes.*")
	s.tap("Where the blank goes")
	s.readsLike(".* Move 1 is the first that leaves every shortest path.")
	s.tap("Where the tile goes", "Replay these moves")
	s.reads("Your 25 moves", "one move short")
}
