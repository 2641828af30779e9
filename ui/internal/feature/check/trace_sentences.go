package check

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// traceReasons says how far a trace was checked, and what was found.
func traceReasons(r Report, method string) []string {
	steps := words.Count(len(r.Trace), "step")
	fits := slices.ContainsFunc(r.Causes, Cause.IsCorrect) || r.Usual.IsCorrect() && r.Usual.Agrees == len(r.Trace)
	var sentences []string
	switch {
	case r.Fault != nil:
		sentences = []string{traceFault(*r.Fault, r.Usual.Options, method)}
	case (fits || r.Refereed) && r.Finished:
		sentences = []string{fmt.Sprintf("The whole trace was checked, and a correct %s may take its %s in this order.",
			method, steps)}
	case fits || r.Refereed:
		sentences = []string{fmt.Sprintf("A correct %s may take the %s that you gave, but the search is not over there. "+
			"Many mistakes show only later, so give the whole trace.", method, steps)}
	case r.Mixed:
		return []string{"This trace seems to hold more than the expanded boards, " +
			"such as children, the frontier or the path. " +
			"Give only the boards that were expanded, or write “Expanded:” before each of them."}
	case len(r.Causes) == 0:
		sentences = []string{fmt.Sprintf("No %s that Slidewise knows gives this order, "+
			"though yours may have rules of its own. The nearest follows it for %s of its %s.",
			method, words.Number(r.Usual.Agrees), steps)}
	}
	switch ties := r.Fits[solver.TiesRule]; {
	case r.Fault != nil:
	case r.Refereed && len(r.Fits) == 0:
		sentences = append(sentences, fmt.Sprintf("It breaks ties in its own way from step %s.",
			words.Number(r.Usual.Agrees+1)))
	case len(ties) == 1:
		sentences = append(sentences, fmt.Sprintf("Only one tie-break fits: %s.", words.RuleValue(ties[0])))
	case len(ties) > 1 && len(ties) < len(solver.TiesRule.Values()):
		names := make([]string, len(ties))
		for i, value := range ties {
			names[i] = words.RuleValue(value)
		}
		sentences = append(sentences, fmt.Sprintf("These tie-breaks fit: %s.", strings.Join(names, "; ")))
	}
	if r.LeftOut > 0 {
		sentences = append(sentences,
			fmt.Sprintf("The check left out %s that the text does not give as expanded.", words.Count(r.LeftOut, "board")))
	}
	return sentences
}

// traceFault says why no correct search would take a step.
func traceFault(f Fault, options solver.Options, method string) string {
	opening := fmt.Sprintf("No correct %s takes step %s.", method, words.Number(f.Step))
	switch f.Kind {
	case NotGenerated:
		return fmt.Sprintf("%s You took %s, which is not a child of any board expanded before it.", opening, f.Took.Board)
	case Repeated:
		return fmt.Sprintf("%s You took %s again, while better boards waited.", opening, f.Took.Board)
	case PastGoal:
		return opening + " The step before it took the goal, and that ends the search."
	}
	return fmt.Sprintf("%s You took %s with %s, while %s waited with %s.", opening, f.Took.Board,
		tracedPriority(f.Took, options), f.Waited.Board, tracedPriority(f.Waited, options))
}

func tracedPriority(node Node, options solver.Options) string {
	switch options.Algorithm.Traits().Priority {
	case solver.PriorityDepth:
		return fmt.Sprintf("depth %d", node.G)
	case solver.PriorityG:
		return fmt.Sprintf("g = %d", node.G)
	case solver.PriorityH:
		return fmt.Sprintf("h = %g", node.H)
	}
	return fmt.Sprintf("f = %g (g = %d, h = %g)", node.Priority, node.G, node.H)
}
