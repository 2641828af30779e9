package export

import (
	"context"

	"slidewise/model"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/words"
)

// The most points that a figure may measure.
const mostWidth, MostHeight = 2000, 1400

// TooLarge reports whether a figure's text would be too small to read on a slide or a page.
func TooLarge(f figure.Figure) bool {
	return f.Drawn.Size().X > mostWidth || f.Drawn.Size().Y > MostHeight
}

// captioned is a page whose caption can be left out.
func captioned(name string, picture func(caption ...string) page, caption []string) Item {
	return WithParts(Parts{Captions: len(caption) > 0}, func(omit Parts) Item {
		return Item{Name: name, Formats: PageFormats, Write: func(_ context.Context, format Format) ([]byte, error) {
			return picture(omit.Keep(caption...)...).encode(format)
		}}
	})
}

// Figure is any figure, laid out only if it is wanted.
func Figure(name string, layout func() figure.Figure, caption ...string) Item {
	return captioned(name, func(caption ...string) page { return figurePage(layout(), caption...) }, caption)
}

// Chart is any chart.
func Chart(name string, c chart.Chart, caption ...string) Item {
	return captioned(name, func(caption ...string) page { return chartPage(c, caption...) }, caption)
}

// Board is one board above its label, with its goal beside it.
// The answer is the caption of the solution that it is part of, if any.
func Board(board, goal model.Board, label string, moved int, answer ...string) Item {
	return WithParts(Parts{Captions: true, Answers: len(answer) > 0}, func(omit Parts) Item {
		label, moved, caption := label, moved, answer
		if omit.Answers && len(answer) > 0 {
			label, moved, caption = "", model.Blank, nil // a label such as "Move 2 of 5" tells the length
		}
		if len(caption) == 0 {
			caption = []string{"", words.GoalCaption(goal)}
		}
		return Figure("board", func() figure.Figure { return figure.BoardAndGoal(board, goal, label, moved) },
			omit.Keep(caption...)...)
	})
}
