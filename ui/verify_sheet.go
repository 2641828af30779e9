package ui

import (
	"errors"

	"fyne.io/fyne/v2"

	"slidewise/model/notation"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// verifySheet answers "Check my moves".
func verifySheet(ws *workspace.Workspace, sheets *sheets) sheet {
	var task workspace.Task[*workspace.Outcome]
	var text *widgets.Field
	answer := newStatus()
	check := func() {
		task.Clear()
		moves, err := notation.ParseMoves(text.Text)
		if err == nil && len(moves) == 0 {
			err = errors.New("there are no moves here yet")
		}
		if err != nil {
			answer.fail(err)
		} else {
			answer.say("Checking…")
			ws.Check(&task, moves)
		}
		ws.OnChange()
	}
	text = widgets.NewField("ulld   or   U L2 D   or   Up, Left", check)
	replay := widgets.Row(0, button("Replay these moves", func() {
		checked := task.Value
		sheets.close()
		ws.Replay(checked)
	}))
	return sheet{
		title: "Check my moves", size: fyne.NewSize(680, 0), focus: text, closed: task.Stop,
		content: widgets.Column(10, widgets.NewLabel("Type or paste your moves from the start. They may name where the blank goes, or where the tile goes.", paragraph),
			widgets.Row(8, widgets.Grow(1, text), primaryButton("Check", check)), answer.Label, replay),
		refresh: func() {
			judged := task.Done && task.Err == nil
			widgets.SetVisible(judged && len(task.Value.Moves) > 0, replay)
			switch {
			case task.Err != nil:
				answer.fail(task.Err)
			case judged && task.Value.Checked.Shortest():
				answer.show("✓ "+words.Verdict(*task.Value.Checked), palette.Good)
			case judged:
				answer.show(words.Verdict(*task.Value.Checked), palette.Second)
			}
		},
	}
}
