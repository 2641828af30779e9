package guide

import "sync"

// The two ways to set out a board's codes.
const (
	byCell = iota
	byHome
	views
)

// The two directions in which cells are neighbours.
const (
	across = iota
	down
	axes
)

// rimDepth is how many of the outer rows and columns the guide tells from the middle.
const rimDepth = 2

// bearingReach is how many rows and columns from the blank's home the guide tells apart.
const bearingReach = 3

// patterns has a number for everything that a move looks up.
type patterns struct {
	window   [views][axes][1 << 16]int16 // by four coarse codes, read along the axis
	pair     [views][axes][1 << 14]int16 // by two fine codes
	blank    [offsets]int16
	conflict int16
}

// offsetWeights goes by an offset that says where a tile's cell or home is, and by the tile's fine code.
type offsetWeights [offsets][64]int16

func windowIndex(a, b, c, d uint8) uint16 {
	return uint16(a)<<12 | uint16(b)<<8 | uint16(c)<<4 | uint16(d)
}

func pairIndex(a, b uint8) uint16 { return (uint16(a)<<6 | uint16(b)) % (1 << 14) }

// sharing says which weight each pattern has. Patterns that are turns or mirror images of each other have the same one.
// Weight 0 stands for no pattern.
type sharing struct {
	patterns
	tile    [offsets]int16
	bearing [views]offsetWeights // the way to the blank's home
	rim     [views]offsetWeights // the way in from the rim
	count   int16
}

var shared = sync.OnceValue(func() *sharing {
	s := &sharing{count: 2}
	s.conflict = 1
	for i := range offsets {
		s.share(func(turn symmetry) *int16 { return &s.tile[turn.offset(offsetAt(i)).index()] })
		s.share(func(turn symmetry) *int16 { return &s.blank[turn.offset(offsetAt(i)).index()] })
	}
	for view := range views {
		s.sharePairs(view)
		s.shareWindows(view)
	}
	for view := range views {
		s.shareOffsets(&s.bearing[view], bearingReach)
		s.shareOffsets(&s.rim[view], rimDepth)
	}
	return s
})

// share gives a new weight to all the images of a pattern, unless they have one.
func (s *sharing) share(image func(symmetry) *int16) {
	if *image(0) != 0 {
		return
	}
	for turn := range symmetries {
		*image(turn) = s.count
	}
	s.count++
}

func (s *sharing) sharePairs(view int) {
	for a := range fine.size() {
		for b := range fine.size() {
			s.share(func(turn symmetry) *int16 {
				first, second, step := turn.code(fine, a), turn.code(fine, b), turn.offset(offset{0, 1})
				if step.rows+step.cols < 0 {
					first, second = second, first
				}
				if step.rows != 0 {
					return &s.pair[view][down][pairIndex(first, second)]
				}
				return &s.pair[view][across][pairIndex(first, second)]
			})
		}
	}
}

// shareOffsets tells offsets apart up to a reach. Those beyond it have the weights of the nearest within it.
func (s *sharing) shareOffsets(table *offsetWeights, reach alphabet) {
	for i := range offsets {
		near := reach.offset(reach.code(offsetAt(i)))
		for code := firstTile; code < fine.size(); code++ {
			s.share(func(turn symmetry) *int16 { return &table[turn.offset(near).index()][turn.code(fine, code)] })
			table[i][code] = table[near.index()][code]
		}
	}
}

func (s *sharing) shareWindows(view int) {
	corners, n := [4]offset{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}, int(coarse.size())
	for i := range n * n * n * n {
		codes := [4]uint8{uint8(i / n / n / n), uint8(i / n / n % n), uint8(i / n % n), uint8(i % n)}
		image := func(turn symmetry) *int16 {
			var turned [4]uint8
			for corner, code := range codes {
				to := turn.offset(corners[corner])
				turned[to.rows+1+(to.cols+1)/2] = turn.code(coarse, code)
			}
			return &s.window[view][across][windowIndex(turned[0], turned[1], turned[2], turned[3])]
		}
		s.share(image)
		s.window[view][down][windowIndex(codes[0], codes[2], codes[1], codes[3])] = *image(0)
	}
}
