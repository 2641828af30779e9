package solution

import (
	"context"
	"fmt"
	"sync"

	"slidewise/model"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/words"
)

// Item is a strip of boards, or an animation.
func Item(start model.Board, moves []model.Move, notation words.Notation, caption ...string) export.Item {
	strip := sync.OnceValue(func() figure.Figure { return figure.Strip(start, moves, notation) })
	refusal := func(format export.Format) error {
		const tooSmall = "a strip of %s would be too small to read: export %s, or the list of tiles"
		switch boards := words.Count(len(moves)+1, "board"); {
		case format == export.GIF && len(moves) > mostAnimated:
			return fmt.Errorf("a GIF may have up to %d moves, and this solution has %s: export the list of tiles",
				mostAnimated, words.Number(len(moves)))
		case len(moves) > mostAnimated:
			return fmt.Errorf(tooSmall, boards, "one board")
		case format != export.GIF && export.TooLarge(strip()):
			return fmt.Errorf(tooSmall, boards, "a GIF")
		}
		return nil
	}
	return export.WithParts(export.Parts{Captions: true}, func(omit export.Parts) export.Item {
		return export.Item{Name: "solution", Formats: export.SolutionFormats, TooLarge: refusal, Write: func(ctx context.Context, format export.Format) ([]byte, error) {
			if format == export.GIF {
				return animate(ctx, start, moves)
			}
			return export.EncodeFigure(format, strip(), omit.Keep(caption...)...)
		}}
	})
}
