package words

import (
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// CodeLine is a line of pseudocode.
type CodeLine struct {
	Indent int
	Text   string
	Does   trace.Line
}

// dropTests ask whether a child is dropped. A rule that is not here drops none.
var dropTests = map[solver.Duplicates]string{
	solver.GraphSearch: "if it is known, drop it",
	solver.FirstSeen:   "if it is known, drop it",
	solver.Closed:      "if it is closed, drop it",
	solver.ClosedAgain: "if it is closed, drop it",
	solver.OnPath:      "if it is on its own path, drop it",
}

func duplicatesOf(r *trace.Record) solver.Duplicates {
	if r.PathOnly() && !r.Options.Algorithm.Follows(solver.DuplicatesRule) { // it has no table in which to know a board
		return solver.TreeSearch
	}
	return solver.Duplicates(r.Options.Value(solver.DuplicatesRule))
}

// eachChild heads the loop over the children. It mentions the undoing move where no other line would drop it.
func eachChild(r *trace.Record) CodeLine {
	if duplicatesOf(r) == solver.TreeSearch {
		return CodeLine{1, "for each child but the way back", trace.NoLine}
	}
	return CodeLine{1, "for each child", trace.NoLine}
}

var keepCheaperCode = []CodeLine{
	{2, "if it is new, put it in the frontier", trace.KeepLine},
	{2, "else if its g is lower, swap it in", trace.ReplaceLine},
	{2, "else drop it", trace.DropLine},
}
