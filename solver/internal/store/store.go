// Package store holds a search's nodes, and finds the node that has a given board.
//
// Nodes are numbered in the order in which they are kept, and never move. A
// search opens one node, looks up its children, and keeps those that it wants.
// Reserve makes all the allocations, so that a memory limit is checked in one place.
package store

import (
	"sync"
	"unsafe"

	"slidewise/model"
	"slidewise/solver/internal/heuristic"
	"slidewise/solver/internal/pages"
)

// ID numbers a node.
type ID int32

// None stands for no node.
const None ID = -1

// NoMove is the Move of a root.
const NoMove model.Move = 4

// State says what has become of a node.
type State uint8

// A node waits until it is expanded, or replaced by a cheaper path to its board.
const (
	Waiting State = iota
	Expanded
	Replaced
)

// Node is a board and the way that a search came to it.
type Node struct {
	key    key
	Parent ID
	Depth  int32
	heuristic.Value
	Blank uint8
	Move  model.Move
	Side  uint8 // which root it descends from
	State State
}

// Step is a move, and the cell that it takes the blank to.
type Step struct {
	Move model.Move
	To   uint8
}

// Child is the board one step from the open node.
type Child struct {
	Step
	Tile      uint8 // that slides
	Existing  ID    // the node that already has this board, or None
	slot, tag uint32
	key       key
}

// IsNew reports whether no node has the child's board.
func (c *Child) IsNew() bool { return c.Existing == None }

const (
	chunkBits  = 13
	chunkNodes = 1 << chunkBits
	maxNodes   = 1 << 30
)

// Store is the nodes of one search. It is not safe for concurrent use.
type Store struct {
	cells      int
	treeSearch bool
	hasCopies  bool // two nodes share a board, and the older was not marked Replaced first
	count      ID
	chunks     [][]Node  // in chunks, so that growing copies nothing; arrays' nil checks would miss the cache
	wide       [][]uint8 // by chunk, the tiles of boards too large for their keys
	ranks      *rankIndex
	hashes     hashIndex

	openID   ID
	open     *Node
	tiles    [model.MaxSide * model.MaxSide]uint8 // the open node's board, once unpacked
	unpacked bool
	children [4]Child
	pointers [4]*Child // to those, so that a search can range over them without copying

	lookupNode Node // stands in as the open node for a board that is not held
}

// A batch solves thousands of small boards a second, too many to allocate for each.
var pool = sync.Pool{New: func() any {
	s := new(Store)
	for i := range s.children {
		s.pointers[i] = &s.children[i]
	}
	return s
}}

// New returns an empty store for boards of that many cells, with room for the roots.
// The store of a tree search never finds a board again.
func New(cells int, treeSearch bool) *Store {
	s := pool.Get().(*Store)
	s.cells, s.treeSearch, s.hasCopies, s.count = cells, treeSearch, false, 0
	if cells <= maxRankedCells && s.ranks == nil {
		s.ranks = new(rankIndex)
		fillRankParts()
	}
	s.Reserve(2)
	return s
}

// Release gives the store up for reuse.
func (s *Store) Release() {
	if s.cells <= maxRankedCells {
		clear(s.ranks.held[:])
		pool.Put(s)
	} else {
		s.hashes.release()
	}
}

// Len returns the number of nodes kept, replaced ones included.
func (s *Store) Len() ID { return s.count }

// Node returns a node, which stays where it is until Release.
func (s *Store) Node(id ID) *Node { return &s.chunks[id>>chunkBits][id&(chunkNodes-1)] }

// Bytes returns what the store holds once it has room for that many more nodes,
// or false if it cannot number them.
func (s *Store) Bytes(more int) (int64, bool) {
	nodes := int(s.count) + more
	each := int64(unsafe.Sizeof(Node{}))
	if s.cells > maxPackedCells {
		each += int64(s.cells)
	}
	slots := rankSlots
	if s.cells > maxRankedCells {
		slots = s.hashSlots(nodes)
	}
	return int64(chunksFor(nodes))*chunkNodes*each + 4*int64(slots), nodes <= maxNodes
}

func chunksFor(nodes int) int { return (nodes + chunkNodes - 1) / chunkNodes }

// Reserve makes room for that many more nodes. It must not come between Children and Keep.
func (s *Store) Reserve(more int) {
	nodes := int(s.count) + more
	for len(s.chunks) < chunksFor(nodes) {
		s.addChunks()
	}
	for s.cells > maxPackedCells && len(s.wide) < chunksFor(nodes) {
		s.wide = append(s.wide, make([]uint8, chunkNodes*s.cells))
	}
	if slots := s.hashSlots(nodes); s.cells > maxRankedCells && slots > len(s.hashes.slots) {
		s.rehash(slots)
	}
}

// addChunks adds one to a small store. A large one gets a run that is long enough for huge pages.
func (s *Store) addChunks() {
	const largeStore = 256
	if len(s.chunks) < largeStore {
		s.chunks = append(s.chunks, make([]Node, chunkNodes))
		return
	}
	run := make([][chunkNodes]Node, min(len(s.chunks)/8, largeStore))
	pages.AdviseHuge(run)
	for i := range run {
		s.chunks = append(s.chunks, run[i][:])
	}
}

