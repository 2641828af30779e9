package pane

import (
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
)

// verdictLine is a status line that can stand under a grade.
type verdictLine struct {
	grade   *widgets.Label
	reason  panes.Status
	content *fyne.Container
}

func newVerdictLine(resized func()) verdictLine {
	v := verdictLine{grade: widgets.NewLabel("", widgets.Style{Size: 20, Bold: true}), reason: panes.NewStatus(resized)}
	v.content = widgets.Column(2, v.grade, v.reason.Label)
	v.grade.Hide()
	v.content.Hide()
	return v
}

// judge shows a verdict, with the grade that opens its text as a heading.
func (v verdictLine) judge(grade study.Grade, text string) {
	sign, role := panes.SignOf(grade)
	heading, reason, _ := strings.Cut(text, ". ")
	v.grade.Set(sign+" "+heading, role, true)
	v.grade.Show()
	v.content.Show()
	v.reason.Say(reason)
}

func (v verdictLine) say(text string) {
	v.grade.Hide()
	v.content.Show()
	v.reason.Say(text)
}

func (v verdictLine) fail(err error) {
	v.grade.Hide()
	v.content.Show()
	v.reason.Fail(err)
}

// clear is for work that has changed, of which the verdict no longer speaks.
func (v verdictLine) clear() {
	v.content.Hide()
	v.reason.Say("")
}
