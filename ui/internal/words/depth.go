package words

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"slidewise/solver"
)

// ParseDepthLimit reads a number of moves as a value for solver.Options.DepthLimit.
func ParseDepthLimit(text string) (int, error) {
	moves, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || moves < 0 || moves > solver.MaxDepthLimit {
		return 0, fmt.Errorf("the depth limit must be a whole number from 0 to %d", solver.MaxDepthLimit)
	}
	return cmp.Or(moves, solver.ZeroDepth), nil
}

// WhatToTry follows the news that a search was stuck or cut off.
func WhatToTry(result solver.Result) string {
	if result.Cause == solver.Stuck {
		return "The board can be solved: try another heuristic, or Greedy, which can go back."
	}
	return "The board can be solved: raise the limit, or try iterative deepening."
}
