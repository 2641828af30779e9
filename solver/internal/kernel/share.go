package kernel

import (
	"sync"
	"sync/atomic"
	"time"

	"slidewise/model/yield"
	"slidewise/solver/internal/pdb"
)

const (
	splitDepth    = 14      // gives some thousands of subtrees
	minSharedWork = 100_000 // expansions in the earlier rounds
)

// subtree is a part of a round that one worker searches.
type subtree struct {
	board         uint64
	state         cycleState
	first, second int32
	groups        [2][4]pdb.GroupState
	path          [splitDepth + 1]blankState
	before        Counts // all work above the subtrees, up to this one
	work          Counts
	finished      bool
}

// sharedRound is what the workers of one round share. They take its subtrees in order.
type sharedRound struct {
	*patterns
	taken  atomic.Int64
	wanted atomic.Int64 // subtrees from this one on do not matter

	sync.Mutex
	done        Counts
	solution    *Search // the search of the earliest subtree that has been solved
	leading     int64   // how many subtrees are finished, with all before them
	leadingWork int64   // their expansions
}

// searchSubtrees searches the listed subtrees on every worker. The answer is that of the first subtree
// to have one, and later ones are not counted, so the result is what one worker alone would give.
func (p *patterns) searchSubtrees() bool {
	if p.subtrees == nil {
		return false
	}
	r := &sharedRound{patterns: p}
	r.wanted.Store(int64(len(p.subtrees)))
	var working sync.WaitGroup
	for range max(1, p.Workers) {
		own := *p
		working.Go(func() { r.work(&own) })
	}
	finished := make(chan struct{})
	go func() {
		working.Wait()
		close(finished)
	}()

	if stopped := r.watch(finished); stopped || r.solution == nil && !p.Paused {
		return stopped
	}
	wanted := p.subtrees[:r.wanted.Load()]
	p.Counts = wanted[len(wanted)-1].before
	for _, t := range wanted {
		p.add(t.work)
	}
	if !p.Paused {
		p.Solved, p.Moves = true, r.solution.Moves
	}
	return p.Solved
}

// watch keeps the counts up to date until the workers finish, and reports whether it had to stop them.
func (r *sharedRound) watch(finished <-chan struct{}) (stopped bool) {
	above, ticks := r.Counts, time.NewTicker(10*time.Millisecond)
	defer ticks.Stop()
	for over := false; !over; {
		select {
		case <-finished:
			over = true
		case <-ticks.C:
		}
		r.Lock()
		r.Counts = above
		r.add(r.done)
		if !over && !stopped && !r.MayExpand() {
			stopped = true
			r.wanted.Store(0)
		}
		r.Unlock()
	}
	return stopped
}

// work searches one subtree after another, on a worker's own copy of the patterns.
func (r *sharedRound) work(p *patterns) {
	for i := r.taken.Add(1) - 1; i < r.wanted.Load(); i = r.taken.Add(1) - 1 {
		t := &r.subtrees[i]
		p.Search = &Search{Steps: r.Steps, PollEvery: r.PollEvery, MayExpand: func() bool {
			yield.Now()
			return i < r.wanted.Load()
		}}
		p.splitAt, p.groups = -1, t.groups
		copy(p.path[:], t.path[:])
		p.visit(t.board, t.path[splitDepth], t.state, splitDepth, t.first, t.second)
		r.Lock()
		t.work, t.finished = p.Counts, true
		r.done.add(t.work)
		if p.Solved && i < r.wanted.Load() {
			r.solution = p.Search
			r.wanted.Store(i + 1)
		}
		r.pauseIfDue()
		r.Unlock()
	}
}

// pauseIfDue counts the subtrees in order, as one worker would finish them.
// A solution that lies past the pause is forgone.
func (r *sharedRound) pauseIfDue() {
	for r.PauseAfter > 0 && r.leading+1 < r.wanted.Load() && r.subtrees[r.leading].finished {
		t := &r.subtrees[r.leading]
		r.leading, r.leadingWork = r.leading+1, r.leadingWork+t.work.Expanded
		if t.before.Expanded+r.leadingWork >= r.PauseAfter {
			r.Paused = true
			r.wanted.Store(r.leading)
		}
	}
}
