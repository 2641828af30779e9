// Package ui is the Slidewise window.
package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/memory"
)

// Options say how the window opens.
type Options struct {
	// Board is the text of the board to open on. If it is empty, the window opens on an example.
	Board string
}

// Run opens the window and returns when it is closed, or at once if the board cannot be read.
func Run(app fyne.App, options Options) error {
	example := resources.Examples()[0]
	if options.Board != "" {
		example = resources.Example{Board: options.Board, Goal: string(model.BlankLast)}
	}
	puzzle, err := puzzleOf(example)
	if err != nil {
		return err
	}
	memory.Limit(solver.DefaultMaxMemory)
	w := newWindow(app, puzzle, fyne.Do)
	// Until the event loop runs, a finished search would have no goroutine to hand back to.
	app.Lifecycle().SetOnStarted(func() { fyne.Do(w.ws.Solve) })
	w.frame.ShowAndRun()
	return nil
}

func puzzleOf(example resources.Example) (model.Puzzle, error) {
	start, err := notation.ParseBoard(example.Board, notation.Options{})
	if err != nil {
		return model.Puzzle{}, fmt.Errorf("cannot read the board: %w", err)
	}
	goal, err := notation.ParseGoal(example.Goal, start.Size())
	return model.Puzzle{Start: start, Goal: goal}, err
}
