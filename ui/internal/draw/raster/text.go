package raster

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/draw/typeface"
)

// smallestText is the size in pixels below which text is only noise.
const smallestText = 5

type glyphKey struct {
	letter rune
	size   float64
	bold   bool
}

type glyph struct {
	mask    *image.Alpha // placed round the glyph's origin
	advance float64
}

func (p *Painter) glyph(key glyphKey) glyph {
	g, ok := p.glyphs[key]
	if ok {
		return g
	}
	face, err := opentype.NewFace(typeface.Inter(key.bold), &opentype.FaceOptions{Size: key.size, DPI: 72})
	if err != nil {
		panic(err) // the font is built in
	}
	bounds, mask, corner, advance, _ := face.Glyph(fixed.Point26_6{}, key.letter)
	g = glyph{image.NewAlpha(bounds), float64(advance) / 64}
	draw.Draw(g.mask, bounds, mask, corner, draw.Src)
	p.glyphs[key] = g
	return g
}

func (p *Painter) text(text figure.Text) {
	size, at := math.Round(2*text.Size*p.camera.Scale)/2, p.camera.ToView(text.At, p.view)
	reach := size * float64(len(text.Text))
	if size < smallestText || at.Y < -size || at.Y > p.view.Y+size || at.X < -reach || at.X > p.view.X+reach {
		return
	}
	for _, letter := range text.Text {
		at.X -= float64(text.Align) * p.glyph(glyphKey{letter, size, text.Bold}).advance
	}
	baseline := int(math.Round(at.Y + size*typeface.CapHeight/2))
	for _, run := range palette.Runs(text.Text, text.Role) {
		ink := image.NewUniform(p.colours.Color(run.Role))
		for _, letter := range run.Text {
			g := p.glyph(glyphKey{letter, size, text.Bold})
			place := g.mask.Rect.Add(image.Pt(int(math.Round(at.X)), baseline))
			draw.DrawMask(p.image, place, ink, image.Point{}, g.mask, g.mask.Rect.Min, draw.Over)
			at.X += g.advance
		}
	}
}
