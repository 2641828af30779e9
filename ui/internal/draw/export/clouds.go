package export

import (
	"image"

	"gonum.org/v1/plot/vg"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/raster"
)

// MapFormats are those that can hold the image of a map's dots. PGF would need a second file for it.
var MapFormats = []Format{PNG, SVG, PDF}

// clouds draws all of a figure's dots as one image, since so many shapes would make a file too slow to open.
func (p painter) clouds(clouds []figure.Cloud) {
	if len(clouds) == 0 {
		return
	}
	const pixelsPerPoint = pngDPI / 72
	all := clouds[0].Frame
	for _, cloud := range clouds {
		all.Min = figure.Point{X: min(all.Min.X, cloud.Frame.Min.X), Y: min(all.Min.Y, cloud.Frame.Min.Y)}
		all.Max = figure.Point{X: max(all.Max.X, cloud.Frame.Max.X), Y: max(all.Max.Y, cloud.Frame.Max.Y)}
	}
	size := image.Pt(int(all.Size().X*pixelsPerPoint), int(all.Size().Y*pixelsPerPoint))
	dots := new(raster.Painter).Paint(&figure.Figure{Clouds: clouds},
		figure.Camera{Centre: all.Centre(), Scale: pixelsPerPoint}, Colours, size)
	p.DrawImage(vg.Rectangle{Min: p.point(all.Min.X, all.Max.Y), Max: p.point(all.Max.X, all.Min.Y)}, dots)
}
