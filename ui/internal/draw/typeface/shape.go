package typeface

import (
	"io"
	"log"
	"slices"
	"strings"
	"sync"

	gotext "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/vg"
)

// BuiltInHas reports whether the built-in font has every letter of a text.
func BuiltInHas(text string) bool {
	return !strings.ContainsFunc(text, func(letter rune) bool {
		if letter >= ' ' && letter <= '~' { // looking these up took a quarter of the time of a class's sheets
			return false
		}
		glyph, err := Inter(false).GlyphIndex(nil, letter)
		return err != nil || glyph == 0
	})
}

// Width measures a line of text in any script.
func Width(text string, size float64, isBold bool) float64 {
	if !BuiltInHas(text) {
		return Shape(text, size, vg.Point{}).Width
	}
	face := Cache().Lookup(Font(size, isBold), vg.Length(size))
	return face.Width(text).Points()
}

// Missing returns the letters of a text that no font has.
func Missing(text string) []rune {
	if BuiltInHas(text) {
		return nil
	}
	return Shape(text, 1, vg.Point{}).Missing
}

// Shaped is a line of text as outlines.
type Shaped struct {
	Path    vg.Path
	Width   float64
	Missing []rune // that no font has, and Path leaves out
}

// systemFonts is scanned only when a text needs it. Its faces are not safe for two goroutines.
var (
	systemFontsInUse sync.Mutex
	shaper           shaping.HarfbuzzShaper // which keeps the tables of each font that it has met
	systemFonts      = sync.OnceValue(func() *fontscan.FontMap {
		fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = fonts.UseSystemFonts("") // without any, Shape reports every letter as missing
		fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
		return fonts
	})
)

// Shape sets a line in the computer's own fonts, joining and ordering its letters as their script asks.
func Shape(text string, size float64, at vg.Point) (shaped Shaped) {
	systemFontsInUse.Lock()
	defer systemFontsInUse.Unlock()
	letters, fonts := []rune(text), systemFonts()
	if fonts.ResolveFace(' ') == nil {
		return Shaped{Missing: slices.DeleteFunc(letters, func(letter rune) bool { return BuiltInHas(string(letter)) })}
	}
	const em = 1000
	points := func(length fixed.Int26_6) float64 { return float64(length) / 64 * size / em }
	for _, run := range shapeRuns(letters, fonts, em) {
		family, _ := fonts.FontMetadata(run.Face.Font)
		onlyBoxes := strings.Contains(family, "lastresort")
		for _, glyph := range run.Glyphs {
			drawing, isOutline := run.Face.GlyphData(glyph.GlyphID).(gotext.GlyphOutline)
			if glyph.GlyphID != gotext.EmptyGlyph && (glyph.GlyphID == 0 || !isOutline || onlyBoxes) {
				shaped.Missing = append(shaped.Missing, letters[glyph.TextIndex():][:glyph.RunesCount()]...)
				continue
			}
			origin := at.Add(vg.Point{X: vg.Length(shaped.Width + points(glyph.XOffset)), Y: vg.Length(points(glyph.YOffset))})
			addOutline(&shaped.Path, drawing, origin, vg.Length(size/float64(run.Face.Upem())))
			shaped.Width += points(glyph.Advance)
		}
	}
	return shaped
}

// shapeRuns returns a run for each font and direction, from left to right.
func shapeRuns(letters []rune, fonts shaping.Fontmap, size int) (runs []shaping.Output) {
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(size)}
	for _, input := range visualOrder(new(shaping.Segmenter).Split(whole, fonts)) {
		runs = append(runs, shaper.Shape(input))
	}
	return runs
}

func addOutline(path *vg.Path, drawing gotext.GlyphOutline, origin vg.Point, scale vg.Length) {
	var last vg.Point
	for _, segment := range drawing.Segments {
		var p []vg.Point
		for _, arg := range segment.ArgsSlice() {
			p = append(p, origin.Add(vg.Point{X: vg.Length(arg.X), Y: vg.Length(arg.Y)}.Scale(scale)))
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			path.Move(p[0])
		case opentype.SegmentOpLineTo:
			path.Line(p[0])
		case opentype.SegmentOpQuadTo:
			quadTo(path, last, p[0], p[1])
		default:
			path.CubeTo(p[0], p[1], p[2])
		}
		last = p[len(p)-1]
	}
}

// quadTo adds a quadratic curve as a cubic one, since not every canvas draws the first kind.
func quadTo(path *vg.Path, from, control, to vg.Point) {
	path.CubeTo(from.Add(control.Scale(2)).Scale(1.0/3), to.Add(control.Scale(2)).Scale(1.0/3), to)
}
