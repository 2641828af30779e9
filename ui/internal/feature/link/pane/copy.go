// Package pane copies a link, and asks for the site's address where that is not known.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/link"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// AskSite asks where the browser edition is hosted, and gives a good address to use.
func AskSite(s *sheets.Sheets, site string, use func(site string)) {
	fault := widgets.NewLabel("", widgets.Style{Role: palette.Bad, Overflow: widgets.Wrap})
	var field *widgets.Field
	submit := func() {
		site, err := link.ParseSite(field.Value())
		if err != nil {
			fault.SetText(words.Sentence(err.Error()))
			s.Fit()
			return
		}
		s.Close()
		use(site)
	}
	field = widgets.NewField("https://", submit)
	field.SetText(site)
	question := widgets.NewLabel("The link opens what you see now, in a browser. "+
		"At which address does your class open Slidewise?", widgets.Paragraph)
	button := widgets.Sized(130, 0, widgets.PrimaryButton("Copy link", submit))
	s.Show(panes.Sheet{
		Title: "Copy link", Size: fyne.NewSize(600, 0), Focus: field,
		Content: widgets.Column(12, question, field, widgets.Row(12, widgets.Grow(1, fault), button)),
	})
}
