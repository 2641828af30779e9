package panes

import (
	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/workspace"
)

// LacksLargeTables reports whether a goal could have them, and does not.
func LacksLargeTables(goal model.Board) bool {
	return platform.HasLargeTables && solver.PDBLarge.Check(goal.Size()) == nil && !tables.Built(goal)
}

// ChooseAlgorithm solves with an algorithm.
func ChooseAlgorithm(ws *workspace.Workspace, algorithm solver.Algorithm) {
	ws.Choose(func(o *solver.Options) { o.Algorithm = algorithm })
}

// ChooseHeuristic solves with a heuristic. It first offers to build any tables that the heuristic lacks.
func ChooseHeuristic(ws *workspace.Workspace, sheets Sheets, heuristic solver.Heuristic) {
	choose := func() { ws.Choose(func(o *solver.Options) { o.Heuristic = heuristic }) }
	if heuristic == solver.PDBLarge && LacksLargeTables(ws.Puzzle().Goal) {
		sheets.BuildTables(choose)
	} else {
		choose()
	}
}
