package board

import (
	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// goalBox keeps the goal in view.
type goalBox struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	thumbnail *views.Thumbnail
	choice    *widgets.Button
	editor    fyne.CanvasObject
	name      *widgets.Label // stands in for the editor
}

func newGoalBox(ws *workspace.Workspace) *goalBox {
	b := &goalBox{ws: ws, name: widgets.NewLabel("", widgets.Style{Size: theme.Large})}
	b.thumbnail = views.NewThumbnail(68, func() {
		if b.editor.Visible() {
			ws.Show(workspace.OfGoal)
		}
	})
	b.choice = widgets.NewMenuButton("", b.menu)
	b.editor = widgets.Sized(136, 0, b.choice)
	b.content = widgets.Row(12, b.thumbnail,
		widgets.Column(4, widgets.Grow(1), widgets.NewLabel("Goal", widgets.Quiet), b.editor, b.name))
	return b
}

func (b *goalBox) refresh() {
	b.thumbnail.SetBoard(b.ws.Puzzle().Goal)
	name := "Your own"
	if goal, ok := study.StandardGoal(b.ws.Puzzle().Goal); ok {
		name = words.Goal(goal)
	}
	b.choice.SetText(name)
	b.name.SetText(name)
}

func (b *goalBox) setEditable(editable bool) {
	widgets.SetVisible(editable, b.editor)
	widgets.SetVisible(!editable, b.name)
}

func (b *goalBox) menu() []*fyne.MenuItem {
	current, _ := study.StandardGoal(b.ws.Puzzle().Goal)
	choose := func(goal model.Goal) { b.ws.Editor.SetGoal(goal.Board(b.ws.Puzzle().Goal.Size())) }
	return append(widgets.MenuOf(model.Goals(), current, words.Goal, choose),
		fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Edit the goal…", func() { b.ws.Show(workspace.OfGoal) }))
}
