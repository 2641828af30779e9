// Package ui is the Slidewise window.
package ui

import (
	"fmt"
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/memory"
)

// Options say how the window opens.
type Options struct {
	// Arguments are the paths of files to open, or else the words of a board. With none, the window comes back as it was left.
	Arguments []string
}

// Run opens the window and returns when it is closed, or at once if the arguments are neither files nor a board.
func Run(app fyne.App, options Options) error {
	var files []string
	var given string
	if args := options.Arguments; len(args) > 0 {
		if _, err := os.Stat(args[0]); err == nil {
			files = args
		} else {
			given = strings.Join(args, " ")
			if _, err := puzzlesOf(given, ""); err != nil {
				return fmt.Errorf("there is no file %.60q, and it is not a board: %w", args[0], err)
			}
		}
	}
	memory.Limit(solver.DefaultMaxMemory)
	w := newWindow(app, solver.DefaultMaxMemory, fyne.Do)
	defer w.store.Close()
	// Until the event loop runs, a finished search would have no goroutine to hand back to.
	app.Lifecycle().SetOnStarted(func() { fyne.Do(func() { w.begin(files, given) }) })
	w.frame.ShowAndRun()
	return nil
}

func puzzlesOf(text, goal string) ([]model.Puzzle, error) {
	document, err := notation.Read(strings.NewReader(text), notation.Options{})
	if err != nil {
		return nil, err
	}
	return document.Puzzles(goal)
}

func puzzleOf(example resources.Example) model.Puzzle {
	puzzles, err := puzzlesOf(example.Board, example.Goal)
	if err != nil {
		panic(err) // the examples are built in, and tested
	}
	return puzzles[0]
}
