package guide

import "math/bits"

// Change returns what Slide would add to a board's value. It looks only at the patterns that the move touches.
func (g *Guide) Change(b Board, from, to uint8) int32 {
	t := g.tables
	cellCodes, homeCodes, homes := g.planes(b)
	home := homes[from]
	offset := g.offset(to, home)
	was, now := cellCodes[from], fineCode[offset]
	change := g.cost[home][to] - g.cost[home][from] +
		int32(t.blank[g.offset(from, g.blankHome)]) - int32(t.blank[g.offset(to, g.blankHome)])

	first, second, axis := min(from, to), max(from, to), down
	if second-first == 1 {
		axis = across
	}
	firstNow, secondNow := now, blank
	if from == first {
		firstNow, secondNow = blank, now
	}
	change += g.changeByCell(cellCodes, axis, first, firstNow, secondNow)
	if was != now {
		change += g.changeByHome(homeCodes, home, now)
	}

	// Conflicts change only if the tile leaves or enters its home line.
	switch line := &g.line[1-axis]; line[home] {
	case line[from]:
		without, with := g.conflicts(homes, 1-axis, from, home)
		change += int32(without-with) * int32(t.conflict)
	case line[to]:
		without, with := g.conflicts(homes, 1-axis, to, home)
		change += int32(with-without) * int32(t.conflict)
	}
	return change
}

// changeByCell covers the six windows and seven pairs that hold a cell or the next
// one along an axis, as those get new codes.
func (g *Guide) changeByCell(codes *[256]uint8, axis int, first, firstNow, secondNow uint8) int32 {
	along, aside := g.step[axis], g.step[1-axis]
	second := first + along
	firstWas, secondWas, before, after := codes[first], codes[second], codes[first-along], codes[second+along]
	overFirst, overSecond := codes[first-aside], codes[second-aside]
	underFirst, underSecond := codes[first+aside], codes[second+aside]

	inLine, beside := &g.tables.pair[byCell][axis], &g.tables.pair[byCell][1-axis]
	change := swap(inLine, before, firstWas, before, firstNow) +
		swap(inLine, firstWas, secondWas, firstNow, secondNow) +
		swap(inLine, secondWas, after, secondNow, after) +
		swap(beside, overFirst, firstWas, overFirst, firstNow) +
		swap(beside, firstWas, underFirst, firstNow, underFirst) +
		swap(beside, overSecond, secondWas, overSecond, secondNow) +
		swap(beside, secondWas, underSecond, secondNow, underSecond)

	over := stripOf(codes[first-aside-along], overFirst, overSecond, codes[second-aside+along])
	under := stripOf(codes[first+aside-along], underFirst, underSecond, codes[second+aside+along])
	was, now := stripOf(before, firstWas, secondWas, after), stripOf(before, firstNow, secondNow, after)
	windows := &g.tables.window[byCell][axis]
	return change + swapWindows(windows, over, was, now, under) +
		swapWindows(windows, over>>4, was>>4, now>>4, under>>4) +
		swapWindows(windows, over>>8, was>>8, now>>8, under>>8)
}

// changeByHome covers the four windows and four pairs that hold one home, as it gets a new code.
func (g *Guide) changeByHome(codes *[256]uint8, home, now uint8) int32 {
	up, low := home-g.step[down], home+g.step[down]
	was, left, right, above, below := codes[home], codes[home-1], codes[home+1], codes[up], codes[low]

	inRow, inColumn := &g.tables.pair[byHome][across], &g.tables.pair[byHome][down]
	change := swap(inRow, left, was, left, now) + swap(inRow, was, right, now, right) +
		swap(inColumn, above, was, above, now) + swap(inColumn, was, below, now, below)

	over, under := shortStripOf(codes[up-1], above, codes[up+1]), shortStripOf(codes[low-1], below, codes[low+1])
	rowWas, rowNow := shortStripOf(left, was, right), shortStripOf(left, now, right)
	windows := &g.tables.window[byHome][across]
	return change + swapWindows(windows, over, rowWas, rowNow, under) +
		swapWindows(windows, over>>4, rowWas>>4, rowNow>>4, under>>4)
}

// strip is the coarse codes of cells in a line, at four bits each.
// Any two neighbours in it are half of a window's index.
type strip uint32

func shortStripOf(a, b, c uint8) strip {
	return strip(coarseCode[a])<<8 | strip(coarseCode[b])<<4 | strip(coarseCode[c])
}

func stripOf(a, b, c, d uint8) strip { return shortStripOf(a, b, c)<<4 | strip(coarseCode[d]) }

// swap is the change when one pair becomes another.
func swap(pairs *[1 << 14]int16, a, b, newA, newB uint8) int32 {
	return int32(pairs[pairIndex(newA, newB)]) - int32(pairs[pairIndex(a, b)])
}

// swapWindows is the change in the two windows at the end of three strips, when the middle strip changes.
func swapWindows(windows *[1 << 16]int16, over, was, now, under strip) int32 {
	return int32(windows[uint16(over<<8|now&0xff)]) - int32(windows[uint16(over<<8|was&0xff)]) +
		int32(windows[uint16(now<<8|under&0xff)]) - int32(windows[uint16(was<<8|under&0xff)])
}

// conflicts counts the tiles that must leave the line through a cell to let others pass:
// if the cell is empty, and if it holds the tile of a given home.
func (g *Guide) conflicts(homes *[256]uint8, axis int, cell, home uint8) (without, with int) {
	bit, step, position := &g.homeBit[axis][g.line[axis][cell]], g.step[axis], g.line[1-axis][cell]
	var others runs
	for at := cell - (position-1)*step; at != cell; at += step {
		others = others.add(bit[homes[at]])
	}
	all := others.add(bit[home])
	for range g.length[axis] - int(position) {
		cell += step
		others, all = others.add(bit[homes[cell]]), all.add(bit[homes[cell]])
	}
	return others.leftOut(), all.leftOut()
}

// runs finds the longest run of tiles in the right order. It has a bit for each home in the line.
type runs struct {
	seen uint16
	ends uint16 // for each length of run, the lowest home that ends one
}

// add takes the next tile's bit, or 0 for none.
func (r runs) add(bit uint16) runs {
	higher := r.ends & -bit
	return runs{r.seen | bit, r.ends&^(higher&-higher) | bit}
}

func (r runs) leftOut() int { return bits.OnesCount16(r.seen &^ r.ends) }
