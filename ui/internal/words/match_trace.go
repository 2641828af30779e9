package words

import (
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/course/match"
)

func traceSummary(r match.Report) []string {
	switch {
	case r.Fault != nil && len(r.Causes) > 1:
		return []string{traceFault(*r.Fault, r.Usual.Options), "Each search below gives exactly your order."}
	case r.Fault != nil && len(r.Causes) == 1:
		return []string{traceFault(*r.Fault, r.Usual.Options), "The mistake below gives exactly your order."}
	case r.Fault != nil:
		return []string{traceFault(*r.Fault, r.Usual.Options)}
	case len(r.Causes) == 0:
		parting := fmt.Sprintf("None of the rules that Slidewise knows gives this order: the best of them follows it for %s.", Count(r.Usual.Agrees, "step"))
		traits := r.Usual.Options.Algorithm.Traits()
		if traits.Sides == 1 && (traits.Frontier == solver.PriorityFrontier || traits.Frontier == solver.QueueFrontier) {
			return []string{"Every step is one that a correct search may take, so your program just has its own way with ties.", parting}
		}
		return []string{parting}
	}
	sentences := []string{fmt.Sprintf("The rules below give exactly your %s.", Count(len(r.Trace), "step"))}
	switch ties := r.Fits[solver.TiesRule]; {
	case len(ties) == 1:
		sentences = append(sentences, fmt.Sprintf("Only one tie-break fits: %s.", RuleValue(ties[0])))
	case len(ties) > 1:
		names := make([]string, len(ties))
		for i, value := range ties {
			names[i] = RuleValue(value)
		}
		sentences = append(sentences, fmt.Sprintf("These tie-breaks all fit so far: %s.", strings.Join(names, "; ")))
	}
	switch {
	case !r.Causes[0].Likely:
		sentences = append(sentences, "So few steps could fit by chance, and a longer trace would tell more.")
	case len(r.Fits[solver.TiesRule]) > 1:
		sentences = append(sentences, "A longer trace may tell them apart.")
	case len(r.Fits[solver.DuplicatesRule]) > 1:
		sentences = append(sentences, "It would take a longer trace to show the rule for duplicates.")
	}
	return sentences
}

// traceFault says why no correct search would take a step.
func traceFault(f match.Fault, options solver.Options) string {
	opening := fmt.Sprintf("No correct search takes step %s.", Number(f.Step))
	switch f.Kind {
	case match.NotGenerated:
		return fmt.Sprintf("%s You took %s, which is not a child of any board expanded before it.", opening, f.Took.Board)
	case match.Repeated:
		return fmt.Sprintf("%s You took %s again, while better boards waited.", opening, f.Took.Board)
	case match.PastGoal:
		return opening + " The step before it took the goal, and that ends the search."
	}
	return fmt.Sprintf("%s You took %s with %s, while %s waited with %s.", opening, f.Took.Board, tracedPriority(f.Took, options), f.Waited.Board, tracedPriority(f.Waited, options))
}

func tracedPriority(node match.Node, options solver.Options) string {
	switch options.Algorithm.Traits().Priority {
	case solver.PriorityG:
		return fmt.Sprintf("g = %d", node.G)
	case solver.PriorityH:
		return fmt.Sprintf("h = %g", node.H)
	}
	return fmt.Sprintf("f = %g (g = %d, h = %g)", node.Priority, node.G, node.H)
}
