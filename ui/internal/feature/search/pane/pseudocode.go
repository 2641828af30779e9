package pane

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// pseudocode shows the algorithm, and lights the line that has just run.
type pseudocode struct {
	content fyne.CanvasObject

	textSize float32
	column   *fyne.Container
	rows     []codeRow
}

type codeRow struct {
	light        *widgets.Surface
	indent, text *widgets.Label // apart, since bold spaces are narrower
}

// newPseudocode returns an empty listing.
func newPseudocode(textSize, margin float32) *pseudocode {
	p := &pseudocode{textSize: textSize, column: widgets.Column(0)}
	p.content = widgets.Sized(0, 0, widgets.NewSurface(palette.Well, "", 8), widgets.Inset(margin, margin, p.column))
	return p
}

func (p *pseudocode) show(frame *trace.Frame) {
	code, lit := words.Pseudocode(frame.Record), frame.Lines()
	for len(p.rows) < len(code) {
		row := codeRow{widgets.NewSurface("", "", 6), widgets.NewLabel("", widgets.Style{Size: p.textSize}),
			widgets.NewLabel("", widgets.Style{Size: p.textSize, Overflow: widgets.Wrap})}
		p.rows = append(p.rows, row)
		p.column.Add(widgets.Sized(0, 0, row.light,
			widgets.Inset(6, 1, widgets.Row(0, row.indent, widgets.Grow(1, row.text)))))
	}
	for i, row := range p.rows {
		widgets.SetVisible(i < len(code), p.column.Objects[i])
		if i >= len(code) {
			continue
		}
		row.indent.SetText(strings.Repeat("   ", code[i].Indent))
		if code[i].Does != trace.NoLine && slices.Contains(lit, code[i].Does) {
			row.text.Set(code[i].Text, palette.InkTerms, true)
			row.light.SetFill(palette.AccentWash)
		} else {
			row.text.Set(code[i].Text, palette.InkTerms, false)
			row.light.SetFill("")
		}
	}
}
