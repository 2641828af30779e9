package runner

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const budget = 1000

// bench is a runner whose jobs hold all the memory that they are given until they are let go.
type bench struct {
	*Runner
	t      *testing.T
	posted chan func()
	held   atomic.Int64
}

func onBench(t *testing.T, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		b := &bench{t: t, posted: make(chan func(), 100)}
		b.Runner = New(budget, func(f func()) { b.posted <- f }, func() {})
		defer b.Close()
		test(b)
	})
}

// settle lets everything happen that can happen without the test's help.
func (b *bench) settle() {
	for {
		time.Sleep(2 * lenderCheck)
		synctest.Wait()
		if len(b.posted) == 0 {
			return
		}
		(<-b.posted)()
	}
}

func (b *bench) hold(bytes int64) {
	if held := b.held.Add(bytes); held > budget {
		b.t.Errorf("the jobs hold %d of %d", held, budget)
	}
}

// study answers with the memory that it had, and adds that to grants.
func (b *bench) study(finish chan struct{}, grants *[]int64) Job[int64] {
	return Job[int64]{Claim: Share, Work: func(ctx context.Context, run Run[int64]) (int64, error) {
		if ctx.Err() == nil {
			*grants = append(*grants, run.Memory)
		}
		b.hold(run.Memory)
		defer b.hold(-run.Memory)
		select {
		case <-finish:
		case <-ctx.Done():
		}
		return run.Memory, ctx.Err()
	}}
}

// search grows by each amount that it is sent, until the channel is closed.
func (b *bench) search(grow chan int64) Job[int64] {
	var holding atomic.Int64
	return Job[int64]{Claim: All, Holding: holding.Load, Work: func(_ context.Context, run Run[int64]) (int64, error) {
		for bytes := range grow {
			b.hold(bytes)
			holding.Add(bytes)
		}
		b.hold(-holding.Load())
		return run.Memory, nil
	}}
}

func TestASearchTakesTheBudgetFromAStudyWhichThenBeginsAgain(t *testing.T) {
	onBench(t, func(b *bench) {
		var study, search Task[int64]
		var grants []int64
		finish, grow := make(chan struct{}), make(chan int64)
		study.Start(b.Runner, b.study(finish, &grants))
		b.settle()
		search.Start(b.Runner, b.search(grow))
		b.settle()
		grow <- budget / 2 // the loan is called in here
		b.settle()
		if !study.Waiting() {
			t.Error("the study goes on beside a large search")
		}
		grow <- budget / 2
		close(grow)
		b.settle()
		close(finish)
		b.settle()
		if want := []int64{budget, budget / 4, budget}; !slices.Equal(grants, want) || search.Value != budget || !study.Done || !b.Idle() {
			t.Errorf("the study had %v, want %v; the search had %d", grants, want, search.Value)
		}
	})
}

func TestAnAnswerShortOfMemoryIsShownAndThenFoundAgainWithTheWholeBudget(t *testing.T) {
	for _, needsMore := range []bool{false, true} {
		onBench(t, func(b *bench) {
			var search Task[int64]
			var study Query[string, int64]
			finish, grow := make(chan struct{}), make(chan int64)
			close(finish)
			search.Start(b.Runner, b.search(grow))
			job := b.study(finish, new([]int64))
			job.NeedsMoreMemory = func(int64) bool { return needsMore }
			study.Ask(b.Runner, "question", job)
			b.settle()
			if study.Value != budget/4 || study.Done == needsMore {
				t.Errorf("beside the search: %+v", study)
			}
			close(grow)
			b.settle()
			want := int64(budget / 4)
			if needsMore {
				want = budget
			}
			if study.Value != want || !study.Done {
				t.Errorf("after the search: %+v, want %d", study, want)
			}
		})
	}
}

func TestStudiesTakeTurnsAndAWaitingOneCanBeStopped(t *testing.T) {
	onBench(t, func(b *bench) {
		var tasks [3]Task[int64]
		var grants [3][]int64
		finish := make(chan struct{})
		for i := range tasks {
			tasks[i].Start(b.Runner, b.study(finish, &grants[i]))
		}
		tasks[1].Stop()
		b.settle()
		if tasks[1].InProgress() || !tasks[2].Waiting() {
			t.Errorf("%+v", tasks)
		}
		close(finish)
		b.settle()
		if tasks[1].Done || grants[1] != nil || tasks[2].Value != budget {
			t.Errorf("%+v had %v", tasks, grants)
		}
	})
}

func TestStopKeepsTheLastReportAndClearDropsALateAnswer(t *testing.T) {
	onBench(t, func(b *bench) {
		var task Task[string]
		var told []error
		job := Job[string]{Done: func(_ string, err error) { told = append(told, err) }}
		job.Work = func(ctx context.Context, run Run[string]) (string, error) {
			run.Report("half")
			<-ctx.Done()
			run.Report("cancelled")
			return "", ctx.Err()
		}
		task.Start(b.Runner, job)
		b.settle()
		task.Stop()
		b.settle()
		if task.Value != "half" || task.Done || task.Err != nil || task.InProgress() {
			t.Errorf("stopped: %+v", task)
		}

		failure := errors.New("the disk is full")
		job.Work = func(context.Context, Run[string]) (string, error) { return "", failure }
		task.Start(b.Runner, job)
		synctest.Wait()
		task.Clear()
		b.settle()
		task.Start(b.Runner, job)
		b.settle()
		if !slices.Equal(told, []error{failure}) {
			t.Errorf("told of %v", told)
		}
	})
}

func TestReportsDoNotPileUpBeforeABusyWindow(t *testing.T) {
	onBench(t, func(b *bench) {
		var task Task[int]
		task.Start(b.Runner, Job[int]{Work: func(ctx context.Context, run Run[int]) (int, error) {
			for i := range 50 {
				run.Report(i + 1)
			}
			<-ctx.Done()
			return 0, ctx.Err()
		}})
		synctest.Wait()
		waiting := len(b.posted)
		b.settle()
		if waiting != 1 || task.Value != 50 {
			t.Errorf("%d reports waited, and the value is %d", waiting, task.Value)
		}
	})
}
