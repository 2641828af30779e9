package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func TestAStoppedSearchOffersAutomatic(t *testing.T) {
	s := open(t)
	s.enter("1 3 12 4/2 9 10 7/x 14 8 15/5 6 13 11")
	panes.ChooseAlgorithm(s.ws, solver.BFS)
	s.tap("Stop", "Use Automatic")
	s.reads("the fewest possible")
	s.tap("Details")
	s.readsLike(`IDA\* with Pattern database · .*`)

	s.tap("Heuristic", solver.PDB.Name())
	s.readsLike(`The fewest moves of each group’s own tiles: A needs \d+, B needs \d+, C needs \d+\.`)
	s.tap(solver.PDBLarge.Name())
	s.reads("Large tables for 4×4", "Build them")
}

func TestTheArrowsStillSlideAfterAHint(t *testing.T) {
	s := open(t)
	s.tap("Try it myself", "Hint")
	s.reads("Hint: tile 8 slides up. Fewest left: 19.")
	s.press(fyne.KeyUp)
	s.reads("Tile 8 slides up. 1 move made. Fewest left: 18.")
}

func TestASearchThatCannotBeReplayedOffersNoPlayback(t *testing.T) {
	s := open(t)
	s.enter("24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 x")
	s.choose(solver.Auto)
	for tab, disabled := range map[workspace.PageName]bool{search.TreePage: true, workspace.HomePage: false} {
		s.ws.Open(tab)
		s.settle()
		for name, b := range map[string]*widgets.Button{"Play": s.playback.play, "Next": s.playback.next, "Jump": s.playback.jump} {
			if b.Face().Disabled != disabled {
				t.Errorf("tab %v: %s disabled is %v", tab, name, !disabled)
			}
		}
	}
}
