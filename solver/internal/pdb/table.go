package pdb

// Table holds the fewest moves that one group's tiles must make, at one bit an entry.
//
// Every move of the group changes that number by exactly 1, and the two numbers
// that may follow differ in their second-lowest bit. So that bit is all that is kept.
type Table struct {
	layout
	homes cellSet
	home  uint8 // the blank's
	bits  []uint64
}

// GroupState is how a group stands, and the moves that it needs from there.
type GroupState struct {
	cells cellSet
	order uint16
	Moves int32
}

func (t *Table) word(cells cellSet, blank uint8, order uint16) *uint64 {
	return &t.bits[t.row(cells, blank)*t.words+int(order>>6)]
}

// BeginSlide begins the move of a group's tile. It returns the
// word that holds the new entry, unread, so that a caller can wait for several at once.
func (t *Table) BeginSlide(p GroupState, e *Edge) (GroupState, *uint64) {
	i, j := e.places(p.cells)
	p.cells, p.order = p.cells^e.both, t.next[t.start[(i*maxGroup+j)&63]+uint32(p.order)]
	return p, t.word(p.cells, e.from, p.order)
}

// FinishSlide reads the word that BeginSlide returned: the moves needed rise by one, if the
// entry agrees with that, and otherwise fall by one.
func (p GroupState) FinishSlide(word *uint64) GroupState {
	more := p.Moves + 1
	p.Moves = more - 2*((more>>1^int32(*word>>(p.order&63)))&1)
	return p
}

func (t *Table) after(p GroupState, e Edge) GroupState {
	return GroupState.FinishSlide(t.BeginSlide(p, &e))
}

// stateMod4 returns a state whose Moves is right but for a multiple of 4, which is enough
// to tell whether a slide raises or lowers it.
func (t *Table) stateMod4(cells cellSet, blank uint8, order uint16) GroupState {
	odd := ((cells ^ t.homes) & t.dark).count() & 1 // each move takes one tile to the other colour
	return GroupState{cells, order, 2*int32(*t.word(cells, blank, order)>>(order&63)&1) + int32(odd)}
}

// exactMoves counts the moves from a state that stateMod4 gave, by going downhill until no move does.
func (t *Table) exactMoves(p GroupState, blank uint8) (moves int32) {
walk:
	for goal := t.row(t.homes, t.home); p.order != 0 || t.row(p.cells, blank) != goal; moves++ {
		for e := range t.slides(t.rows[t.row(p.cells, blank)]) {
			if next := t.after(p, e); next.Moves < p.Moves {
				p, blank = next, e.from
				continue walk
			}
		}
		panic("pdb: a table leads nowhere")
	}
	return moves
}
