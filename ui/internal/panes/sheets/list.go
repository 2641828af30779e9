package sheets

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace/editor"
)

// listSample is how many of a list's first boards decide its columns and its advice.
const listSample = 200

// Listed names the last file or text that had several boards. It is empty if there has been none.
func (s *Sheets) Listed() string { return s.opener.listedAs }

func (s *Sheets) list(source string, reading editor.Reading) {
	s.opener.list, s.opener.listedAs, s.opener.picked = reading, source, -1
	s.ShowList()
}

// ShowList lets the user pick one of those boards.
func (s *Sheets) ShowList() {
	reading := s.opener.list
	var sample []model.Puzzle
	labelled := false
	for i := range min(reading.Len(), listSample) {
		sample, labelled = append(sample, reading.Puzzle(i)), labelled || reading.Label(i) != ""
	}
	list := widgets.NewList(func() (fyne.CanvasObject, func(int)) { return listRow(reading, labelled) }, func(i int) {
		s.opener.picked = i
		s.Close()
		s.load(reading.Puzzle(i))
	})
	s.Show(panes.Sheet{
		Title: words.Count(reading.Len(), "board") + " in " +
			s.Listed(), Size: fyne.NewSize(860, min(540, 170+36*float32(reading.Len()))),
		Focus: list, Content: widgets.Column(8, s.listPrompt(sample), widgets.Grow(1, list)),
	})
	list.Set(reading.Len(), s.opener.picked)
}

func listRow(reading editor.Reading, labelled bool) (fyne.CanvasObject, func(int)) {
	number := widgets.NewLabel("", widgets.Style{Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})
	label := widgets.NewLabel("", widgets.Style{Bold: true, Overflow: widgets.Shrink})
	board, verdict := widgets.NewLabel("", widgets.Style{Size: 16, Overflow: widgets.Shrink}),
		widgets.NewLabel("", widgets.Quiet)
	labelRoom := widgets.Grow(2, label)
	widgets.SetVisible(labelled, labelRoom)
	row := widgets.Inset(8, 4, widgets.Row(14, widgets.Sized(56, 0, number), labelRoom, widgets.Grow(4, board), widgets.Sized(270, 0, verdict)))
	return row, func(i int) {
		puzzle := reading.Puzzle(i)
		number.SetText(words.Number(i + 1))
		label.SetText(reading.Label(i))
		board.SetText(words.AbridgedBoard(puzzle.Start))
		text := puzzle.Start.Size().String()
		switch goal, standard := study.StandardGoal(puzzle.Goal); {
		case puzzle.Solvable():
		case standard:
			text += fmt.Sprintf(", unsolvable for “%s”", words.GoalOfSize(goal, puzzle.Goal.Size()))
		case reading.GivesGoal():
			text += ", unsolvable for the text’s goal"
		default:
			text += ", unsolvable for your own goal"
		}
		verdict.SetText(text)
	}
}

// listPrompt points out a collection that seems to be meant for another goal, and leaves the choice to the user.
func (s *Sheets) listPrompt(sample []model.Puzzle) fyne.CanvasObject {
	const telling = 5
	goal, reachable := editor.ReachableGoal(sample...)
	if len(sample) < telling || !reachable || slices.ContainsFunc(sample, model.Puzzle.Solvable) {
		return widgets.NewLabel("Click one to open it. The File menu brings this list back.", widgets.Paragraph)
	}
	use := fmt.Sprintf("Use the goal “%s”", words.GoalOfSize(goal, sample[0].Goal.Size()))
	return widgets.Row(10, widgets.Grow(1, widgets.NewLabel("These boards seem to be meant for another goal.", widgets.Paragraph)),
		widgets.PrimaryButton(use, func() { s.list(s.Listed(), s.opener.list.WithGoal(goal)) }))
}
