package panes

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// GoalMenu lists the standard goals of the current one's size, and ends in a separator.
func GoalMenu(current model.Board, choose func(model.Board)) []*fyne.MenuItem {
	size := current.Size()
	kind, _ := study.StandardGoal(current)
	items := widgets.MenuOf(model.Goals(), kind,
		func(goal model.Goal) string { return words.GoalOfSize(goal, size) },
		func(goal model.Goal) { choose(goal.Board(size)) })
	return append(items, fyne.NewMenuItemSeparator())
}
