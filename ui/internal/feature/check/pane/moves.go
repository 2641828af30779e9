package pane

import (
	"context"
	"errors"

	"slidewise/model"
	"slidewise/model/notation/answers"
	"slidewise/solver"
	"slidewise/ui/internal/feature/check"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/runner"
)

// movesSection judges the user's moves from the start.
func (c *Checker) movesSection() panes.Section {
	var task runner.Task[*workspace.Outcome]
	var text *widgets.Field
	letters := study.EitherLetters
	answer, puzzle := newVerdictLine(c.Fit), c.ws.Puzzle()
	judged := func(outcome *workspace.Outcome, err error) {
		if err != nil {
			answer.fail(err)
			return
		}
		answer.judge(outcome.Checked.Grade(), check.MovesVerdict(*outcome.Checked))
	}
	judge := func() {
		task.Clear()
		answer.say("Checking…")
		typed, letters := text.Value(), letters // the work must not see a later choice
		task.Start(c.ws.Runner, runner.Job[*workspace.Outcome]{Done: judged, Work: func(ctx context.Context, _ runner.Run[*workspace.Outcome]) (*workspace.Outcome, error) {
			given, err := answers.Parse(typed, puzzle)
			if err != nil {
				return nil, err
			} else if !given.Given {
				return nil, errors.New("there are no moves here yet")
			}
			return workspace.CheckMoves(ctx, puzzle, given, letters, solver.Options{Timeout: panes.Patience})
		}})
	}
	text = widgets.NewField("ulld   or   U L2 D   or   Up, Left   or   7 5 8", judge)
	text.OnChanged = func(string) {
		task.Clear()
		answer.clear()
	}
	conventions := widgets.Row(6, widgets.NewLabel("The letters say", widgets.Quiet))
	buttons := map[study.Letters]*widgets.Button{}
	for _, choice := range study.AllLetters() {
		buttons[choice] = widgets.TextButton(check.LettersName(choice), func() {
			letters = choice
			if text.Text != "" {
				judge()
			}
			c.Focus(text)
			c.Refresh()
		})
		conventions.Add(buttons[choice])
	}
	replay := widgets.Row(0, widgets.TextButton("Replay these moves", func() {
		checked := task.Value
		c.Close()
		c.ws.Replay(checked)
	}))
	prompt := widgets.NewLabel("Type your moves from the start, or paste what your program printed: "+
		"directions, the tiles that slide, or each board in turn.", widgets.Paragraph)
	if puzzle.Cost == model.TileCost {
		prompt.SetText(prompt.Text() + " " + words.TileCosts)
	}
	return panes.Section{
		Name: "My moves", Focus: text, Closed: task.Clear,
		Content: widgets.Column(10, prompt,
			widgets.Row(8, widgets.Grow(1, text), widgets.PrimaryButton("Check", judge)), conventions, answer.content,
			replay),
		Refresh: func() {
			for choice, button := range buttons {
				button.SetChosen(choice == letters)
			}
			widgets.SetVisible(task.Done && task.Err == nil && len(task.Value.Moves) > 0, replay)
		},
	}
}
