package words

import (
	"fmt"

	"slidewise/model"
	"slidewise/solver"
)

// TileCosts states the rule wherever it holds.
const TileCosts = "A move costs its tile’s number."

// Best names the path that a search looks for: "shortest" or "cheapest".
func Best(cost model.Cost) string {
	if cost == model.TileCost {
		return "cheapest"
	}
	return "shortest"
}

// Better is "shorter" or "cheaper".
func Better(cost model.Cost) string {
	if cost == model.TileCost {
		return "cheaper"
	}
	return "shorter"
}

// Amount states what a path costs: "12 moves", or "a cost of 63".
func Amount(cost model.Cost, amount int) string {
	if cost == model.TileCost {
		return "a cost of " + Number(amount)
	}
	return Count(amount, "move")
}

// Length states how long a solution is: "12 moves", or "12 moves at a cost of 63".
func Length(cost model.Cost, result solver.Result) string {
	if cost == model.TileCost && result.Status == solver.Solved {
		return fmt.Sprintf("%s at a cost of %s", Count(len(result.Moves), "move"), Number(result.Cost))
	}
	return Count(len(result.Moves), "move")
}

// BriefLength is Length where there is little room: "12 moves", or "12 moves, cost 63".
func BriefLength(cost model.Cost, result solver.Result) string {
	if cost == model.TileCost {
		return fmt.Sprintf("%s, cost %s", Count(len(result.Moves), "move"), Number(result.Cost))
	}
	return Count(len(result.Moves), "move")
}
