package practice

import (
	"strconv"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
)

// Path is a solution, written as the tiles that slide.
type Path struct {
	Name, Note string
	Tiles      []int
	Marked     bool // it is the answer
}

// drawPaths puts the paths one above another, between the start and the goal.
func drawPaths(f *figure.Figure, p Picture, view figure.Point) {
	const side = 150
	drawRow(f, p.Boards, figure.Rect{Max: point(side, view.Y)})
	drawRow(f, p.goalCards(), figure.Rect{Min: point(view.X-side, 0), Max: view})
	longest := 0
	for _, path := range p.Paths {
		longest = max(longest, len(path.Tiles))
	}
	pitch := min(52, (view.X-2*side-40)/float64(longest), view.Y/float64(len(p.Paths))-46)
	left := (view.X - pitch*float64(longest)) / 2
	for i, path := range p.Paths {
		y := view.Y * (float64(i) + 0.5) / float64(len(p.Paths))
		write(f, point(left+3, y-pitch/2-2), path.Name, 20, palette.Ink, figure.Leading)
		f.Texts[len(f.Texts)-1].Bold = true
		write(f, point(left+32, y-pitch/2-2), path.Note, 18, palette.Muted, figure.Leading)
		box := figure.Box{Radius: 7, Fill: palette.AccentWash, Edge: figure.Pen{Role: palette.Accent, Width: 1.5}}
		if path.Marked {
			box.Fill, box.Edge = palette.GoodWash, figure.Pen{Role: palette.Good, Width: 3}
		}
		for n, tile := range path.Tiles {
			at := point(left+(float64(n)+0.5)*pitch, y+14)
			box.Rect = figure.Around(at, point(pitch-6, pitch-6))
			f.Boxes = append(f.Boxes, box)
			write(f, at, strconv.Itoa(tile), 0.48*pitch, palette.Ink, figure.Centred)
		}
	}
}
