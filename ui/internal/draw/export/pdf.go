package export

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"slidewise/resources"
	"slidewise/ui/internal/draw/typeface"
	"slidewise/ui/internal/words"
)

// pdfCanvas stands in for gonum's, which can embed only one font, and only its Western letters.
// PDF's own coordinates are those of vg, so shapes go straight in as operators.
type pdfCanvas struct {
	doc       *fpdf.Fpdf
	height    float64
	lineWidth vg.Length // to vg a width of 0 is no line, and to PDF the thinnest
}

func newPDF(title string, width, height vg.Length) *pdfCanvas {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: width.Points(), Ht: height.Points()}})
	doc.SetTitle(strings.TrimSuffix(words.Sentence(title), "."), true)
	// Copies, since fpdf writes into a font as it takes a subset.
	doc.AddUTF8FontFromBytes("Inter", "", bytes.Clone(resources.RegularFont))
	doc.AddUTF8FontFromBytes("Inter", "B", bytes.Clone(resources.BoldFont))
	doc.AddPage()
	return &pdfCanvas{doc: doc, height: height.Points()}
}

func (c *pdfCanvas) writeOperator(operator string, operands ...vg.Length) {
	var line []byte
	for _, operand := range operands {
		line = fmt.Appendf(line, "%.3f ", operand)
	}
	c.doc.RawWriteStr(string(line) + operator)
}

func (c *pdfCanvas) Push()                    { c.writeOperator("q") }
func (c *pdfCanvas) Pop()                     { c.writeOperator("Q") }
func (c *pdfCanvas) SetLineWidth(w vg.Length) { c.lineWidth = w }
func (c *pdfCanvas) Translate(by vg.Point)    { c.writeOperator("cm", 1, 0, 0, 1, by.X, by.Y) }
func (c *pdfCanvas) Scale(x, y float64) {
	c.writeOperator("cm", vg.Length(x), 0, 0, vg.Length(y), 0, 0)
}
func (c *pdfCanvas) Fill(path vg.Path) { c.drawPath(path, "f") }

func (c *pdfCanvas) Stroke(path vg.Path) {
	if c.lineWidth > 0 {
		c.writeOperator("w", c.lineWidth)
		c.drawPath(path, "S")
	}
}

func (c *pdfCanvas) Rotate(angle float64) {
	sin, cos := vg.Length(math.Sin(angle)), vg.Length(math.Cos(angle))
	c.writeOperator("cm", cos, sin, -sin, cos, 0, 0)
}

func (c *pdfCanvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.writeOperator(fmt.Sprintf("%.3f %.3f d", pattern, offset))
}

func (c *pdfCanvas) SetColor(colour color.Color) {
	r, g, b, _ := cmp.Or[color.Color](colour, color.Black).RGBA()
	for _, operator := range []string{"rg", "RG"} {
		c.writeOperator(operator, vg.Length(r)/0xffff, vg.Length(g)/0xffff, vg.Length(b)/0xffff)
	}
}

func (c *pdfCanvas) drawPath(path vg.Path, paint string) {
	for _, part := range path {
		switch at := part.Pos; part.Type {
		case vg.MoveComp:
			c.writeOperator("m", at.X, at.Y)
		case vg.LineComp:
			c.writeOperator("l", at.X, at.Y)
		case vg.CurveComp:
			first, last := part.Control[0], part.Control[len(part.Control)-1]
			c.writeOperator("c", first.X, first.Y, last.X, last.Y, at.X, at.Y)
		case vg.ArcComp: // only a chart's small dots have arcs
			const sides = 24
			for i := range sides + 1 {
				sin, cos := math.Sincos(part.Start + part.Angle*float64(i)/sides)
				c.writeOperator("l", at.X+part.Radius*vg.Length(cos), at.Y+part.Radius*vg.Length(sin))
			}
		case vg.CloseComp:
			c.writeOperator("h")
		}
	}
	c.writeOperator(paint)
}

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, text string) {
	if !typeface.BuiltInHas(text) {
		if shaped := typeface.Shape(text, face.Font.Size.Points(), at); len(shaped.Path) > 0 {
			c.Fill(shaped.Path)
		}
		return
	}
	style := ""
	if isBold(face) {
		style = "B"
	}
	c.doc.SetFont("Inter", style, face.Font.Size.Points())
	c.doc.Text(at.X.Points(), c.height-at.Y.Points(), text)
}

func (c *pdfCanvas) DrawImage(r vg.Rectangle, picture image.Image) {
	var file bytes.Buffer
	c.doc.SetError(png.Encode(&file, picture))
	name, options := fmt.Sprintf("%x", sha256.Sum256(file.Bytes())),
		fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}
	c.doc.RegisterImageOptionsReader(name, options, &file)
	c.doc.ImageOptions(name, r.Min.X.Points(), c.height-r.Max.Y.Points(), r.Size().X.Points(), r.Size().Y.Points(),
		false, options, 0, "")
}

func (c *pdfCanvas) WriteTo(w io.Writer) (int64, error) {
	var file bytes.Buffer
	if err := c.doc.Output(&file); err != nil {
		return 0, err
	}
	return file.WriteTo(w)
}
