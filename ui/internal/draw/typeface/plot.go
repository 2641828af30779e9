package typeface

import (
	"strings"
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// Font names the font for gonum.
func Font(size float64, isBold bool) font.Font {
	if isBold {
		return font.Font{Typeface: "InterSemiBold", Size: vg.Length(size)}
	}
	return font.Font{Typeface: "Inter", Size: vg.Length(size)}
}

// Cache holds both weights.
var Cache = sync.OnceValue(func() *font.Cache {
	return font.NewCache(font.Collection{{Font: Font(0, false), Face: Inter(false)}, {Font: Font(0, true), Face: Inter(true)}})
})

// OutlineCanvas is a canvas that draws as shapes the letters that its format cannot hold as text.
type OutlineCanvas struct {
	vg.Canvas
	// KeepsAsText picks the letters that stay text. If it is nil all are shapes, which
	// is how pixels get their kerning right: gonum's image canvas overdoes it.
	KeepsAsText func(letter rune) bool
}

// FillString draws a text, each letter as text or as its outline.
func (c OutlineCanvas) FillString(face font.Face, at vg.Point, text string) {
	var shapes vg.Path
	var run strings.Builder
	runAt, before := at, ""
	flush := func() {
		if run.Len() > 0 {
			c.Canvas.FillString(face, runAt, run.String())
			run.Reset()
		}
	}
	for _, letter := range text {
		at.X += face.Width(before+string(letter)) - face.Width(string(letter))
		before = string(letter)
		if c.KeepsAsText == nil || !c.KeepsAsText(letter) {
			flush()
			outline(&shapes, face, at, letter)
			continue
		}
		if run.Len() == 0 {
			runAt = at
		}
		run.WriteRune(letter)
	}
	flush()
	if len(shapes) > 0 {
		c.Fill(shapes)
	}
}

func outline(path *vg.Path, face font.Face, at vg.Point, letter rune) {
	const em = 1024
	glyph, _ := face.Face.GlyphIndex(nil, letter) // the font is built in, and a letter that it lacks is drawn as a box
	segments, _ := face.Face.LoadGlyph(nil, glyph, em, nil)
	point := func(p fixed.Point26_6) vg.Point {
		return at.Add(vg.Point{X: vg.Length(p.X), Y: -vg.Length(p.Y)}.Scale(face.Font.Size / em))
	}
	var last vg.Point
	for _, s := range segments {
		switch to := point(s.Args[0]); s.Op {
		case sfnt.SegmentOpMoveTo:
			path.Move(to)
			last = to
		case sfnt.SegmentOpLineTo:
			path.Line(to)
			last = to
		default: // TrueType has only quadratic curves
			end := point(s.Args[1])
			quadTo(path, last, to, end)
			last = end
		}
	}
}
