package export

import (
	"context"
	"fmt"

	"slidewise/model"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/words"
)

// The most points that a figure may measure. Past this, its text is too small to read once it is fitted to a slide or a page.
const mostWidth, mostHeight = 2000, 1400

func tooLarge(f figure.Figure) bool {
	return f.Drawn.Size().X > mostWidth || f.Drawn.Size().Y > mostHeight
}

// Figure is any figure, laid out only if it is wanted.
func Figure(name string, layout func() figure.Figure, caption ...string) Item {
	return Item{name, PageFormats, func(_ context.Context, format Format) ([]byte, error) {
		return figurePage(layout(), caption...).encode(format)
	}}
}

// Chart is any chart.
func Chart(name string, c chart.Chart, caption ...string) Item {
	return Item{name, PageFormats, func(_ context.Context, format Format) ([]byte, error) { return chartPage(c, caption...).encode(format) }}
}

// Board is one board, under its label.
func Board(board model.Board, label string, moved int, caption ...string) Item {
	return Figure("board", func() figure.Figure { return figure.Board(board, label, moved, 0) }, caption...)
}

// Solution is a strip of boards, or an animation.
func Solution(start model.Board, moves []model.Move, caption ...string) Item {
	return Item{"solution", SolutionFormats, func(ctx context.Context, format Format) ([]byte, error) {
		if format == GIF {
			return animate(ctx, start, moves)
		}
		if len(moves) <= mostAnimated {
			if strip := figure.Strip(start, moves); !tooLarge(strip) {
				return figurePage(strip, caption...).encode(format)
			}
		}
		instead := "one board"
		if len(moves) <= mostAnimated {
			instead = "a GIF"
		}
		return nil, fmt.Errorf("a strip of %s would be too small to read: export %s, or use the move letters", words.Count(len(moves)+1, "board"), instead)
	}}
}

// Tree is a search at one step. A large one is folded to the way to the current node.
func Tree(frame *trace.Frame, options figure.Options) Item {
	return Item{"tree", PageFormats, func(_ context.Context, format Format) ([]byte, error) {
		view := figure.Point{X: 900, Y: 500}
		f := figure.Search(frame, options, view)
		if tooLarge(f) {
			options.MostRows = max(3, 24/frame.Puzzle.Start.Size().Rows)
			f = figure.Search(frame, options, view)
		}
		if tooLarge(f) {
			return nil, fmt.Errorf("this tree of %v boards would be too small to read: export an earlier step", frame.Puzzle.Start.Size())
		}
		title := words.StepCaption(frame) + ". " + words.Step(frame)
		return figurePage(f, title, words.SettingCaption(frame.Puzzle.Goal, frame.Options), figure.Legend(frame, options)).encode(format)
	}}
}
