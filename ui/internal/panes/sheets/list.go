package sheets

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/editor"
)

// Listed names the last file or text that had several boards. It is empty if there has been none.
func (s *Sheets) Listed() string { return s.opener.listedAs }

// ShowList lets the user pick one of those boards.
func (s *Sheets) ShowList() {
	puzzles := s.opener.list
	list := widgets.NewList(func() (fyne.CanvasObject, func(int)) {
		number := widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
		board, verdict := widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Shrink}), widgets.NewLabel("", widgets.Quiet)
		return widgets.Inset(8, 4, widgets.Row(14, widgets.Sized(56, 0, number), widgets.Grow(1, board), widgets.Sized(130, 0, verdict))), func(i int) {
			number.SetText(words.Number(i + 1))
			board.SetText(words.AbridgedBoard(puzzles[i].Start))
			text := puzzles[i].Start.Size().String()
			if !puzzles[i].Solvable() {
				text += ", unsolvable"
			}
			verdict.SetText(text)
		}
	}, func(i int) {
		s.close()
		s.ws.Load(puzzles[i])
	})
	s.show(sheet{
		title: words.Count(len(puzzles), "board") + " in " + s.Listed(), size: fyne.NewSize(720, min(540, 170+36*float32(len(puzzles)))),
		content: widgets.Column(8, s.listPrompt(puzzles), widgets.Grow(1, list)),
	})
	list.Set(len(puzzles), slices.Index(puzzles, s.ws.Puzzle()))
}

// listPrompt points out a collection that seems to be meant for another goal, and leaves the choice to the user.
func (s *Sheets) listPrompt(puzzles []model.Puzzle) fyne.CanvasObject {
	const sample, telling = 200, 5
	first := puzzles[:min(len(puzzles), sample)]
	goal, reachable := editor.ReachableGoal(first...)
	if len(first) < telling || !reachable || slices.ContainsFunc(first, model.Puzzle.Solvable) {
		return widgets.NewLabel("Click one to open it. The File menu brings this list back.", widgets.Paragraph)
	}
	return widgets.Row(10, widgets.Grow(1, widgets.NewLabel("These boards seem to be meant for another goal.", widgets.Paragraph)),
		widgets.PrimaryButton(fmt.Sprintf("Use the goal “%s”", words.Goal(goal)), func() {
			for i, puzzle := range puzzles {
				puzzles[i].Goal = goal.Board(puzzle.Start.Size())
			}
			s.ShowList()
		}))
}