// AddRoot keeps a board as the root of a side, and opens it.
func (s *Store) AddRoot(board model.Board, side uint8) ID {
	id := s.Keep(s.lookUp(board), heuristic.Value{})
	root := s.Open(id)
	root.Parent, root.Depth, root.Side = None, 0, side
	return id
}

// Find returns the node that has a board, or None. Afterwards no node is open.
func (s *Store) Find(board model.Board) ID { return s.lookUp(board).Existing }

// lookUp looks a board up as the child of itself, by a step on which the blank stays put.
func (s *Store) lookUp(board model.Board) *Child {
	s.lookupNode = Node{Blank: uint8(board.Cell(model.Blank))}
	for cell := range s.cells {
		s.tiles[cell] = uint8(board.Tile(cell))
		s.lookupNode.key ^= s.keyOf(s.tiles[cell], uint8(cell))
	}
	s.open, s.unpacked = &s.lookupNode, true
	return s.Children([]Step{{NoMove, s.lookupNode.Blank}})[0]
}

// Open makes a node the one that Tiles, Children and Keep work from.
func (s *Store) Open(id ID) *Node {
	s.openID, s.open, s.unpacked = id, s.Node(id), false
	return s.open
}

// Tiles returns the open node's board. The next Open spoils it.
func (s *Store) Tiles() []uint8 {
	if !s.unpacked {
		s.unpack()
	}
	return s.tiles[:s.cells]
}

func (s *Store) unpack() {
	s.unpacked = true
	if s.cells > maxPackedCells {
		copy(s.tiles[:], s.wideTiles(s.openID))
	} else {
		s.open.key.unpack(s.tiles[:])
	}
}

// Children looks up the boards that steps from the open node lead to. It takes
// them together, so that the processor can wait for all their slots at once.
// The next call overwrites the result.
func (s *Store) Children(steps []Step) []*Child {
	if s.cells > maxRankedCells {
		return s.hashedChildren(steps)
	} else if s.cells < maxRankedCells {
		return s.smallChildren(steps)
	}
	children, parent, blank, ranks := s.children[:len(steps)], s.open.key, s.open.Blank, s.ranks
	for i, step := range steps {
		child, tile := &children[i], parent.tile(step.To)
		k := parent.slide(tile, step.To, blank)
		child.Step, child.Tile, child.key, child.slot = step, tile, k, k.rank3x3()
		child.Existing = ranks.get(child.slot)
	}
	return s.pointers[:len(steps)]
}

// smallChildren serves boards below 3×3, whose own loop is faster for making no calls.
func (s *Store) smallChildren(steps []Step) []*Child {
	for i, step := range steps {
		child, tile := &s.children[i], s.open.key.tile(step.To)
		child.Step, child.Tile, child.key = step, tile, s.open.key.slide(tile, step.To, s.open.Blank)
		child.slot = child.key.as3x3(s.cells).rank3x3()
		child.Existing = s.ranks.get(child.slot)
	}
	return s.pointers[:len(steps)]
}

// hashedChildren serves boards above 3×3.
func (s *Store) hashedChildren(steps []Step) []*Child {
	children, parent, blank, x := s.children[:len(steps)], s.open.key, s.open.Blank, &s.hashes
	var held [4]uint32
	for i, step := range steps {
		tile := parent.tile(step.To)
		k := parent.slide(tile, step.To, blank)
		if s.cells > maxPackedCells { // the key is only a hash
			tile = s.Tiles()[step.To]
			k = parent ^ s.keyOf(tile, step.To) ^ s.keyOf(tile, blank)
		}
		slot, tag := x.locate(k)
		child := &children[i]
		child.Step, child.Tile, child.key, child.slot, child.tag, child.Existing = step, tile, k, slot, tag, None
		held[i] = x.slots[slot]
	}
	for i := range children {
		if held[i] != 0 {
			s.probe(&children[i])
		}
	}
	return s.pointers[:len(steps)]
}

// Keep makes a node of a child of the open node. From now on it is the one found for that board.
func (s *Store) Keep(child *Child, h heuristic.Value) ID {
	id, parent := s.count, s.open
	s.count++
	node := s.Node(id)
	node.key, node.Parent, node.Depth, node.Value = child.key, s.openID, parent.Depth+1, h
	node.Blank, node.Move, node.Side, node.State = child.To, child.Move, parent.Side, Waiting
	if s.cells > maxRankedCells {
		s.keepHashed(child, id)
	} else if !s.treeSearch {
		s.ranks.set(child.slot, id)
	}
	return id
}

func (s *Store) keepHashed(child *Child, id ID) {
	if !s.treeSearch {
		s.hashes.set(child, id)
		s.hasCopies = s.hasCopies || child.Existing != None && s.Node(child.Existing).State != Replaced
	}
	if s.cells > maxPackedCells {
		tiles := s.wideTiles(id)
		copy(tiles, s.Tiles())
		tiles[s.open.Blank], tiles[child.To] = tiles[child.To], model.Blank
	}
}

// Moves returns the moves that lead from a node's root to it.
func (s *Store) Moves(id ID) []model.Move {
	node := s.Node(id)
	moves := make([]model.Move, node.Depth)
	for ; node.Parent != None; node = s.Node(node.Parent) {
		moves[node.Depth-1] = node.Move
	}
	return moves
}

func (s *Store) wideTiles(id ID) []uint8 {
	return s.wide[id>>chunkBits][int(id&(chunkNodes-1))*s.cells:][:s.cells]
}
