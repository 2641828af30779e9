package store

import (
	"bytes"
	"math/bits"
	"runtime"

	"slidewise/solver/internal/pages"
)

const (
	largeTable    = 1 << 22 // slots
	prefetchAhead = 32      // nodes whose slots a rehash fetches together
)

// hashIndex finds a node by open addressing. The low bits of a slot hold an ID
// plus one. The rest hold part of the hash, which spares most probes a look at the node.
type hashIndex struct {
	slots      []uint32
	mask       uint32
	prefetched uint32 // keeps the compiler from dropping a read
}

// hashSlots returns the power of two that keeps the table at most four fifths full.
func (s *Store) hashSlots(nodes int) int {
	if s.treeSearch {
		return 1
	}
	return 1 << bits.Len(uint(nodes+nodes/4))
}

func (x *hashIndex) locate(k key) (slot, tag uint32) {
	hash := mix(uint64(k))
	return uint32(hash>>32) & x.mask, uint32(hash) &^ x.mask
}

// prefetch starts to fetch a key's slot. Go has no instruction for that, but nothing waits for this read.
func (x *hashIndex) prefetch(k key) {
	slot, _ := x.locate(k)
	x.prefetched += x.slots[slot]
}

func (x *hashIndex) set(child *Child, id ID) {
	slot := child.slot
	for child.Existing == None && x.slots[slot] != 0 { // a sibling took the empty slot
		slot = (slot + 1) & x.mask
	}
	_, tag := x.locate(child.key)
	x.slots[slot] = tag | uint32(id+1)
}

// probe returns the node that has the open board with its blank moved to a cell,
// or None, and the slot for that board.
func (s *Store) probe(k key, to uint8) (ID, uint32) {
	x := &s.hashes
	slot, tag := x.locate(k)
	for ; x.slots[slot] != 0; slot = (slot + 1) & x.mask {
		if x.slots[slot]&^x.mask != tag {
			continue
		}
		id := ID(x.slots[slot]&x.mask) - 1
		if s.Node(id).key == k && (s.cells <= maxPackedCells || s.sameTiles(id, to)) {
			return id, slot
		}
	}
	return None, slot
}

// sameTiles settles whether a large board whose key matches is the child itself.
func (s *Store) sameTiles(id ID, to uint8) bool {
	tiles, blank := s.Tiles(), s.open.Blank
	tiles[blank], tiles[to] = tiles[to], tiles[blank]
	same := bytes.Equal(tiles, s.wideTiles(id))
	tiles[blank], tiles[to] = tiles[to], tiles[blank]
	return same
}

// rehash refills a larger table from the nodes, so the old table can be freed first.
func (s *Store) rehash(slots int) {
	x := &s.hashes
	x.slots = nil
	if slots >= largeTable {
		runtime.GC() // nodes will take the old table's room; with no pointers to follow, this is quick
	}
	x.slots, x.mask = make([]uint32, slots), uint32(slots-1)
	if slots >= largeTable {
		pages.AdviseHuge(x.slots)
	}
	// Newest first: of the nodes with one board, only the newest gets a slot.
	for id := s.count - 1; id >= 0; id-- {
		if id%prefetchAhead == prefetchAhead-1 {
			for ahead := range ID(prefetchAhead) {
				x.prefetch(s.Node(id - ahead).key)
			}
		}
		slot, tag := x.locate(s.Node(id).key)
		for x.slots[slot] != 0 && (x.slots[slot]&^x.mask != tag || s.Compare(ID(x.slots[slot]&x.mask)-1, id) != 0) {
			slot = (slot + 1) & x.mask
		}
		if x.slots[slot] == 0 {
			x.slots[slot] = tag | uint32(id+1)
		}
	}
}
