package lesson

import (
	"strings"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/workspace"
)

// TextView is the view of a scene that has no puzzle, and shows only its note.
const TextView workspace.PageName = "text"

// TextFigure sets a note in large type, with a paragraph for each of its lines. A long one outgrows the view, and so
// is shown smaller.
func TextFigure(note string, view figure.Point) figure.Figure {
	size, margin := view.X/38, view.X/12
	var lines []figure.Text
	y := size
	for paragraph := range strings.Lines(note) {
		measure := func(line string) float64 { return typeface.Width(line, size, false) }
		for _, line := range typeface.Wrap(strings.TrimSpace(paragraph), view.X-2*margin, measure) {
			lines = append(lines, figure.Text{At: figure.Point{X: margin, Y: y}, Text: line, Size: size, Role: palette.InkTerms})
			y += 1.4 * size
		}
		y += size
	}
	f := figure.Whole(figure.Point{X: view.X, Y: y - size})
	f.Texts = lines
	return f
}
