package solver_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"slidewise/solver"
	"slidewise/solver/internal/sandbox"
	"slidewise/solver/tables"
)

// stopWhen solves an 80-move board by Automatic, and stops it once a condition holds.
func stopWhen(t *testing.T, memory int64, holds func(*solver.Progress) bool) solver.Result {
	ctx, stop := context.WithCancel(t.Context())
	progress := new(solver.Progress)
	go func() {
		defer stop()
		for ctx.Err() == nil && !holds(progress) {
			time.Sleep(time.Millisecond)
		}
	}()
	result, err := solver.Solve(ctx, puzzle(t, eightyMoves, "first"), solver.Options{MaxMemory: memory, Progress: progress})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestAutomaticBuildsTheLargeTablesOnlyIfTheyFit(t *testing.T) {
	sandbox.Enter(t)
	building := func(*solver.Progress) bool {
		_, building := tables.AutoProgress()
		return building
	}
	roomy := stopWhen(t, 0, building)
	if roomy.Cause != solver.Cancelled || roomy.Heuristic != solver.PDB || float64(roomy.LowerBound) != roomy.Rounds[len(roomy.Rounds)-1].Bound || building(nil) {
		t.Errorf("stopped while building: %+v", roomy)
	}
	tight := stopWhen(t, 512<<20, func(p *solver.Progress) bool { return building(p) || p.Counts().Expanded > roomy.Expanded+1_000_000 })
	if finished := len(roomy.Rounds) - 1; tight.Expanded <= roomy.Expanded+1_000_000 || !slices.Equal(tight.Rounds[:finished], roomy.Rounds[:finished]) {
		t.Errorf("with little memory the rounds are %v, and with more %v", tight.Rounds, roomy.Rounds)
	}
}
