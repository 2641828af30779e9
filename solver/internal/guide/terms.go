package guide

// Terms appends the number of each weight in a board's value, as often as it counts.
func (g *Guide) Terms(terms []int16, b Board) []int16 {
	s, width := g.tables.sharing, g.step[down]
	cellCodes, homeCodes, homes := g.planes(b)
	for view, codes := range [views]*[256]uint8{cellCodes, homeCodes} {
		for cell := range uint8(g.plane) - width - 1 {
			here, right, below, diagonal := codes[cell], codes[cell+1], codes[cell+width], codes[cell+width+1]
			terms = append(terms, s.pair[view][across][pairIndex(here, right)], s.pair[view][down][pairIndex(here, below)],
				s.window[view][across][windowIndex(coarseCode[here], coarseCode[right], coarseCode[below], coarseCode[diagonal])])
		}
	}
	for cell := range uint8(g.plane) {
		if cellCodes[cell] == edge {
			continue
		}
		if cellCodes[cell] == blank {
			terms = append(terms, s.blank[g.offset(cell, g.blankHome)])
		} else {
			own := g.tileTerms(s, cell, homes[cell])
			terms = append(terms, own[:]...)
		}
		for axis, step := range g.step {
			if cellCodes[cell-step] == edge {
				_, conflicts := g.conflicts(homes, axis, cell, homes[cell])
				for range conflicts {
					terms = append(terms, s.conflict)
				}
			}
		}
	}
	return terms
}

// tileTerms returns the numbers of the weights that a tile has whatever its neighbours are.
func (g *Guide) tileTerms(s *sharing, cell, home uint8) [5]int16 {
	offset := g.offset(cell, home)
	code := fineCode[offset]
	return [...]int16{
		s.tile[offset],
		s.bearing[byCell][g.offset(cell, g.blankHome)][code], s.bearing[byHome][g.offset(home, g.blankHome)][code],
		s.rim[byCell][g.inward[cell]][code], s.rim[byHome][g.inward[home]][code],
	}
}
