package ui

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// goalBox keeps the goal in view.
type goalBox struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	thumbnail *widgets.Thumbnail
	choice    *widgets.Button
}

func newGoalBox(ws *workspace.Workspace) *goalBox {
	b := &goalBox{ws: ws, thumbnail: widgets.NewThumbnail(68, ws.ShowGoal)}
	b.choice = widgets.NewMenuButton("", b.menu)
	b.content = widgets.Row(12, b.thumbnail,
		widgets.Column(4, widgets.Grow(1), widgets.NewLabel("Goal", quiet), widgets.Sized(136, 0, b.choice)))
	return b
}

func (b *goalBox) refresh() {
	b.thumbnail.SetBoard(b.ws.Puzzle().Goal)
	if goal, ok := b.ws.StandardGoal(); ok {
		b.choice.SetText(words.Goal(goal))
	} else {
		b.choice.SetText("Your own")
	}
}

func (b *goalBox) menu() []*fyne.MenuItem {
	current, ok := b.ws.StandardGoal()
	if !ok {
		current = ""
	}
	return append(choices(model.Goals(), current, words.Goal, b.ws.SetGoal),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Edit the goal…", b.ws.ShowGoal))
}
