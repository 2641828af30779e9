package marking

// closedSearch is A* that never expands a board twice. It runs on a graph's numbers, with any heuristic's values.
type closedSearch struct {
	cells    []searchNode
	searches int32
	expanded int
	buckets  [][]waiting // by f
}

// searchNode holds all that an expansion reads, so that it is fetched from memory at once.
type searchNode struct {
	neighbours [4]int32
	count      int32
	closedIn   int32 // the last search that expanded the board
}

type waiting struct{ board, g int32 }

func newClosedSearch(g *graph) *closedSearch {
	s := &closedSearch{cells: make([]searchNode, len(g.nodes))}
	for i, n := range g.nodes {
		cell := &s.cells[i]
		nearer := copy(cell.neighbours[:], n.nearer)
		cell.count = int32(nearer + copy(cell.neighbours[nearer:], n.farther))
	}
	return s
}

// length returns the length of the answer from a board.
// Ties go to the newest node, which is misled far more often than the oldest.
func (s *closedSearch) length(start int32, value []int16) int {
	s.searches++
	for f := range s.buckets {
		s.buckets[f] = s.buckets[f][:0]
	}
	lowest := 0
	push := func(w waiting) {
		f := int(w.g)*unit + int(value[w.board])
		for len(s.buckets) <= f {
			s.buckets = append(s.buckets, nil)
		}
		s.buckets[f], lowest = append(s.buckets[f], w), min(lowest, f)
	}
	push(waiting{start, 0})
	for {
		for len(s.buckets[lowest]) == 0 {
			lowest++
		}
		last := len(s.buckets[lowest]) - 1
		next := s.buckets[lowest][last]
		s.buckets[lowest] = s.buckets[lowest][:last]
		cell := &s.cells[next.board]
		if next.board == 0 {
			return int(next.g)
		}
		if cell.closedIn == s.searches {
			continue
		}
		cell.closedIn = s.searches
		s.expanded++
		for _, child := range cell.neighbours[:cell.count] {
			if s.cells[child].closedIn != s.searches {
				push(waiting{child, next.g + 1})
			}
		}
	}
}
