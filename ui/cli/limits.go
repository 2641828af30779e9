package cli

import (
	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// reason says why a result has no moves, and what to try.
func reason(puzzle model.Puzzle, result solver.Result, options solver.Options) string {
	switch {
	case result.Status == solver.Unsolvable:
		return "the board and the goal differ in parity, which no move changes"
	case result.Cause == solver.Cancelled:
		return "the search was interrupted"
	case result.Cause == solver.Stuck:
		return words.WhyStopped(result, options) + "; try another --heuristic, or --algo greedy"
	case result.Cause == solver.DepthLimit:
		return words.WhyStopped(result, options) + "; raise --depth-limit, or try --algo ids"
	}
	advice := "raise " + limitFlag(result.Cause)
	if result.Cause == solver.NodeLimit {
		advice = "give a --timeout to go on for longer"
	}
	switch {
	case options.RanAway(result):
		advice += ", or leave out --duplicates " + string(options.Duplicates)
	case options.Algorithm != solver.Auto:
		advice += ", or try --algo auto"
	case result.Heuristic == solver.PDB && solver.PDBLarge.Check(puzzle.Goal.Size()) == nil:
		advice += `, or run "slidewise-cli tables build"`
	}
	text := words.WhyStopped(result, options)
	if result.LowerBound > 1 {
		text += ", and no solution is under " + words.Amount(puzzle.Cost, result.LowerBound)
	}
	return text + "; " + advice
}

// limitFlag names the flag behind a limit. A timeout takes the place of solver.RunawayExpansions.
func limitFlag(cause solver.Cause) string {
	switch cause {
	case solver.TimeLimit, solver.NodeLimit:
		return "--timeout"
	case solver.DepthLimit:
		return "--depth-limit"
	}
	return "--max-memory"
}

// stoppedBy says which limit stopped a command that makes many searches, and returns errStopped.
func stoppedBy(cmd *cobra.Command, cause solver.Cause) error {
	cmd.PrintErrf("%s reached its %s limit; raise %s\n", cmd.Name(), cause, limitFlag(cause))
	return errStopped
}

// recordLimits says which limits cut a search or its record short, and returns errStopped if any did.
// A full record matters only if steps past its end are wanted.
func recordLimits(cmd *cobra.Command, record *trace.Record, options solver.Options, wantsMore bool) (err error) {
	if record.Result.Status == solver.Stopped {
		cmd.PrintErrln(reason(record.Puzzle, record.Result, options))
		err = errStopped
	}
	if record.OutOfMemory() && wantsMore {
		cmd.PrintErrf("the record of the search reached its memory limit of %s after %s; raise --max-memory\n",
			words.Bytes(options.MaxMemory), words.Count(record.Expansions(), "expansion"))
		err = errStopped
	}
	return err
}
