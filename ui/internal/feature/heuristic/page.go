// Package heuristic shows where an estimate comes from, and holds it against the true distance of every board.
package heuristic

import "slidewise/ui/internal/workspace"

// Page has no steps of its own: it follows the big board through the solution.
const Page workspace.PageName = "heuristic"
