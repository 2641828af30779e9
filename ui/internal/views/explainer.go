package views

import (
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
)

// Explainer returns a link that opens passages of text beside itself.
func Explainer(text string, width float32, passages func() []words.Passage) *widgets.Button {
	b := widgets.LinkButton(text, nil)
	b.OnTapped = func() {
		content := widgets.Column(12)
		for _, passage := range passages() {
			content.Add(widgets.Column(2, widgets.NewLabel(passage.Heading, widgets.Style{Size: 16, Bold: true}), widgets.NewLabel(passage.Text, widgets.Paragraph)))
		}
		widgets.ShowPopover(b, width, content)
	}
	return b
}
