package export

import (
	"cmp"
	"context"
	"iter"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
)

// A slide has the usual size of a 16:9 presentation, in points.
const slideWidth, slideHeight = 960, 540

const (
	slideMargin = 28
	titleHeight = 52
	footHeight  = 68
	// mostSlideScale keeps a picture of one board from filling the slide.
	mostSlideScale = 1.6
)

// Slide is one page of a presentation: a title, with a quieter text in the corner beside it, a picture, and a caption.
type Slide struct {
	Title, Corner, Caption string
	// Picture gets the size of its room. The figure's Bounds are fitted to that,
	// so slides whose Bounds agree hold still. It may be nil.
	Picture func(view figure.Point) figure.Figure
	Chart   chart.Chart // unless nil; it leaves a Picture the left third
}

// SlidesWithout is a PDF with one landscape page for each slide.
// Slides are made only as they are written, and the first error ends the export.
func SlidesWithout(omit Parts, name string, slides iter.Seq2[Slide, error]) Item {
	return Item{Name: name, Formats: []Format{PDF}, Write: func(ctx context.Context, format Format) ([]byte, error) {
		var failure error
		pages := func(yield func(func(painter)) bool) {
			for slide, err := range slides {
				failure = err
				if omit.Captions {
					slide.Caption = ""
				}
				if err != nil || !yield(slide.paint) {
					return
				}
			}
		}
		data, err := paintedPages(name, figure.Point{X: slideWidth, Y: slideHeight}, pages).Encode(ctx, format)
		return data, cmp.Or(failure, err)
	}}
}

func (s Slide) paint(p painter) {
	p.paint(s.page())
	if s.Chart != nil {
		const side = 3 * slideMargin
		room := vg.Rectangle{Min: p.point(side, slideHeight-footHeight-8), Max: p.point(slideWidth-side, titleHeight+8)}
		if s.Picture != nil {
			room.Min.X, room.Max.X = p.point(slideWidth/3+slideMargin, 0).X, p.point(slideWidth-slideMargin, 0).X
		}
		s.Chart(Colours).Draw(draw.Canvas{Canvas: p.Canvas, Rectangle: room})
	}
}

func (s Slide) page() figure.Figure {
	var page figure.Figure
	const inner = slideWidth - 2*slideMargin
	room := figure.Rect{
		Min: figure.Point{X: slideMargin, Y: titleHeight},
		Max: figure.Point{X: slideWidth - slideMargin, Y: slideHeight - 12},
	}

	titleFace, cornerFace := faceOf(22, true), faceOf(12, false)
	cornerWidth := inner - min(inner/2, titleFace.Width(s.Title).Points()) - slideMargin
	cornerWidth = min(cornerWidth, cornerFace.Width(s.Corner).Points()+1)
	writeWithin(&page, figure.Text{At: figure.Point{X: room.Max.X, Y: 30}, Text: s.Corner, Size: 12, Role: palette.Muted, Align: figure.Trailing},
		figure.Point{X: cornerWidth, Y: titleHeight - 16})
	writeWithin(&page, figure.Text{At: figure.Point{X: room.Min.X, Y: 30}, Text: s.Title, Size: 22, Role: palette.Ink, Bold: true},
		figure.Point{X: inner - cornerWidth - slideMargin/2, Y: titleHeight - 8})

	if s.Caption != "" {
		const top = slideHeight - footHeight
		room.Max.Y = top - 4
		page.Boxes = append(page.Boxes, figure.Box{Rect: figure.Rect{Min: figure.Point{Y: top}, Max: figure.Point{X: slideWidth, Y: slideHeight}}, Fill: palette.Well})
		writeWithin(&page, figure.Text{At: figure.Point{X: room.Min.X, Y: top + footHeight/2}, Text: s.Caption, Size: 17, Role: palette.Ink},
			figure.Point{X: inner, Y: footHeight - 8})
	}
	if s.Chart != nil {
		room.Max.X = slideWidth / 3
	}
	if s.Picture != nil {
		picture := s.Picture(room.Size())
		size, middle := picture.Bounds.Size(), picture.Bounds.Centre()
		scale := min(mostSlideScale, room.Size().X/size.X, room.Size().Y/size.Y)
		page.Place(picture, figure.Point{X: room.Centre().X + (picture.Drawn.Min.X-middle.X)*scale, Y: room.Centre().Y + (picture.Drawn.Min.Y-middle.Y)*scale}, scale)
	}
	return page
}

// writeWithin wraps a text, in smaller type if it must, and centres its lines on the height of the text's point.
func writeWithin(page *figure.Figure, text figure.Text, room figure.Point) {
	if text.Text == "" {
		return
	}
	const leading, smallest = 1.28, 5
	wrap := func() []string {
		face := faceOf(text.Size, text.Bold)
		return typeface.Wrap(text.Text, room.X, func(line string) float64 { return face.Width(line).Points() })
	}
	lines := wrap()
	for float64(len(lines))*leading*text.Size > room.Y && text.Size > smallest {
		text.Size--
		lines = wrap()
	}
	text.At.Y -= float64(len(lines)-1) * leading * text.Size / 2
	for _, line := range lines {
		text.Text = line
		page.Texts = append(page.Texts, text)
		text.At.Y += leading * text.Size
	}
}
