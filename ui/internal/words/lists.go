package words

import (
	"fmt"

	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// The two lists of a search, under both the names that textbooks give them.
const (
	FrontierName = "Frontier (open)"
	ClosedName   = "Expanded (closed)"
)

// FrontierOrder says how a frame's frontier is listed.
func FrontierOrder(f *trace.Frame) string {
	if f.FutureHidden {
		return "unsorted"
	}
	return "next first"
}

// SideAndLayer says in little room where a node of a bidirectional search stands.
func SideAndLayer(node trace.Node) string {
	return fmt.Sprintf("%s, g %d", [...]string{solver.FromStart: "start", solver.FromGoal: "goal"}[node.Side], node.G)
}
