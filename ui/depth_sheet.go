package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// depthSheet shuffles to an exact depth.
func depthSheet(ws *workspace.Workspace, sheets *sheets) sheet {
	var task workspace.Task[[]model.Board]
	var depth *widgets.Field
	answer := newStatus()
	shuffle := func() {
		task.Clear()
		if moves, err := words.ParseNumber(depth.Text); err != nil {
			answer.fail(err)
		} else {
			answer.say("Shuffling…")
			ws.ShuffleTo(&task, int(moves), sheets.close)
		}
		ws.OnChange()
	}
	depth = widgets.NewField("12", shuffle)
	return sheet{
		title: "Shuffle to an exact depth", size: fyne.NewSize(520, 0), focus: depth, closed: task.Stop,
		content: widgets.Column(10, widgets.NewLabel("How many moves should the shortest solution take?", paragraph),
			widgets.Row(8, widgets.Sized(120, 0, depth), primaryButton("Shuffle", shuffle)), answer.Label),
		refresh: func() {
			if task.Err != nil {
				answer.fail(task.Err)
			}
		},
	}
}
