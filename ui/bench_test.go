package ui

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"slidewise/solver"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/views"
)

// BenchmarkSearchTab times all that the app does for a step or a seek at 1280×720: the frame,
// every pane's refresh, and painting the tree. OpenGL's own drawing is not in it.
func BenchmarkSearchTab(b *testing.B) {
	for _, puzzle := range [][2]string{{"hardest", tracetest.Hardest[0]}, {"cap", tracetest.PastTheCap[0]}} {
		for _, algorithm := range []solver.Algorithm{solver.AStar, solver.BidirectionalBFS, solver.BFS} {
			s := open(b)
			s.enter(puzzle[1])
			s.ws.Open(search.TreePage)
			s.choose(algorithm)
			if capped := s.shown.Search.Frame().Capped(); capped != (puzzle[0] == "cap") {
				b.Fatalf("%s by %s: capped is %t", puzzle[0], algorithm, capped)
			}
			rng, length := rand.New(rand.NewPCG(1, 2)), s.ws.Player.Length()
			tree := shown[*views.TreeView](s)[0]
			for _, motion := range []struct {
				name string
				to   func(i int) int
			}{
				{"step", func(i int) int { return length - 1 - i%1000 }}, // the last steps have the most nodes
				{"seek", func(int) int { return rng.IntN(length) }},
			} {
				b.Run(puzzle[0]+"/"+string(algorithm)+"/"+motion.name, func(b *testing.B) {
					for i := 0; b.Loop(); i++ {
						s.ws.Player.Seek(motion.to(i))
						paint(tree)
					}
				})
			}
		}
	}
}

func paint(view fyne.Widget) {
	test.WidgetRenderer(view).Objects()[0].(*canvas.Raster).Generator(int(view.Size().Width), int(view.Size().Height))
}
