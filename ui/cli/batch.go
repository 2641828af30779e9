package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/words"
)

// mostAhead is how far past an unanswered board SolveAll may have searched.
const mostAhead = 4096

// batch is one run of the solve command.
type batch struct {
	cmd     *cobra.Command
	options solver.Options
	cost    model.Cost
	asJSON  bool
	total   int
	out     *printer
	began   time.Time
	best    atomic.Pointer[solver.Result] // nil unless an answer is being shortened

	seen        int
	interrupted []outcome // printed only to keep a later answer on its line
	firstCut    int       // the first board that Ctrl+C stopped, from 1, or 0
	stopped     bool      // a limit stopped a search
	unproven    int
	nearness    string // of the last answer that is unproven
}

type outcome struct {
	puzzle model.Puzzle
	result solver.Result
}

func solveAll(cmd *cobra.Command, puzzles *puzzleList, options solver.Options, asJSON bool,
	shortenFor time.Duration) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl+C ends the program at once

	b := newBatch(cmd, options, puzzles, asJSON)
	return b.end(puzzles.solve(ctx, b.options, func(puzzle model.Puzzle, result solver.Result) error {
		result, err := b.shorten(ctx, puzzle, result, shortenFor)
		if err != nil {
			return err
		}
		return b.add(ctx, puzzle, result)
	}))
}

func newBatch(cmd *cobra.Command, options solver.Options, puzzles *puzzleList, asJSON bool) *batch {
	total := puzzles.count
	if total == 1 {
		options.Progress = new(solver.Progress)
	}
	b := &batch{
		cmd: cmd, options: options, cost: puzzles.documents[0].Cost, asJSON: asJSON, total: total, began: time.Now(),
		out: newPrinter(cmd, newProgress(cmd, "Solving"), total),
	}
	b.out.follow(b.status)
	return b
}

// status says what the command is waiting for, or nothing if the bar says it. It runs on another goroutine.
func (b *batch) status() string {
	done, building := tables.AutoProgress()
	switch best, search := b.best.Load(), b.options.Progress; {
	case best != nil:
		return words.BestSoFar(*best)
	case building:
		return words.BuildingTables(done)
	case search != nil:
		return words.SearchProgress(b.cost, search.LowerBound(), search.Counts().Expanded, time.Since(b.began))
	}
	return ""
}

// shorten improves an answer for some time, unless it is proven shortest. Ctrl+C leaves the best so far.
func (b *batch) shorten(ctx context.Context, puzzle model.Puzzle, result solver.Result,
	duration time.Duration) (solver.Result, error) {
	if duration == 0 || result.Status != solver.Solved || result.Optimal {
		return result, nil
	}
	limits := solver.Options{Timeout: duration, MaxMemory: b.options.MaxMemory}
	if b.total > 1 {
		limits.MaxMemory /= 2 // later boards are being solved meanwhile
	}
	first := result // a copy, or the result of every board would go to the heap
	b.best.Store(&first)
	defer b.best.Store(nil)
	best, err := solver.Shorten(ctx, puzzle, result, limits, func(better solver.Result) { b.best.Store(&better) })
	if ctx.Err() != nil {
		b.firstCut = cmp.Or(b.firstCut, b.seen+1)
	}
	return best, err
}

// add takes the next board's result. An error ends the batch, and goes to end.
func (b *batch) add(ctx context.Context, puzzle model.Puzzle, result solver.Result) error {
	b.seen++
	if b.firstCut > 0 && b.seen >= b.firstCut+mostAhead {
		return errInterrupted
	}
	if result.Cause == solver.Cancelled {
		b.firstCut = cmp.Or(b.firstCut, b.seen)
		b.interrupted = append(b.interrupted, outcome{puzzle, result})
		return nil
	}
	for _, earlier := range b.interrupted {
		if err := b.print(ctx, earlier.puzzle, earlier.result); err != nil {
			return err
		}
	}
	b.interrupted = nil
	if err := b.print(ctx, puzzle, result); err != nil || result.Status != solver.Stopped {
		return err
	}
	b.stopped = true
	err := b.out.flush()
	b.cmd.PrintErrf("board %d: %s\n", b.seen, reason(puzzle, result, b.options))
	return err
}

func (b *batch) print(ctx context.Context, puzzle model.Puzzle, result solver.Result) error {
	least := study.Unknown
	if result.Status == solver.Solved && !result.Optimal {
		b.unproven++
		if b.options.Algorithm != solver.Auto && (b.asJSON || b.total == 1) {
			least = study.Distance(ctx, puzzle)
		}
		b.nearness = words.HowNearBest(puzzle.Cost, result, least)
	}
	return b.out.print(func(w io.Writer) error {
		if b.asJSON {
			return json.NewEncoder(w).Encode(newAnswer(puzzle, result, b.options, least))
		}
		return writeJudgeLine(w, result)
	})
}

// end writes the answers that wait, even after an error, and returns the command's error.
func (b *batch) end(err error) error {
	err = cmp.Or(b.out.close(), err)
	switch {
	case b.asJSON || b.unproven == 0:
	case b.total == 1:
		b.cmd.PrintErrln(b.nearness)
	default:
		b.cmd.PrintErrf("not proven %s: %s\n", words.Best(b.cost), words.Count(b.unproven, "answer"))
	}
	switch {
	case b.firstCut > 0:
		b.cmd.PrintErrf("interrupted at board %d of %d\n", b.firstCut, b.total)
		return cmp.Or(err, errInterrupted)
	case b.stopped:
		return cmp.Or(err, errStopped)
	}
	return err
}
