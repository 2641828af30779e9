package export

import (
	"bytes"
	"context"
	"iter"
	"strings"

	"gonum.org/v1/plot/vg"

	"slidewise/ui/internal/draw/figure"
)

// Pages is a PDF, with its name as its title, and a page of one size, in points, for each figure.
// A figure's 0, 0 is the top left corner of its page. Figures are laid out only as they are written.
func Pages(name string, size figure.Point, pages iter.Seq[figure.Figure], keywords ...string) Item {
	return paintedPages(name, size, func(yield func(func(painter)) bool) {
		for page := range pages {
			if !yield(func(p painter) { p.paint(page) }) {
				return
			}
		}
	}, keywords...)
}

func paintedPages(name string, size figure.Point, pages iter.Seq[func(painter)], keywords ...string) Item {
	return Item{Name: name, Formats: []Format{PDF}, Write: func(ctx context.Context, _ Format) ([]byte, error) {
		canvas := newPDF(name, vg.Length(size.X), vg.Length(size.Y))
		canvas.doc.SetKeywords(strings.Join(keywords, " "), false)
		first := true
		for page := range pages {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if !first {
				canvas.doc.AddPage()
			}
			first = false
			page(painter{canvas, vg.Point{Y: vg.Length(size.Y)}})
		}
		var data bytes.Buffer
		_, err := canvas.WriteTo(&data)
		return data.Bytes(), err
	}}
}
