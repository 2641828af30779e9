package export

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
	"gonum.org/v1/plot/vg/vgtex"

	"slidewise/ui/internal/draw/typeface"
)

// newCanvas returns a format's canvas, wrapped so that it takes any text, and the writer of its file.
func newCanvas(format Format, title string, width, height vg.Length) (vg.Canvas, io.WriterTo) {
	switch format {
	case SVG:
		c := svgCanvas{vgsvg.NewWith(vgsvg.UseWH(width, height), vgsvg.EmbedFonts(true))}
		return c, c
	case PDF:
		c := newPDF(title, width, height)
		return c, c
	case TeX:
		c := vgtex.New(width, height)
		return typeface.OutlineCanvas{Canvas: texCanvas{c},
			KeepsAsText: func(letter rune) bool { return letter <= unicode.MaxASCII }}, c
	}
	c := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(pngDPI))
	return typeface.OutlineCanvas{Canvas: c}, pngFile{vgimg.PngCanvas{Canvas: c}}
}

func isBold(face font.Face) bool { return face.Face == typeface.Inter(true) }

type svgCanvas struct{ *vgsvg.Canvas }

func (c svgCanvas) FillString(face font.Face, at vg.Point, text string) {
	if isBold(face) {
		face.Font.Weight = xfont.WeightBold
	}
	c.Canvas.FillString(face, at, text)
}

// svgFont matches the font of any text, but not the quoted name of an embedded font.
var svgFont = regexp.MustCompile(`(style="font-family:[^;"]+);`)

// WriteTo names a second font, for slide programs that pass over the embedded one.
func (c svgCanvas) WriteTo(w io.Writer) (int64, error) {
	var file bytes.Buffer
	if _, err := c.Canvas.WriteTo(&file); err != nil {
		return 0, err
	}
	svg := bytes.ReplaceAll(file.Bytes(), []byte(`href="data:image/jpg;`), []byte(`href="data:image/png;`)) // gonum misnames the format
	return bytes.NewReader(svgFont.ReplaceAll(svg, []byte("$1,Arial,sans-serif;"))).WriteTo(w)
}

// texCanvas keeps text from being read as commands.
type texCanvas struct{ vg.Canvas }

var texEscapes = strings.NewReplacer(`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "$", `\$`, "&", `\&`, "#", `\#`, "%", `\%`, "_", `\_`,
	"^", `\^{}`, "~", `\~{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`)

// FillString sets the text in the document's sans-serif font, in the room that the layout gave it.
func (c texCanvas) FillString(face font.Face, at vg.Point, text string) {
	fit := "c"
	if strings.Count(text, " ") > 3 {
		fit = "s" // a sentence has spaces enough to stretch
	}
	weight := ""
	if isBold(face) {
		weight = `\bfseries`
	}
	commands := fmt.Sprintf(`\sffamily%s\makebox[%.2fpt][%s]{%s}`, weight, face.Width(text), fit, texEscapes.Replace(text))
	at.X += (face.Width(text) - face.Width(commands)) / 2 // gonum centres on the width of all that it is given
	c.Canvas.FillString(face, at, commands)
}
