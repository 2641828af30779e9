// Package raster paints figures into pixels, fast enough to do so for every frame.
// It decides nothing about the picture, and knows nothing of Fyne.
package raster

import (
	"image"
	"image/draw"
	"math"

	"git.sr.ht/~sbinet/gg"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
)

// mostCached bounds the caches, which zooming would otherwise fill without end.
const mostCached = 2000

// Painter reuses its image, and the boxes and glyphs that it has drawn. The zero value is ready to use.
type Painter struct {
	image   *image.RGBA
	context *gg.Context
	boxes   map[boxKey]image.Image
	glyphs  map[glyphKey]glyph
	masks   map[cloudKey]*mask

	colours palette.Palette
	camera  figure.Camera
	view    figure.Point
}

// Paint draws what a camera sees, whose scale is in pixels. The next call overwrites the image.
func (p *Painter) Paint(f *figure.Figure, camera figure.Camera, colours palette.Palette, size image.Point) *image.RGBA {
	if p.image == nil || p.image.Rect.Size() != size {
		p.image = image.NewRGBA(image.Rectangle{Max: size})
		p.context = gg.NewContextForRGBA(p.image)
	}
	if p.boxes == nil || colours != p.colours || len(p.boxes)+len(p.glyphs) > mostCached {
		p.boxes, p.glyphs = map[boxKey]image.Image{}, map[glyphKey]glyph{}
	}
	p.colours, p.camera, p.view = colours, camera, figure.Point{X: float64(size.X), Y: float64(size.Y)}

	p.fill(p.image.Rect, palette.Card)
	p.clouds(f.Clouds)
	p.lines(f.Lines)
	for _, box := range f.Boxes {
		p.box(box)
	}
	p.lines(f.Over)
	for _, text := range f.Texts {
		p.text(text)
	}
	return p.image
}

func (p *Painter) pixel(at figure.Point) image.Point {
	at = p.camera.ToView(at, p.view)
	return image.Pt(int(math.Round(at.X)), int(math.Round(at.Y)))
}

func (p *Painter) fill(r image.Rectangle, role palette.Role) {
	draw.Draw(p.image, r, image.NewUniform(p.colours.Color(role)), image.Point{}, draw.Over)
}

func (p *Painter) usePen(c *gg.Context, pen figure.Pen, scale float64) {
	c.SetColor(p.colours.Color(pen.Role))
	c.SetLineWidth(max(1, pen.Width*scale))
	c.SetLineCapButt()
	c.SetDash()
	if pen.Dashed {
		c.SetDash(max(2, 4.5*scale), max(2, 3*scale))
	}
}

// lines strokes each run of lines with one pen a few at a time, since a path costs the square of its lines.
func (p *Painter) lines(lines []figure.Line) {
	const atATime = 8
	for i, line := range lines {
		if reach := (image.Rectangle{p.pixel(line.From), p.pixel(line.To)}).Canon().Inset(-4); reach.Overlaps(p.image.Rect) {
			from, to := p.camera.ToView(line.From, p.view), p.camera.ToView(line.To, p.view)
			p.context.DrawLine(from.X, from.Y, to.X, to.Y)
		}
		if i == len(lines)-1 || lines[i+1].Pen != line.Pen || i%atATime == atATime-1 {
			p.usePen(p.context, line.Pen, p.camera.Scale)
			p.context.Stroke()
		}
	}
}

type boxKey struct {
	size          image.Point
	radius, scale float64
	fill          palette.Role
	edge          figure.Pen
}

func (p *Painter) box(box figure.Box) {
	r, scale := image.Rectangle{p.pixel(box.Min), p.pixel(box.Max)}, p.camera.Scale
	switch {
	case !r.Overlaps(p.image.Rect):
	case box.Radius == 0: // a bar, whose height is new at every step and not worth caching
		if box.Edge.Width > 0 {
			p.fill(r, box.Edge.Role)
			r = r.Inset(int(max(1, box.Edge.Width*scale)))
		}
		p.fill(r, box.Fill)
	default:
		key := boxKey{r.Size(), math.Round(box.Radius * scale), scale, box.Fill, box.Edge}
		if p.boxes[key] == nil {
			p.boxes[key] = p.drawBox(key)
		}
		draw.Draw(p.image, r, p.boxes[key], image.Point{}, draw.Over)
	}
}

func (p *Painter) drawBox(key boxKey) image.Image {
	c, inset := gg.NewContext(key.size.X, key.size.Y), key.edge.Width*key.scale/2
	width, height := float64(key.size.X)-2*inset, float64(key.size.Y)-2*inset
	c.DrawRoundedRectangle(inset, inset, width, height, max(0, min(key.radius, width/2, height/2)))
	c.SetColor(p.colours.Color(key.fill))
	c.FillPreserve()
	p.usePen(c, key.edge, key.scale)
	c.Stroke()
	return c.Image()
}
