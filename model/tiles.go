package model

import (
	"errors"
	"fmt"
	"slices"
)

// checkTiles says, in the user's terms, why at most 100 tiles are not each of 0 to n-1 once.
func checkTiles(tiles []int) error {
	var counts [MaxSide*MaxSide + 1]int
	surplus, faulty := 0, false
	for _, tile := range tiles {
		inRange := tile >= 0 && tile < len(tiles)
		if inRange {
			counts[tile]++
		}
		if !faulty && (!inRange || counts[tile] > 1) {
			surplus, faulty = tile, true
		}
	}
	if !faulty {
		return nil
	}

	missing := slices.Index(counts[:], 0)
	lack := fmt.Sprintf("%d is missing", missing)
	if missing == Blank {
		lack = "the blank (x or 0) is missing"
	}
	switch {
	case surplus == len(tiles) && missing == Blank:
		return errors.New(lack)
	case surplus == len(tiles): // the list is one short, so the largest tile is not at fault
		return errors.New("tile " + lack)
	case surplus < 0 || surplus > len(tiles):
		return fmt.Errorf("tile %d does not belong among %d cells, and %s", surplus, len(tiles), lack)
	}
	name, times := fmt.Sprintf("tile %d", surplus), fmt.Sprintf("%d times", counts[surplus])
	if surplus == Blank {
		name = "the blank"
	}
	if counts[surplus] == 2 {
		times = "twice"
	}
	return fmt.Errorf("%s appears %s and %s", name, times, lack)
}
