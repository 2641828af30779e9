package play

import (
	"context"
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/words"
)

// TileListFormats are those of a list of tiles.
var TileListFormats = []export.Format{export.PDF, export.Text}

// TileList is a solution of any length as the tiles to slide, with each straight run as one step.
func TileList(puzzle model.Puzzle, moves []model.Move, shortest bool) export.Item {
	return export.Item{Name: "tiles", Formats: TileListFormats, Write: func(ctx context.Context, format export.Format) ([]byte, error) {
		list := tileList{puzzle: puzzle, runs: straightRuns(puzzle.Start, moves)}
		list.title = MovesInSteps(len(moves), len(list.runs))
		switch paid := words.Number(puzzle.Cost.Along(puzzle.Start, moves)); {
		case puzzle.Cost == model.TileCost && shortest:
			list.title += ", at the least possible cost of " + paid
		case puzzle.Cost == model.TileCost:
			list.title += ", at a cost of " + paid
		case shortest:
			list.title += ", with the fewest moves possible"
		}
		if format == export.Text {
			return list.text(), nil
		}
		return export.Pages("tiles", figure.Point{X: listWidth, Y: listHeight}, list.pages).Write(ctx, format)
	}}
}

type tileList struct {
	puzzle model.Puzzle
	runs   []StraightRun
	title  string
}

func (l tileList) text() []byte {
	text := fmt.Appendf(nil, "%s\nStart: %s\nGoal:  %s\n\n%s\n\n",
		l.title, notation.FormatBoard(l.puzzle.Start), notation.FormatBoard(l.puzzle.Goal), howToReadRuns)
	digits := len(fmt.Sprint(len(l.runs)))
	for i, run := range l.runs {
		text = fmt.Appendf(text, "%*d. %-5v  %s\n", digits, i+1, run.Direction, runTiles(run))
	}
	return text
}

// The page is as wide as A4 and as tall as US Letter, so that it prints on both.
const listWidth, listHeight, listMargin, listPitch = 595, 792, 46, 24

// pages fills columns from the top down. The first page begins with the start and the goal.
func (l tileList) pages(yield func(figure.Figure) bool) {
	const inner = listWidth - 2*listMargin
	numberWidth := typeface.Width(words.Number(len(l.runs)), 10, false)
	size := l.puzzle.Start.Size()
	widest := numberWidth + 44 + typeface.Width(strings.Repeat("88, ", max(size.Rows, size.Cols)-1), 14, true)
	columns := max(1, int(inner/widest))
	boards := figure.BoardAndGoal(l.puzzle.Start, l.puzzle.Goal, "Start", model.Blank)
	scale := min(1, 150/boards.Drawn.Size().Y, inner/boards.Drawn.Size().X)

	for page, done := 1, 0; page == 1 || done < len(l.runs); page++ {
		var f figure.Figure
		write := func(x, y float64, text figure.Text) {
			text.At = figure.Point{X: x, Y: y}
			f.Texts = append(f.Texts, text)
		}
		top := float64(listMargin)
		if page == 1 {
			write(listMargin, top+8, figure.Text{Text: l.title, Size: 17, Role: palette.Ink, Bold: true})
			write(listMargin, top+32, figure.Text{Text: howToReadRuns, Size: 9, Role: palette.Muted})
			top += 84 + scale*boards.Drawn.Size().Y
		}
		write(listWidth/2, listHeight-30, figure.Text{Text: words.Number(page), Size: 9, Role: palette.Muted, Align: figure.Centred})
		rows := min(int(listHeight-listMargin-top)/listPitch, (len(l.runs)-done+columns-1)/columns)
		for i, run := range l.runs[done:min(done+rows*columns, len(l.runs))] {
			x, y := listMargin+float64(i/rows)*inner/float64(columns)+numberWidth, top+float64(i%rows)*listPitch
			done++
			write(x, y, figure.Text{Text: words.Number(done), Size: 10, Role: palette.Muted, Align: figure.Trailing})
			write(x+16, y, figure.Text{Text: words.Arrow(run.Direction), Size: 14, Role: palette.Accent, Align: figure.Centred, Bold: true})
			write(x+30, y, figure.Text{Text: strings.ReplaceAll(runTiles(run), " ", ", "), Size: 14, Role: palette.Ink, Bold: true})
		}
		if page == 1 {
			f.Place(boards, figure.Point{X: listMargin, Y: listMargin + 54}, scale)
		}
		if !yield(f) {
			return
		}
	}
}
