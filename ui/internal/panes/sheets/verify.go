package sheets

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// CheckMoves judges the user's moves from the start.
func (s *Sheets) CheckMoves() {
	var task runner.Task[*workspace.Outcome]
	var text *widgets.Field
	answer, puzzle := s.newStatus(), s.ws.Puzzle()
	judged := func(outcome *workspace.Outcome, err error) {
		switch {
		case err != nil:
			answer.fail(err)
		case outcome.Checked.Shortest(), outcome.Checked.SaysUnsolvable && !outcome.Checked.Solvable:
			answer.show("✓ "+words.Verdict(*outcome.Checked), palette.Good)
		default:
			answer.show(words.Verdict(*outcome.Checked), palette.Second)
		}
	}
	check := func() {
		task.Clear()
		given, err := notation.ParseAnswer(text.Value(), puzzle.Start)
		if err == nil && len(given.Moves) == 0 && !given.NamesTiles && !given.Unsolvable {
			err = errors.New("there are no moves here yet")
		}
		if err != nil {
			answer.fail(err)
			return
		}
		answer.say("Checking…")
		task.Start(s.ws.Runner, runner.Job[*workspace.Outcome]{Done: judged, Work: func(ctx context.Context, _ runner.Run[*workspace.Outcome]) (*workspace.Outcome, error) {
			return workspace.CheckMoves(ctx, puzzle, given, solver.Options{Timeout: panes.Patience})
		}})
	}
	text = widgets.NewField("ulld   or   U L2 D   or   Up, Left   or   7 5 8", check)
	replay := widgets.Row(0, widgets.TextButton("Replay these moves", func() {
		checked := task.Value
		s.close()
		s.ws.Replay(checked)
	}))
	prompt := widgets.NewLabel("Type or paste your moves from the start. They may name where the blank goes, where the tile goes, or the tiles that slide.", widgets.Paragraph)
	s.show(sheet{
		title: "Check my moves", size: fyne.NewSize(680, 0), focus: text, closed: task.Clear,
		content: widgets.Column(10, prompt, widgets.Row(8, widgets.Grow(1, text), widgets.PrimaryButton("Check", check)), answer.Label, replay),
		refresh: func() { widgets.SetVisible(task.Done && task.Err == nil && len(task.Value.Moves) > 0, replay) },
	})
}
