package study

import (
	"testing"
	"testing/synctest"
	"time"

	"slidewise/model"
	"slidewise/solver"
)

func TestMatchSharesOneTimeoutAmongItsSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		goal := model.BlankLast.Board(model.Size{Rows: 2, Cols: 3})
		start, _ := goal.Move(model.Up)
		// On the test's own clock each search takes a second, which is within the limit.
		options := solver.Options{Algorithm: solver.AStar, Timeout: 1500 * time.Millisecond, Observer: func(e solver.Event) {
			if e.Kind == solver.Planted {
				time.Sleep(time.Second)
			}
		}}
		m, err := Match(t.Context(), model.Puzzle{Start: start, Goal: goal}, options, 1)
		if err != nil || !m.Exact || m.CutShort == 0 || m.Stopped != solver.TimeLimit {
			t.Errorf("exact %t, %d of %d stopped by %q, %v", m.Exact, m.CutShort, m.Tried, m.Stopped, err)
		}
	})
}
