package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/resources"
	"slidewise/solver"
	"slidewise/ui/internal/settings"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/workspace/editor"
)

var savedShades = map[theme.Shade]string{theme.Light: "light", theme.Dark: "dark"}

// recall opens the settings, and returns the state to begin in.
func (w *window) recall(post func(func())) settings.State {
	var state settings.State
	w.store, state, w.storeErr = settings.Open(func(err error) {
		post(func() { w.sheets.Fail("Settings", err) })
	})
	if state == (settings.State{}) {
		return settings.State{
			Puzzle: puzzleOf(resources.Examples()[0]), Method: settings.Method{Algorithm: solver.AStar, Heuristic: solver.Manhattan},
			Width: designWidth, Height: designHeight,
		}
	}
	return state
}

func (w *window) restore(state settings.State) {
	w.sheets.Folder, w.wasSolved = state.Folder, state.Solved
	for shade, name := range savedShades {
		if name == state.Shade {
			w.look.setShade(shade)
		}
	}
	const widestScreen = 8192
	w.look.size = fyne.NewSize(state.Width, state.Height).Max(fyne.NewSize(leastWidth, leastHeight)).Min(fyne.NewSquareSize(widestScreen))
	w.frame.Resize(w.look.size)
}

func (w *window) remember() {
	chosen := w.ws.Chosen()
	w.store.Keep(settings.State{
		Puzzle: w.ws.Puzzle(), Method: settings.Method{Algorithm: chosen.Algorithm, Heuristic: chosen.Heuristic, Weight: chosen.Weight, Rules: chosen.Rules},
		Notation: string(w.ws.Notation()),
		Solved:   w.ws.Outcome().SolvedBySearch(),
		Width:    w.look.size.Width, Height: w.look.size.Height, Shade: savedShades[w.look.theme.Shade], Folder: w.sheets.Folder,
	})
}

// begin opens what the app was started with. A large board that was left unsolved waits for Solve, which may take a gigabyte.
func (w *window) begin(files []string, given string) {
	switch {
	case len(files) > 0:
		w.sheets.OpenFiles(files...)
	case given != "":
		w.sheets.OpenArgument(given)
	case editor.RandomIsEasy(w.ws.Puzzle().Start.Size()) || w.wasSolved:
		w.ws.Solve()
	}
	if w.storeErr != nil {
		w.sheets.Fail("Settings", w.storeErr)
	}
}
