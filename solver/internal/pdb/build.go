package pdb

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"slidewise/model/yield"
	"slidewise/solver/internal/pages"
)

// Build fills in empty tables, on every core.
// It calls progress, on the caller's goroutine, with the share that is done.
func (s *Set) Build(ctx context.Context, progress func(done float64)) error {
	var total int64
	for _, t := range s.Tables {
		total += int64(len(t.rows)) * int64(t.orders)
	}
	var found atomic.Int64
	for _, t := range s.Tables {
		scratch, err := pages.New(2 * len(t.bits))
		if err != nil {
			return err
		}
		b := builder{
			Table: t, seen: scratch[:len(t.bits)], reached: scratch[len(t.bits):], states: make([]rowState, len(t.rows)),
			found: &found, report: func() { progress(float64(found.Load()) / float64(total)) },
		}
		b.run(ctx)
		pages.Free(scratch)
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

// builder is a breadth-first search from the goal, on bitsets. A row's entries are all an even
// or all an odd number of moves away, so no row is both read and written while one depth is expanded.
type builder struct {
	*Table
	seen, reached []uint64
	states        []rowState
	found         *atomic.Int64
	report        func()
}

type rowState struct {
	sync.Mutex      // held while writing to the row's part of reached
	waiting    bool // that part has bits
	seen       int
}

func (b *builder) part(words []uint64, row int) []uint64 { return words[row*b.words:][:b.words] }

func (b *builder) run(ctx context.Context) {
	goal := b.row(b.homes, b.home)
	b.part(b.reached, goal)[0], b.states[goal].waiting = 1, true
	for depth := 0; ctx.Err() == nil; depth++ {
		var rows []int
		for row := range b.states {
			if b.states[row].waiting {
				rows = append(rows, row)
			}
		}
		if rows == nil {
			return
		}
		b.expandRows(ctx, rows, depth)
	}
}

func (b *builder) expandRows(ctx context.Context, rows []int, depth int) {
	const batch = 128
	var taken atomic.Int64
	work := func(afterBatch func()) {
		fresh, orders := make([]uint64, b.words), make([]uint16, b.orders+64)
		for first := int(taken.Add(batch)) - batch; first < len(rows) && ctx.Err() == nil; first = int(taken.Add(batch)) - batch {
			for _, row := range rows[first:min(first+batch, len(rows))] {
				if list := b.recordDepth(row, depth, fresh, orders); len(list) > 0 {
					b.markChildren(b.rows[row], fresh, list)
				}
			}
			afterBatch()
			yield.Now()
		}
	}
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, len(rows)/batch) {
		helpers.Go(func() { work(func() {}) })
	}
	work(b.report)
	helpers.Wait()
}

// recordDepth gives a row's newly reached entries their depth. It leaves them in fresh, and lists them in orders.
func (b *builder) recordDepth(row, depth int, fresh []uint64, orders []uint16) []uint16 {
	reached, seen := b.part(b.reached, row), b.part(b.seen, row)
	for w := range fresh {
		fresh[w] = reached[w] &^ seen[w]
		seen[w] |= fresh[w]
	}
	if depth&2 != 0 {
		merge(b.part(b.bits, row), fresh)
	}
	orders = listBits(fresh, orders)
	b.states[row].waiting = false
	b.states[row].seen += len(orders)
	b.found.Add(int64(len(orders)))
	return orders
}

// listBits writes the numbers of the set bits.
// It writes four at a time, past the end if need be, since a loop of uneven length is mispredicted.
func listBits(words []uint64, numbers []uint16) []uint16 {
	n := 0
	for w, word := range words {
		at, base := n, uint16(w*64)
		n += bits.OnesCount64(word)
		for ; at < n; at += 4 {
			four := (*[4]uint16)(numbers[at:])
			four[0], word = base+uint16(bits.TrailingZeros64(word|1<<63)), word&(word-1)
			four[1], word = base+uint16(bits.TrailingZeros64(word|1<<63)), word&(word-1)
			four[2], word = base+uint16(bits.TrailingZeros64(word|1<<63)), word&(word-1)
			four[3], word = base+uint16(bits.TrailingZeros64(word|1<<63)), word&(word-1)
		}
	}
	return numbers[:n]
}

// markChildren marks what one move leads to from a row's fresh entries.
func (b *builder) markChildren(r row, fresh []uint64, orders []uint16) {
	for e := range b.slides(r) {
		i, j := e.places(r.cells)
		row := b.row(r.cells^e.both, e.from)
		state, reached := &b.states[row], b.part(b.reached, row)
		if state.seen == b.orders {
			continue
		}
		state.Lock()
		state.waiting = true
		if i == j && 4*len(orders) > len(fresh) {
			merge(reached, fresh)
		} else {
			scatter(reached, orders, b.reordering(i, j))
		}
		state.Unlock()
	}
}

func merge(into, words []uint64) {
	into = into[:len(words)]
	for w, word := range words {
		into[w] |= word
	}
}

// scatter sets the bit that each order becomes. Orders that follow each other often fall in one word, where
// each would wait for the write before it, so four distant parts of the list take turns.
func scatter(into []uint64, orders, reordering []uint16) {
	set := func(order uint16) {
		order = reordering[order]
		into[order>>6] |= 1 << (order & 63)
	}
	quarter := len(orders) / 4
	a, b, c, d := orders[:quarter], orders[quarter:][:quarter], orders[2*quarter:][:quarter], orders[3*quarter:][:quarter]
	for i := range a {
		set(a[i])
		set(b[i])
		set(c[i])
		set(d[i])
	}
	for _, order := range orders[4*quarter:] {
		set(order)
	}
}
