package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// tablesSheet offers to build the large tables, and calls use once they are there.
func tablesSheet(ws *workspace.Workspace, sheets *sheets, use func()) sheet {
	var task workspace.Task[float64]
	meter, answer := widgets.NewMeter(), newStatus()
	build := primaryButton("Build them", func() {
		answer.say("")
		ws.BuildTables(&task, func(notSaved error) {
			if notSaved == nil {
				sheets.close()
			} else {
				answer.say(words.Sentence(notSaved.Error()) + " They will serve until Slidewise closes.")
			}
			use()
		})
	})
	cancel := button("Cancel", sheets.close)
	return sheet{
		title: "Large tables for 4×4", size: fyne.NewSize(560, 0), focus: build, closed: task.Stop,
		content: widgets.Column(12, widgets.NewLabel(words.LargeTables, paragraph), answer.Label, widgets.Row(10, build, widgets.Grow(1, meter), cancel)),
		refresh: func() {
			built := task.Done && task.Err == nil
			meter.Set(task.Value)
			widgets.SetVisible(task.Running(), meter)
			widgets.SetVisible(!task.Running() && !built, build)
			widgets.SetVisible(!built, cancel)
			if task.Err != nil {
				answer.fail(task.Err)
			}
		},
	}
}

// chooseHeuristic first offers to build any tables that the heuristic lacks.
func chooseHeuristic(ws *workspace.Workspace, sheets *sheets, heuristic solver.Heuristic) {
	if choose := func() { ws.SetHeuristic(heuristic) }; heuristic == solver.PDBLarge && ws.LacksLargeTables() {
		sheets.show(tablesSheet(ws, sheets, choose))
	} else {
		choose()
	}
}
