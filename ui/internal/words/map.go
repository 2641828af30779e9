package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/atlas"
)

// MapLegend says how to read some searches of one puzzle, on its map or on plots.
func MapLegend(spreads ...*atlas.Spread) string {
	var blind, twoSided bool
	for _, s := range spreads {
		if s.Map != nil {
			return fmt.Sprintf("Each dot is one of the %s boards, coloured once it is expanded. Higher up, "+
				"it is a longer detour.", Number(len(s.Map.Places)))
		}
		blind, twoSided = blind || !s.Result.Algorithm.Informed(), twoSided || s.Result.Algorithm.Traits().Sides == 2
	}
	legend := "Each dot is an expanded node, placed by its g and h."
	if blind {
		legend += " Manhattan stands in where there is no h."
	}
	if twoSided {
		legend += " The goal’s side has its axes swapped."
	}
	return legend
}

// MapHidden says why a plot stands in for the map.
const MapHidden = "The map would give the solution away, so it is hidden with the answers."

// MapZoom tells of what only a small map can do.
const MapZoom = "Zoom in to see the boards and the moves between them."

// MapCaption says how far a search on a map has come.
func MapCaption(s *atlas.Spread, step int) string {
	switch {
	case step < s.Length():
		return fmt.Sprintf("After %s.", Count(step, "expansion"))
	case s.Expansions < int(s.Result.Expanded):
		return fmt.Sprintf("The first %s of %s.", Number(s.Expansions), Count(s.Result.Expanded, "expansion"))
	case s.Result.Status == solver.Solved:
		return fmt.Sprintf("A solution of %s, after %s.",
			Count(len(s.Result.Moves), "move"), Count(s.Result.Expanded, "expansion"))
	}
	return WhyStopped(s.Result, s.Options) + "."
}

// DotFacts describes a board of a map, in short lines.
func DotFacts(s *atlas.Spread, dot atlas.Dot, step int) []string {
	fromStart, toGoal := s.Map.Distances(dot)
	state := "Not expanded"
	if at, _ := s.ExpandedAt(dot); at > 0 && at <= step {
		state = "Expansion " + Number(at)
	}
	return []string{state, Number(fromStart) + " from the start", Number(toGoal) + " from the goal"}
}

// PlottedFacts describes a node of a plot, in short lines.
func PlottedFacts(step int, g int32, h float64) []string {
	return []string{"Expansion " + Number(step), fmt.Sprintf("g = %d, h = %g", g, h)}
}
