package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func TestAStoppedSearchOffersFastest(t *testing.T) {
	s := open(t)
	s.enter("1 3 12 4/2 9 10 7/x 14 8 15/5 6 13 11")
	s.ws.SetAlgorithm(solver.BFS)
	s.ws.Stop()
	s.settle()
	s.tap(s.tabs.solution.content, "Use Fastest")
	s.expect(s.tabs.solution.remark, "shortest possible")
	s.expect(s.tabs.solution.method, "IDA* with Pattern database")

	s.ws.SetTab(workspace.HeuristicTab)
	s.ws.SetHeuristic(solver.PDB)
	s.settle()
	s.expect(s.tabs.heuristic.key, "C needs")
	chooseHeuristic(s.ws, s.sheets, solver.PDBLarge)
	s.reads(s.sheets.open.content, "196 MB")
}

func TestTheArrowsStillSlideAfterAHint(t *testing.T) {
	s := open(t)
	s.tap(s.board.content, "Slide")
	s.tap(s.board.content, "Hint")
	s.expect(s.playback.sentence, "Hint: slide tile 8 up. Fewest left: 19.")
	s.press(fyne.KeyUp)
	s.expect(s.playback.sentence, "1 move made. Fewest left: 18.")
}

func TestASearchThatCannotBeReplayedOffersNoPlayback(t *testing.T) {
	s := open(t)
	s.ws.SetAlgorithm(solver.Auto)
	s.enter("24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 x")
	s.ws.Solve()
	s.settle()
	for tab, disabled := range map[workspace.Tab]bool{workspace.SearchTab: true, workspace.SolutionTab: false} {
		s.ws.SetTab(tab)
		s.settle()
		for name, b := range map[string]*widgets.Button{"Play": s.playback.play, "Next": s.playback.next, "Last": s.playback.last, "Jump": s.playback.jump} {
			if b.Face().Disabled != disabled {
				t.Errorf("tab %v: %s disabled is %v", tab, name, !disabled)
			}
		}
	}
}
