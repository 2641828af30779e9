package ui

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/feature/link"
	"slidewise/ui/internal/platform"
	"slidewise/ui/internal/settings"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
)

var savedShades = map[theme.Shade]string{theme.Light: "light", theme.Dark: "dark"}

// longestRepeat is the most time that a search may have taken, if it is to run again unasked.
const longestRepeat = 5 * time.Second

// recall opens the settings, and returns the state to begin in.
func (w *window) recall(post func(func())) settings.State {
	var state settings.State
	w.store, state, w.storeErr = settings.Open(func(err error) {
		post(func() { w.sheets.Fail("Settings", err) })
	})
	if state.Algorithm == "" {
		return settings.State{
			Puzzle: editor.Examples()[0].Puzzle, Method: study.Method{Algorithm: solver.AStar, Heuristic: solver.Manhattan},
			Solved: true, Width: designWidth, Height: designHeight,
		}
	}
	return state
}

func (w *window) restore(state settings.State) {
	w.sheets.Folder, w.site, w.kept, w.left = state.Folder, state.Site, state, &state
	for shade, name := range savedShades {
		if name == state.Shade {
			w.look.setShade(shade)
		}
	}
	w.look.size = fyne.NewSize(state.Width, state.Height)
	w.look.fit(w.screen.room(1))
}

func (w *window) remember() {
	if w.left != nil {
		return // the window is not yet as it was left
	}
	if !w.ws.Player.Playing() { // which would write the file at every step
		w.step = w.ws.Player.Position()
		if wholeStep := w.tabs.inView().WholeStep; wholeStep != nil {
			w.step = wholeStep()
		}
	}
	state := &w.kept
	state.Width, state.Height, state.Shade = w.look.size.Width, w.look.size.Height, savedShades[w.look.theme.Shade]
	state.Folder, state.Site = w.sheets.Folder, w.site
	state.Notation, state.Formula = string(w.ws.Notation()), w.ws.TypedFormula()
	if w.linkInView == nil && !slices.Contains(w.linked, w.ws.Puzzle()) {
		chosen, outcome := w.ws.Chosen(), w.ws.OutcomeEvenIfHidden()
		state.Puzzle, state.Duplicates = w.ws.Puzzle(), w.ws.Duplicates()
		state.Puzzle.Cost = w.ws.Editor.NextCost() // a lesson's cost must not come back as the user's own
		state.Method = study.Method{
			Algorithm: chosen.Algorithm, Heuristic: chosen.Heuristic, Weight: chosen.Weight,
			DepthLimit: chosen.DepthLimit, Rules: chosen.Rules,
		}
		ended := outcome.SolvedBySearch() || outcome != nil && outcome.GaveUp()
		state.Solved = ended && outcome.Elapsed <= longestRepeat
		state.Tab, state.Step = w.tabs.savedName(w.tabs.current()), w.step
	}
	w.store.Keep(*state)
}

// begin opens what the app was started with.
func (w *window) begin(files []string, given string) {
	left := *w.left
	w.left = nil
	fragment, isLink := link.FragmentOf(given)
	switch {
	case len(files) > 0:
		w.sheets.OpenFiles(files...)
	case given != "" && !isLink:
		w.sheets.OpenArgument(given)
	default:
		if fragment = cmp.Or(fragment, platform.Link()); fragment == "" || !w.openLink(fragment) {
			w.resume(left)
		}
	}
	platform.OnLink(func(fragment string) {
		if fragment != "" {
			fyne.Do(func() { w.openLink(fragment) })
		}
	})
	if w.lessonErr != nil {
		w.sheets.Fail("Your lesson", w.lessonErr)
	}
	if w.storeErr != nil {
		w.sheets.Fail("Settings", w.storeErr)
	}
}

// resume goes back to the tab and the step. A search that was slow, was stopped or filled the memory waits for Solve.
func (w *window) resume(left settings.State) {
	if left.Solved {
		w.ws.Solve()
	} else {
		w.ws.Show(workspace.OfStart) // a change, so that an instant search begins
	}
	small := editor.RandomIsEasy(w.ws.Puzzle().Start.Size())
	for i, tab := range w.tabs.tabs {
		if w.tabs.savedName(i) == left.Tab && (small || !tab.SearchesUnasked) {
			w.tabs.open(i)
		}
	}
	if left.Solved {
		w.ws.Player.Seek(left.Step)
	}
}
