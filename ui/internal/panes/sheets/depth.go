package sheets

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/runner"
)

// ShuffleToDepth asks for a number of moves, and makes the start a board exactly that far from the goal.
func (s *Sheets) ShuffleToDepth() {
	var task runner.Task[[]model.Board]
	var depth *widgets.Field
	answer, goal := panes.NewStatus(s.Fit), s.ws.Editor.NextGoal()
	shuffled := func(boards []model.Board, err error) {
		if err != nil {
			answer.Fail(err)
			return
		}
		s.ws.Editor.SetPuzzle(model.Puzzle{Start: boards[0], Goal: goal})
		s.Close()
	}
	shuffle := func() {
		task.Clear()
		moves, err := words.ParseNumber(depth.Text)
		if err != nil {
			answer.Fail(err)
			return
		}
		answer.Say("Shuffling…")
		task.Start(s.ws.Runner, runner.Job[[]model.Board]{Done: shuffled, Work: func(ctx context.Context, _ runner.Run[[]model.Board]) ([]model.Board, error) {
			return study.AtDepth(ctx, goal, int(moves), 1, rand.New(rand.NewPCG(rand.Uint64(), 0)))
		}})
	}
	depth = widgets.NewField("12", shuffle)
	s.Show(panes.Sheet{
		Title: "Shuffle to an exact depth", Size: fyne.NewSize(520, 0), Focus: depth, Closed: task.Clear,
		Content: widgets.Column(10, widgets.NewLabel("How many moves should the shortest solution take?", widgets.Paragraph),
			widgets.Row(8, widgets.Sized(120, 0, depth), widgets.PrimaryButton("Shuffle", shuffle)), answer.Label),
	})
}
