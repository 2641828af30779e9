// Package ui is the Slidewise window.
package ui

import (
	"errors"
	"fmt"
	"image"
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/feature/link"
	"slidewise/ui/internal/memory"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/platform/tab"
)

// Options say how the window opens.
type Options struct {
	// Arguments are the paths of files to open, or else a link or the words of a board.
	// With none, the window comes back as it was left.
	Arguments []string
	// WorkArea returns the pixels of the screen that windows may use, or zero if they are not known. It may be nil.
	WorkArea func() image.Point
}

// Run opens the window and returns when it is closed, or at once if the arguments are none of these,
// or if it cannot be opened.
func Run(app fyne.App, options Options) error {
	var files []string
	var given string
	if args := options.Arguments; len(args) > 0 {
		if _, err := os.Stat(args[0]); err == nil {
			files = args
		} else {
			given = strings.Join(args, " ")
			_, isLink := link.FragmentOf(given)
			if _, err := puzzlesOf(given, ""); err != nil && !isLink {
				return fmt.Errorf("there is no file %.60q, and it is not a board: %w", args[0], err)
			}
		}
	}
	memory.Limit(platform.Memory)
	w := newWindow(tab.Adapt(app), platform.Memory, fyne.Do)
	defer w.store.Close()
	defer w.lessons.Close()
	defer w.shown.Practice.Flush()
	// Until the event loop runs, a finished search would have no goroutine to hand back to.
	app.Lifecycle().SetOnStarted(func() {
		fyne.Do(func() { w.begin(files, given) })
		fyne.Do(platform.Started)
	})
	w.screen.workArea = options.WorkArea
	w.screen.show(w.frame, w.look.fit)
	if !isOpen(w.frame) {
		return errors.New("the window cannot be opened. It needs a graphics driver with OpenGL 2.1 or later")
	}
	app.Run()
	return nil
}

func puzzlesOf(text, goal string) ([]model.Puzzle, error) {
	document, err := notation.Read(strings.NewReader(text), notation.Options{})
	if err != nil {
		return nil, err
	}
	return document.Puzzles(goal)
}
