package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/course/atlas"
)

// MapLegend says how to read a search on a map, or on a plot.
func MapLegend(s *atlas.Spread) string {
	if s.Map == nil && s.Result.Heuristic == "" {
		return "Each dot is an expanded node, placed by its g and h. This search uses no h, so the plot takes Manhattan distance."
	}
	return dotsLegend(s.Map)
}

func dotsLegend(m *atlas.Map) string {
	if m == nil {
		return "Each dot is an expanded node, placed by its g and h."
	}
	return fmt.Sprintf("Each dot is one of the %s boards, coloured once it is expanded. Higher up, it is a longer detour.", Number(len(m.Places)))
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
		return fmt.Sprintf("A solution of %s, after %s.", Count(len(s.Result.Moves), "move"), Count(s.Result.Expanded, "expansion"))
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
