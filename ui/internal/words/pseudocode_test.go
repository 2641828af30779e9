package words_test

import (
	"slices"
	"testing"

	"slidewise/solver"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/trace/tracetest"
	"slidewise/ui/internal/words"
)

// everyRule adds to the usual methods the rules for duplicates that they leave out.
func everyRule() []solver.Options {
	methods := tracetest.Methods()
	for _, algorithm := range solver.Algorithms() {
		for _, value := range algorithm.Values(solver.DuplicatesRule) {
			methods = append(methods, solver.Options{Algorithm: algorithm, Rules: solver.Rules{Duplicates: solver.Duplicates(value)}})
		}
	}
	return methods
}

func TestTheLitLinesFollowTheSolversOwnEvents(t *testing.T) {
	const mostExpansions = 16
	lineOf := map[solver.EventKind]trace.Line{
		solver.Kept: trace.KeepLine, solver.Replaced: trace.ReplaceLine, solver.Dropped: trace.DropLine, solver.CutOff: trace.CutOffLine, solver.Met: trace.MeetLine,
	}
	for _, boards := range [][2]string{tracetest.Nilsson, tracetest.Hardest, {"1 2/3 0", "last"}, {"0 3/2 1", "last"}} {
		for _, options := range everyRule() {
			var children []solver.Event
			puzzle := tracetest.Puzzle(t, boards)
			options.MaxExpanded, options.Observer = mostExpansions, func(e solver.Event) {
				if lineOf[e.Kind] != trace.NoLine {
					children = append(children, e)
				}
			}
			result, err := solver.Solve(t.Context(), puzzle, options)
			if err != nil {
				t.Fatal(err)
			}
			record, err := trace.Replay(t.Context(), puzzle, options, result)
			if err != nil {
				t.Fatal(err)
			}
			code, made := words.Pseudocode(record), 0
			drops := slices.ContainsFunc(code, func(c words.CodeLine) bool { return c.Does == trace.DropLine })
			if drops != (record.KeepsClosedList() || options.Duplicates == solver.OnPath) {
				t.Errorf("%s %+v: the pseudocode is wrong about whether children are dropped", options.Algorithm, options.Rules)
			}
			for substep := range record.LastSubstep(record.Length()) + 1 {
				f := record.AtSubstep(substep)
				fail := func(what string) {
					t.Fatalf("%v, %s %+v, substep %d: %s", boards, options.Algorithm, options.Rules, substep, what)
				}
				if child := f.Substep().Child; child != nil {
					if *child != children[made] || f.Traits.Family != solver.ClimbingFamily && f.Substep().Line != lineOf[child.Kind] {
						fail("it is not the solver's next child")
					}
					if child.Node != trace.None && (f.State(child.Node) == trace.Unborn || record.AtSubstep(substep-1).State(child.Node) != trace.Unborn) {
						fail("the child does not appear with its line")
					}
					made++
				}
				for _, line := range f.Lines() {
					if line != trace.NoLine && !slices.ContainsFunc(code, func(c words.CodeLine) bool { return c.Does == line }) {
						fail("the pseudocode lacks its line")
					}
				}
				if f.Counts.Generated != int64(made) {
					fail("Generated is out of step")
				}
				if words.Substep(f) == "" || words.Substep(f.HideFuture()) != words.Substep(f) && !f.Closing() {
					fail("its sentence is missing, or looks ahead")
				}
				if boards == tracetest.Nilsson && substep < 20 {
					for _, node := range figure.Search(f, figure.Options{Selected: trace.None}, figure.Point{X: 800, Y: 400}).Nodes {
						if node.Kept && f.State(node.ID) == trace.Unborn {
							fail("the picture shows a node too soon")
						}
					}
				}
			}
			if made != len(children) {
				t.Errorf("%v, %s: the lines made %d children of %d", boards, options.Algorithm, made, len(children))
			}
		}
	}
}
