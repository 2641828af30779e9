package widgets

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
)

// Markdown sets a page with room between its paragraphs and with tables that wrap, which Fyne's own lack.
// Pictures are left out. A link to another page calls follow with that page's file.
func Markdown(text string, follow func(file string)) *fyne.Container {
	page := Column(0)
	for i, part := range strings.Split(text, "```") {
		if i%2 == 1 {
			_, code, _ := strings.Cut(strings.TrimSpace("_"+part), "\n")
			page.Add(Inset(8, 4, NewSurface(palette.Well, "", 8),
				prose([]widget.RichTextSegment{&widget.TextSegment{Text: code, Style: monospace}}, nil)))
			continue
		}
		for block := range strings.SplitSeq(part, "\n\n") {
			segments := widget.NewRichTextFromMarkdown(block).Segments
			block = strings.TrimSpace(block)
			if block == "" || strings.HasPrefix(block, "![") {
				continue
			}
			if table, ok := segments[0].(*widget.TableSegment); ok {
				page.Add(Inset(0, 6, wrappedTable(table, follow)))
			} else {
				page.Add(prose(segments, follow))
			}
		}
	}
	return page
}

var monospace = widget.RichTextStyle{TextStyle: fyne.TextStyle{Monospace: true}}

func prose(segments []widget.RichTextSegment, follow func(file string)) *widget.RichText {
	keepLinksInside(segments, follow)
	text := widget.NewRichText(segments...)
	text.Wrapping = fyne.TextWrapWord
	return text
}

func keepLinksInside(segments []widget.RichTextSegment, follow func(file string)) {
	for _, segment := range segments {
		switch s := segment.(type) {
		case *widget.HyperlinkSegment:
			if s.URL != nil && strings.HasSuffix(s.URL.Path, ".md") {
				s.OnTapped = func() { follow(s.URL.Path) }
			}
		case widget.RichTextBlock:
			keepLinksInside(s.Segments(), follow)
		}
	}
}

// wrappedTable gives a column of longer texts more of the width.
func wrappedTable(table *widget.TableSegment, follow func(file string)) fyne.CanvasObject {
	rows, longest := append([][][]widget.RichTextSegment{table.Headers}, table.Rows...), make([]int, len(table.Headers))
	texts := make([][]*widget.RichText, len(rows))
	for r, row := range rows {
		for c, cell := range row {
			texts[r] = append(texts[r], prose(cell, follow))
			longest[c] = max(longest[c], len(texts[r][c].String()))
		}
	}
	lines := Column(0)
	for r, cells := range texts {
		line := Row(0)
		for c, cell := range cells {
			line.Add(Grow(float32(math.Pow(float64(longest[c]+4), 0.7)), cell))
		}
		if r == 0 {
			line = Sized(0, 0, NewSurface(palette.Well, "", 6), line)
		}
		lines.Add(line)
		lines.Add(Rule())
	}
	return lines
}
