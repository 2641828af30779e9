package ui

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/views"
)

// BenchmarkSearchTab times all that the app does for a step or a seek at 1280×720: the frame,
// every pane's refresh, and painting the tree. OpenGL's own drawing is not in it.
func BenchmarkSearchTab(b *testing.B) {
	for _, puzzle := range [][2]string{{"hardest", tracetest.Hardest[0]}, {"cap", tracetest.PastTheCap[0]}} {
		for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BidirectionalBFS, solver.BFS} {
			b.Run(puzzle[0]+"/"+string(algorithm), func(b *testing.B) {
				tracetest.Sandbox(b)
				s := reopen(b, 256<<20) // which holds a full record, and ends the search sooner
				s.ws.Open(search.TreePage)
				s.choose(algorithm)
				s.ws.Editor.SetPuzzle(tracetest.Puzzle(b, [2]string{puzzle[1], "last"}))
				s.ws.Use(study.Method{Algorithm: algorithm, Heuristic: solver.Manhattan})
				s.settle()
				if capped := s.shown.Search.Frame().Capped(); capped != (puzzle[0] == "cap") {
					b.Fatalf("capped is %t", capped)
				}
				benchmarkSteps(b, s)
			})
		}
	}
}

func benchmarkSteps(b *testing.B, s session) {
	rng, length := rand.New(rand.NewPCG(1, 2)), s.ws.Player.Length()
	tree := shown[*views.TreeView](s)[0]
	for _, motion := range []string{"step", "seek", "hidden"} {
		s.ws.SetHidesAnswers(motion == "hidden")
		b.Run(motion, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				to := length - 1 - i%1000 // the last steps have the most nodes
				if motion == "seek" {
					to = rng.IntN(length)
				}
				s.ws.Player.Seek(to)
				paint(tree)
			}
		})
	}
}

func paint(view fyne.Widget) {
	test.WidgetRenderer(view).Objects()[0].(*canvas.Raster).Generator(int(view.Size().Width), int(view.Size().Height))
}
