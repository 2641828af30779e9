package help

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/theme"
)

func TestHelpShowsEveryPage(t *testing.T) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.Theme{Zoom: 1})
	h := New(app, func(_ fyne.Window, fit func(fyne.Size)) { fit(fyne.NewSize(1280, 720)) })
	h.Open()
	for i, page := range h.pages {
		test.Tap(h.buttons[i])
		var texts []string
		for _, object := range test.LaidOutObjects(h.page) {
			if text, ok := object.(*widget.RichText); ok {
				texts = append(texts, text.String())
			}
		}
		if len(texts) < 3 || texts[0] != page.Title {
			t.Errorf("%s shows %q", page.File, texts)
		}
	}
}
