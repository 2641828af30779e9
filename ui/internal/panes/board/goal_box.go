package board

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// goalBox keeps the goal in view, and says whether the start can reach it.
type goalBox struct {
	ws      *workspace.Workspace
	sheets  panes.Sheets
	content *fyne.Container

	thumbnail     *views.Thumbnail
	choice        *widgets.Button
	name, verdict *widgets.Label // the name stands in for the choice on the stage
}

func newGoalBox(ws *workspace.Workspace, sheets panes.Sheets) *goalBox {
	b := &goalBox{ws: ws, sheets: sheets}
	b.thumbnail = views.NewGrowingThumbnail(func() {
		if !ws.OnStage() {
			ws.Show(workspace.OfGoal)
		}
	})
	b.choice = widgets.NewMenuButton("", b.menu)
	b.choice.SetFace(widgets.Face{Icon: b.choice.Face().Icon, Kind: widgets.Inline})
	b.name, b.verdict = widgets.NewLabel("", widgets.Style{}), widgets.NewLabel("", widgets.Style{})
	why := views.Explainer("Why?", 620, func() []words.Passage { return words.WhyParity(ws.Puzzle()) })
	indent := func() fyne.CanvasObject { return widgets.Sized(7, 26) } // the margin of a button that is bare text
	b.content = widgets.Row(4, b.thumbnail, widgets.Grow(1, widgets.Column(0,
		widgets.Grow(1),
		widgets.Row(0, b.choice, widgets.Sized(0, 0, widgets.Row(0, indent(), b.name))),
		widgets.Row(0, indent(), b.verdict, why),
		widgets.Grow(1))))
	return b
}

func (b *goalBox) refresh() {
	puzzle := b.ws.Puzzle()
	b.thumbnail.SetBoard(puzzle.Goal)
	b.thumbnail.SetPicture(b.ws.Picture())
	b.choice.SetText(words.GoalLabel(puzzle.Goal))
	b.name.SetText(words.GoalLabel(puzzle.Goal))
	widgets.SetVisible(!b.ws.OnStage(), b.choice)
	widgets.SetVisible(b.ws.OnStage(), b.name)

	subject := "This board"
	if b.ws.View() == workspace.OfGoal {
		subject = "The start"
	}
	if puzzle.Solvable() {
		b.verdict.Set(subject+" can reach it.", palette.Muted, false)
	} else {
		b.verdict.Set(subject+" cannot reach it.", palette.Bad, false)
	}
}

func (b *goalBox) menu() []*fyne.MenuItem {
	return append(panes.GoalMenu(b.ws.Puzzle().Goal, b.ws.Editor.SetGoal),
		fyne.NewMenuItem("Enter another goal…", func() { b.enter("") }),
		fyne.NewMenuItem("Edit the goal…", func() { b.ws.Show(workspace.OfGoal) }))
}

func (b *goalBox) enter(typed string) {
	b.sheets.EnterGoal(b.ws.Puzzle().Goal.Size(), typed, b.ws.Editor.SetGoal)
}
