package drawtest

import (
	"bytes"
	"compress/zlib"
	"context"
	"image/color"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/math/f64"
	"golang.org/x/text/encoding/unicode"

	"slidewise/ui/internal/draw/typeface"
)

var (
	pageContents = regexp.MustCompile(`(?s)/Type /Page\n.*?/Contents \d+ 0 R>>\nendobj\n.*?stream\n`)
	token        = regexp.MustCompile(`(?s)\((?:\\.|[^\\)])*\)|\S+`)
	unescape     = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

// Item is an export.Item, which cannot be named here since that package's own tests use this one.
type Item[Format ~string] interface {
	Encode(context.Context, Format) ([]byte, error)
}

// ReadPDF exports an item as a PDF and returns its pages, in points. It knows only the operators that we write.
func ReadPDF[Format ~string](t testing.TB, item Item[Format]) (pages []Page) {
	t.Helper()
	pdf, err := item.Encode(t.Context(), ".pdf")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range pageContents.FindAllIndex(pdf, -1) {
		stream, err := zlib.NewReader(bytes.NewReader(pdf[match[1]:]))
		if err != nil {
			t.Fatal(err)
		}
		contents, err := io.ReadAll(stream)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, readPage(string(contents)))
	}
	if len(pages) == 0 {
		t.Fatal("the PDF has no pages")
	}
	return pages
}

// pen is the state that a PDF saves and restores.
type pen struct {
	matrix       f64.Aff3
	fill, stroke color.NRGBA
}

func (p pen) place(x, y float64) Point {
	m := p.matrix
	return Point{m[0]*x + m[1]*y + m[2], m[3]*x + m[4]*y + m[5]}
}

func readPage(contents string) (page Page) {
	var (
		now     = pen{matrix: f64.Aff3{1, 0, 0, 0, 1, 0}}
		saved   []pen
		numbers []float64 // the operands of the next operator
		path    []Point
		textAt  Point
		size    float64
	)
	rgb := func() color.NRGBA {
		level := func(i int) uint8 { return uint8(math.Round(255 * numbers[i])) }
		return color.NRGBA{R: level(0), G: level(1), B: level(2), A: 0xff}
	}
	for _, word := range token.FindAllString(contents, -1) {
		if number, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, number)
			continue
		}
		switch n := numbers; word {
		case "q":
			saved = append(saved, now)
		case "Q":
			now, saved = saved[len(saved)-1], saved[:len(saved)-1]
		case "cm":
			origin, x, y := now.place(n[4], n[5]), now.place(n[4]+n[0], n[5]+n[1]), now.place(n[4]+n[2], n[5]+n[3])
			now.matrix = f64.Aff3{x.X - origin.X, y.X - origin.X, origin.X, x.Y - origin.Y, y.Y - origin.Y, origin.Y}
		case "rg":
			now.fill = rgb()
		case "RG":
			now.stroke = rgb()
		case "m", "l", "c":
			path = append(path, now.place(n[len(n)-2], n[len(n)-1]))
		case "f":
			page.Shapes, path = append(page.Shapes, Shape{path, true, now.fill}), nil
		case "S":
			page.Shapes, path = append(page.Shapes, Shape{path, false, now.stroke}), nil
		case "Do":
			page.Pictures++
		case "Tf":
			size = n[0]
		case "Td":
			textAt = Point{n[0], n[1]}
		}
		if word[0] == '(' {
			decoder := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
			text, _ := decoder.String(unescape.Replace(word[1 : len(word)-1])) // it replaces what it cannot read
			middle := now.place(textAt.X+typeface.Width(text, size, false)/2, textAt.Y)
			page.Texts = append(page.Texts, Text{middle, text, size * math.Hypot(now.matrix[0], now.matrix[3])})
		}
		numbers = nil
	}
	return page
}
