package sheets

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace/editor"
)

// askAboutPair shows two boards, and lets the user say what they are.
func (s *Sheets) askAboutPair(source string, pair editor.Pair) {
	question := "The text does not say what they are. Are they a start and its goal, or two starts?"
	if pair.Hint != "" {
		question = fmt.Sprintf("They look like a start and its goal, because of “%s”. Is that right?", pair.Hint)
	}
	start, goal := views.NewThumbnail(168, nil), views.NewThumbnail(168, nil)
	verdict := widgets.NewLabel("", widgets.Style{Align: fyne.TextAlignCenter, Overflow: widgets.Wrap})
	swap := widgets.TextButton("Swap", func() {
		pair.Start, pair.Goal = pair.Goal, pair.Start
		s.Refresh()
	})
	accept := widgets.PrimaryButton("Start and goal", func() {
		s.Close()
		s.load(pair.Puzzle)
	})
	named := func(name string, board *views.Thumbnail) fyne.CanvasObject {
		return widgets.Column(4, widgets.NewLabel(name, widgets.Style{Bold: true, Align: fyne.TextAlignCenter}), board)
	}
	s.Show(panes.Sheet{
		Title: "Two boards in " + source, Size: fyne.NewSize(600, 0), Focus: accept,
		Content: widgets.Column(12, widgets.NewLabel(question, widgets.Paragraph),
			widgets.Row(20, widgets.Grow(1), named("Start", start), container.NewCenter(swap), named("Goal", goal), widgets.Grow(1)), verdict,
			widgets.Row(8, widgets.Grow(1), widgets.TextButton("Two starts", func() { s.list(source, pair.AsStarts) }), accept)),
		Refresh: func() {
			start.SetBoard(pair.Start)
			goal.SetBoard(pair.Goal)
			if pair.Solvable() {
				verdict.SetText("This start can reach this goal.")
			} else {
				verdict.SetText("This start cannot reach this goal.")
			}
		},
	})
}
