package kernel

import (
	"sync"
	"sync/atomic"
	"time"

	"slidewise/solver/internal/pdb"
)

const (
	splitDepth    = 14      // gives some thousands of subtrees
	minSharedWork = 100_000 // expansions in the earlier rounds
)

// subtree is a part of a round that one worker searches.
type subtree struct {
	board         uint64
	first, second int32
	places        [2][4]pdb.Place
	path          [splitDepth + 1]stand
	before        Tally // all work above the subtrees, up to this one
	work          Tally
}

// crew searches a round's subtrees, taking them in order.
type crew struct {
	*patterns
	taken  atomic.Int64
	wanted atomic.Int64 // subtrees from this one on do not matter

	sync.Mutex
	done   Tally
	finder *Search // that solved the last subtree that is wanted
}

// shareOut searches the listed subtrees on every worker. The answer is that of the first subtree
// to have one, and later ones are not counted, so the result is what one worker alone would give.
func (p *patterns) shareOut() bool {
	if p.subtrees == nil {
		return false
	}
	c := &crew{patterns: p}
	c.wanted.Store(int64(len(p.subtrees)))
	var working sync.WaitGroup
	for range p.Workers {
		own := *p
		working.Go(func() { c.work(&own) })
	}
	finished := make(chan struct{})
	go func() {
		working.Wait()
		close(finished)
	}()

	if stopped := c.watch(finished); stopped || c.finder == nil {
		return stopped
	}
	wanted := p.subtrees[:c.wanted.Load()]
	p.Tally, p.Solved, p.Moves = wanted[len(wanted)-1].before, true, c.finder.Moves
	for _, t := range wanted {
		p.add(t.work)
	}
	return true
}

// watch keeps the tally up to date until the workers finish, and reports whether it had to stop them.
func (c *crew) watch(finished <-chan struct{}) (stopped bool) {
	above, ticks := c.Tally, time.NewTicker(10*time.Millisecond)
	defer ticks.Stop()
	for over := false; !over; {
		select {
		case <-finished:
			over = true
		case <-ticks.C:
		}
		c.Lock()
		c.Tally = above
		if c.add(c.done); !over && !stopped && !c.MayExpand() {
			stopped = true
			c.wanted.Store(0)
		}
		c.Unlock()
	}
	return stopped
}

func (c *crew) work(p *patterns) {
	for i := c.taken.Add(1) - 1; i < c.wanted.Load(); i = c.taken.Add(1) - 1 {
		t := &c.subtrees[i]
		p.Search = &Search{Steps: c.Steps, PollEvery: c.PollEvery, MayExpand: func() bool { return i < c.wanted.Load() }}
		p.splitAt, p.places = -1, t.places
		copy(p.path[:], t.path[:])
		p.visit(t.board, t.path[splitDepth], splitDepth, t.first, t.second)
		t.work = p.Tally
		c.Lock()
		if c.done.add(t.work); p.Solved && i < c.wanted.Load() {
			c.finder = p.Search
			c.wanted.Store(i + 1)
		}
		c.Unlock()
	}
}
