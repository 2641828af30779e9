package panes

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
)

// ShuffleLevels lists the ways to shuffle, for a menu.
func ShuffleLevels(ws *workspace.Workspace) []*fyne.MenuItem {
	names := map[editor.Difficulty]string{
		editor.Easy:   fmt.Sprintf("Easy (up to %d moves)", editor.Easy),
		editor.Medium: fmt.Sprintf("Medium (up to %d moves)", editor.Medium),
		editor.Random: "Random (any solvable board)",
	}
	if !editor.RandomIsEasy(ws.Puzzle().Start.Size()) && !ws.ByHand() {
		names[editor.Random] = "Random (may need the algorithm Automatic)"
		if ws.Editor.NextCost() == model.TileCost {
			names[editor.Random] = "Random (may be too hard with tile costs)"
		}
	}
	return widgets.MenuOf([]editor.Difficulty{editor.Easy, editor.Medium, editor.Random}, ws.Editor.Difficulty(),
		func(d editor.Difficulty) string { return names[d] }, ws.Editor.Shuffle)
}
