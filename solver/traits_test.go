package solver_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"slidewise/model"
	"slidewise/solver"
)

// eachSearch visits every algorithm but Auto, and one that takes a weight again with a weight.
func eachSearch(visit func(solver.Options, solver.Traits)) {
	for _, algorithm := range solver.Algorithms() {
		if algorithm != solver.Auto {
			visit(solver.Options{Algorithm: algorithm}, algorithm.Traits())
		}
		if algorithm.Weighted() {
			visit(solver.Options{Algorithm: algorithm, Weight: 1.1}, algorithm.Traits())
		}
	}
}

func TestEventsAndResultsAgreeWithTheTraits(t *testing.T) {
	p := puzzle(t, sample, "last")
	eachSearch(func(options solver.Options, traits solver.Traits) {
		sides, replaced := map[solver.Side]bool{}, false
		options.Observer = func(e solver.Event) {
			sides[e.Side], replaced = true, replaced || e.Kind == solver.Replaced
			want := map[solver.Priority]float64{
				solver.PriorityDepth: float64(e.Depth), solver.PriorityG: float64(e.G),
				solver.PriorityH: e.H,
				solver.PriorityF: float64(e.G) + cmp.Or(options.Weight, 1)*e.H,
			}[traits.Priority]
			if traits.Family == solver.RecursiveFamily {
				want = max(want, e.Priority)
			}
			if traits.Priority != solver.PriorityByRule && math.Abs(e.Priority-want) > 1e-9 || e.Move > model.Right {
				t.Fatalf("%s: %#v, want a real move and the priority %g", options.Algorithm, e, want)
			}
		}
		result := solve(t, p, options)
		if len(sides) != traits.Sides || replaced && !traits.Replaces || (result.Rounds != nil) != traits.Rounds ||
			(result.Trees != nil) != (traits.Frontier == solver.QueueFrontier || traits.Sides == 2) || (result.Meeting > 0) != (traits.Sides == 2) {
			t.Errorf("%s: %+v, but it had %d sides, replaced %t, trees %v, rounds %v and a meeting at %d",
				options.Algorithm, traits, len(sides), replaced, result.Trees, result.Rounds, result.Meeting)
		}
	})
}

func TestFrontierOrderHearsOfEveryNodeOnceAndChangesNothing(t *testing.T) {
	p := puzzle(t, sample, "last")
	eachSearch(func(options solver.Options, traits solver.Traits) {
		if traits.Frontier != solver.PriorityFrontier && traits.Frontier != solver.StackFrontier {
			return
		}
		plain := solve(t, p, options)
		var made, heard []int32
		options.FrontierOrder = func(node int32) { heard = append(heard, node) }
		options.Observer = func(e solver.Event) {
			switch e.Kind {
			case solver.RootAdded, solver.Kept, solver.Replaced:
				made = append(made, e.Node)
			case solver.Expanded:
				if last := heard[len(heard)-1]; last != e.Node {
					t.Fatalf("%s: heard of %d, but %d is expanded", options.Algorithm, last, e.Node)
				}
			}
		}
		result := solve(t, p, options)
		slices.Sort(heard)
		if result.Counts != plain.Counts || !slices.Equal(heard, made) {
			t.Errorf("%s: heard of %d nodes of %d, with %+v for %+v", options.Algorithm, len(heard), len(made), result.Counts, plain.Counts)
		}
	})
}
