package sheets

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver/tables"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// BuildTables offers to build the large tables, and calls use once they are there, even if they could not be saved.
func (s *Sheets) BuildTables(use func()) {
	var task runner.Task[float64]
	meter, answer, built := widgets.NewMeter(), panes.NewStatus(s.Fit), false
	done := func(_ float64, err error) {
		switch {
		case err == nil:
			s.Close()
		case errors.Is(err, tables.ErrNotSaved):
			answer.Say(words.Sentence(err.Error()) + " They will serve until Slidewise closes.")
		default:
			answer.Fail(err)
			return
		}
		built = true
		use()
	}
	build := widgets.PrimaryButton("Build them", func() {
		answer.Say("")
		task.Start(s.ws.Runner, runner.Job[float64]{Work: buildTables(s.ws.Puzzle().Goal), Done: done})
	})
	cancel := widgets.TextButton("Cancel", s.Close)
	s.Show(panes.Sheet{
		Title: "Large tables for 4×4", Size: fyne.NewSize(560, 0), Focus: build, Closed: task.Clear,
		Content: widgets.Column(12, widgets.NewLabel(words.LargeTables, widgets.Paragraph), answer.Label, widgets.Row(10, build, widgets.Grow(1, meter), cancel)),
		Refresh: func() {
			meter.Set(task.Value)
			widgets.SetVisible(task.InProgress(), meter)
			widgets.SetVisible(!task.InProgress() && !built, build)
			widgets.SetVisible(!built, cancel)
		},
	})
}

// buildTables reports the share that is done, a hundredth at a time.
func buildTables(goal model.Board) func(context.Context, runner.Run[float64]) (float64, error) {
	return func(ctx context.Context, run runner.Run[float64]) (float64, error) {
		var reported float64
		return 1, tables.Build(ctx, goal, func(done float64) {
			if done >= reported+0.01 {
				reported = done
				run.Report(done)
			}
		})
	}
}
