package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// depthLimitNarrator tells a single round of deepening, whose limit the user sets.
type depthLimitNarrator struct{ deepeningNarrator }

func (depthLimitNarrator) pseudocode(r *trace.Record) []CodeLine {
	return append([]CodeLine{
		{0, fmt.Sprintf("set the limit to %d", r.Options.Depth()), trace.StartLine},
		{0, "visit the start", trace.RoundLine},
	}, visitCode(r)...)
}

func (depthLimitNarrator) byHand(r *trace.Record) (take, stop string) {
	take = fmt.Sprintf("Go depth first, and do not expand a node at the depth limit of %d.", r.Options.Depth())
	return take, stopOnVisiting
}

func (depthLimitNarrator) labels(solver.Traits) labels { return labels{unexpanded: "cut off"} }

func (depthLimitNarrator) legend(*trace.Frame) string {
	return "Numbered: expanded, in order. ✗: at the limit, so tested but not expanded."
}

func (depthLimitNarrator) pathTitle(f *trace.Frame) string {
	return fmt.Sprintf("Path: depth limit %d", f.Options.Depth())
}

func (depthLimitNarrator) opening(f *trace.Frame) string {
	return fmt.Sprintf("The search will go at most %s deep. A board at that depth is tested, but not expanded.",
		Count(f.Options.Depth(), "move"))
}

func (depthLimitNarrator) step(f *trace.Frame) string { return visitStep(f, "Nothing is left to try.") }

func (depthLimitNarrator) whyTaken(f *trace.Frame) string { return underTheLimit(f) }
