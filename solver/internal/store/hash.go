package store

import (
	"bytes"
	"math/bits"
	"runtime"
	"unsafe"

	"slidewise/solver/internal/pages"
)

const (
	largeTable    = 1 << 22 // slots
	prefetchAhead = 32      // how many nodes ahead a rehash fetches slots
)

// hashIndex finds a node by open addressing. The low bits of a slot hold an ID
// plus one. The rest hold part of the hash, which spares most probes a look at the node.
type hashIndex struct {
	slots []uint32
	mask  uint32
	pages []uint64 // that hold the slots of a large table
}

// hashSlots returns the power of two that keeps the table at most four fifths full.
func (s *Store) hashSlots(nodes int) int {
	if s.treeSearch {
		return 1
	}
	return 1 << bits.Len(uint(nodes+nodes/4))
}

func (x *hashIndex) locate(k key) (slot, tag uint32) {
	high, low := bits.Mul64(uint64(k^k>>29), golden)
	hash := high ^ low
	return uint32(hash>>32) & x.mask, uint32(hash) &^ x.mask
}

// prefetch starts to fetch a key's slot.
func (x *hashIndex) prefetch(k key) {
	slot, _ := x.locate(k)
	pages.Prefetch(&x.slots[slot])
}

// CanPrefetch reports whether the boards are hashed, and packed into their keys, as PrefetchChildren needs.
func (s *Store) CanPrefetch() bool { return s.cells > maxRankedCells && s.cells <= maxPackedCells }

// PrefetchNode starts to fetch a node.
func (s *Store) PrefetchNode(id ID) { pages.Prefetch((*uint32)(unsafe.Pointer(s.Node(id)))) }

// PrefetchChildren starts to fetch the slots of the boards that steps from a node lead to.
func (s *Store) PrefetchChildren(node *Node, steps []Step) {
	s.hashes.prefetchAround(node.key, node.Blank, steps)
}

// PrefetchGrandchildren does the same for a child that is not yet a node.
func (s *Store) PrefetchGrandchildren(child *Child, steps []Step) {
	s.hashes.prefetchAround(child.key, child.To, steps)
}

func (x *hashIndex) prefetchAround(k key, blank uint8, steps []Step) {
	for _, step := range steps {
		slot, _ := x.locate(k.slide(k.tile(step.To), step.To, blank))
		pages.Prefetch(&x.slots[slot])
	}
}

func (x *hashIndex) set(child *Child, id ID) {
	slot := child.slot
	for child.Existing == None && x.slots[slot] != 0 { // a sibling took the empty slot
		slot = (slot + 1) & x.mask
	}
	x.slots[slot] = child.tag | uint32(id+1)
}

// probe moves a child's slot on to the one that has its board, or else to an empty one, and sets Existing.
func (s *Store) probe(child *Child) {
	slots, mask, slot := s.hashes.slots, s.hashes.mask, child.slot
	for ; slots[slot] != 0; slot = (slot + 1) & mask {
		if slots[slot]&^mask != child.tag {
			continue
		}
		id := ID(slots[slot]&mask) - 1
		if s.Node(id).key == child.key && (s.cells <= maxPackedCells || s.sameTiles(id, child.To)) {
			child.Existing = id
			break
		}
	}
	child.slot = slot
}

// sameTiles settles whether a large board whose key matches is the child itself.
func (s *Store) sameTiles(id ID, to uint8) bool {
	tiles, blank := s.Tiles(), s.open.Blank
	tiles[blank], tiles[to] = tiles[to], tiles[blank]
	same := bytes.Equal(tiles, s.wideTiles(id))
	tiles[blank], tiles[to] = tiles[to], tiles[blank]
	return same
}

// resize empties the table, and frees its old room before it takes the new.
// A large one lies outside Go's heap, where it gets huge pages even after the search has freed other memory.
func (x *hashIndex) resize(slots int) {
	x.release()
	x.mask = uint32(slots - 1)
	if slots < largeTable {
		x.slots = make([]uint32, slots)
		return
	}
	runtime.GC() // for systems on which pages come from the heap; with no pointers to follow, this is quick
	var err error
	if x.pages, err = pages.New(slots / 2); err != nil {
		panic(err) // as make does when there is no memory
	}
	x.slots = unsafe.Slice((*uint32)(unsafe.Pointer(&x.pages[0])), slots)
}

func (x *hashIndex) release() {
	if x.pages != nil {
		pages.Free(x.pages)
	}
	*x = hashIndex{}
}

// rehash refills a larger table from the nodes, so the old table can be freed first.
func (s *Store) rehash(slots int) {
	x := &s.hashes
	x.resize(slots)
	// Newest first: of the nodes with one board, only the newest gets a slot.
	for id := s.count - 1; id >= 0; id-- {
		if id >= prefetchAhead {
			x.prefetch(s.Node(id - prefetchAhead).key)
		}
		if s.Node(id).State == Replaced {
			continue
		}
		slot, tag := x.locate(s.Node(id).key)
		for ; x.slots[slot] != 0; slot = (slot + 1) & x.mask {
			if s.hasCopies && x.slots[slot]&^x.mask == tag && s.Compare(ID(x.slots[slot]&x.mask)-1, id) == 0 {
				break
			}
		}
		if x.slots[slot] == 0 {
			x.slots[slot] = tag | uint32(id+1)
		}
	}
}
