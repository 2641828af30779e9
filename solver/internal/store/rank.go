package store

const (
	maxRankedCells = 9
	rankSlots      = 362880 // 9!
)

// rank is model.Board.Rank for a packed board of up to nine cells.
func (k key) rank(cells int) uint32 {
	// Nibble t of smaller counts the tiles below t that are yet to come.
	smaller, rank := uint64(0x876543210), uint64(0)
	for left := uint64(cells); left > 1; left-- {
		shift := k & 15 * 4
		rank = rank*left + smaller>>shift&15
		smaller -= 0x111111110 << shift
		k >>= 4
	}
	return uint32(rank)
}

// rankIndex finds a node by its board's Cantor rank. A slot holds an ID plus
// base, and raising base empties the table without touching it.
type rankIndex struct {
	slots *[rankSlots]uint32
	base  uint32
}

func (x *rankIndex) prepare() {
	if x.slots == nil {
		*x = rankIndex{new([rankSlots]uint32), 1}
	}
}

func (x *rankIndex) get(rank uint32) ID { return max(ID(x.slots[rank]-x.base), None) }

func (x *rankIndex) set(rank uint32, id ID) { x.slots[rank] = x.base + uint32(id) }

// forget empties an index in which that many nodes were set.
func (x *rankIndex) forget(nodes ID) {
	if x.base += uint32(nodes); x.base > maxNodes {
		x.slots = nil // start afresh before an old slot can wrap round into range
	}
}
