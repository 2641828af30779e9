package solution

import (
	"cmp"

	"slidewise/solver"
	"slidewise/ui/internal/draw/chart"
)

// PathChart picks the chart that says most about a result, and titles it. H holds
// the value of its heuristic, or of Manhattan, at each board of its path, and distances the least cost from there, or nil.
func PathChart(result solver.Result, h []float64, distances []int) (title string, chart chart.Chart) {
	name := cmp.Or(result.BeganWith, result.Heuristic, solver.Manhattan).Name()
	switch traits := result.Algorithm.Traits(); {
	case traits.Frontier == solver.QueueFrontier && traits.Sides == 2:
		return "Boards in each layer, until the sides meet", Layers(result, "move")
	case traits.Frontier == solver.QueueFrontier:
		return "Boards in each layer", Layers(result, "move")
	case traits.Family == solver.ClimbingFamily:
		return "Every move of the climb lowers h", Estimates(name, h, distances)
	case traits.Family == solver.DeepeningFamily && traits.Priority == solver.PriorityDepth:
		var rounds solver.Tree // a round's limit is a depth, so it stands where a layer would
		for _, round := range result.Rounds {
			rounds.Layers = append(rounds.Layers, round.Generated)
		}
		result.Trees = []solver.Tree{rounds}
		return "Nodes generated in each round", Layers(result, "depth limit")
	case !result.Algorithm.Informed() || distances == nil: // a longer path's own length says nothing of h
		return "How near the goal does each board look?", Estimates(name, h, nil)
	}
	return "How good is the estimate along the path?", Estimates(name, h, distances)
}
