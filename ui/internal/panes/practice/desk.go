package practice

import (
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/course/exercise"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// desk is an exercise under way: the question at the left, and the student's search beside it.
type desk struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject
	redraw  func()
	shown   place

	pictures               *pictures
	choices                choices
	heading, note, verdict *widgets.Label
	marks                  *widgets.Label
	wash                   *widgets.Surface
	copy                   *widgets.Button
	feedback, help, result fyne.CanvasObject
}

// place tells one question from another.
type place struct {
	attempt  *exercise.Attempt
	position int
	over     bool
}

func newDesk(ws *workspace.Workspace, clipboard fyne.Clipboard, redraw func()) *desk {
	d := &desk{
		ws: ws, redraw: redraw, pictures: newPictures(ws), choices: choices{content: widgets.Column(5)},
		heading: widgets.NewLabel("", widgets.Style{Size: 19, Bold: true, Overflow: widgets.Wrap}),
		note:    widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Wrap}),
		verdict: widgets.NewLabel("", widgets.Paragraph), marks: widgets.NewLabel("", widgets.Paragraph),
		wash: widgets.NewSurface(palette.Well, "", 9),
	}
	d.copy = widgets.TextButton("", func() {
		clipboard.SetContent(words.ExerciseSummary(ws.Attempt()))
		d.copy.SetText("✓ Copied")
	})
	d.feedback = widgets.Sized(0, 0, d.wash, widgets.Inset(12, 8, d.verdict))
	d.help = widgets.Row(6, widgets.LinkButton("Show the answer", func() { ws.Player.Step(1) }),
		widgets.Grow(1, widgets.NewLabel("Keys: type it, then Enter", widgets.Style{Size: widgets.Footnote.Size, Role: palette.Muted, Align: fyne.TextAlignTrailing, Overflow: widgets.Shrink})))
	d.result = widgets.Column(12, d.marks, widgets.Row(8, widgets.PrimaryButton("Another exercise", ws.ClosePractice), d.copy))
	question := widgets.Column(10, d.heading, d.note, d.pictures.boardsRoom, d.choices.content, d.result, d.feedback, widgets.Grow(1), d.help)
	d.content = widgets.Row(0, widgets.Sized(380, 0, widgets.Inset(16, 12, question)), widgets.Rule(), widgets.Grow(1, d.pictures.content))
	return d
}

func (d *desk) refresh() {
	a := d.ws.Attempt()
	if now := (place{a, a.Position(), a.Over()}); now != d.shown {
		d.shown = now
		unfocus(d.content) // the last question's buttons are gone
		d.pose(a)
	}
	widgets.SetVisible(a.Over(), d.result)
	widgets.SetVisible(!a.Over(), d.help, d.choices.content)
	d.showVerdict(a)
	d.pictures.show(a, d.choices.cursor)
}

func (d *desk) pose(a *exercise.Attempt) {
	if a.Over() {
		total, kinds := words.Marks(a)
		d.heading.SetText(total)
		d.note.SetText(words.ExerciseEnding(a))
		d.marks.SetText(strings.Join(kinds, "\n"))
		d.copy.SetText("Copy the result")
		d.choices.set(nil, nil)
		return
	}
	q := a.Question()
	d.heading.SetText(words.Asking(q))
	d.note.SetText(words.Reminder(a))
	answers := q.Choices()
	names := make([]string, len(answers))
	for i, answer := range answers {
		names[i] = words.ChoiceName(q.Ask, answer)
	}
	d.choices.set(names, func(i int) { d.ws.Answer(answers[i]) })
}

func (d *desk) showVerdict(a *exercise.Attempt) {
	text, fill := "", palette.Well
	switch last := a.Last; {
	case last == nil && a.Given > 0 && a.Position() == 0:
		text = words.GivenSteps(a.Given)
	case last == nil:
	case last.Shown:
		text = words.Feedback(a, *last)
	case last.Fault == exercise.NoFault:
		text, fill = "✓ "+words.Feedback(a, *last), palette.GoodWash
	default:
		text, fill = "✗ "+words.Feedback(a, *last)+" Try again.", palette.SecondWash
	}
	d.verdict.SetText(text)
	d.wash.SetFill(fill)
	widgets.SetVisible(text != "", d.feedback)
}

// typedKey leaves PageUp and PageDown to the window, and on the stage ← and → too, since clickers send those.
func (d *desk) typedKey(key fyne.KeyName) bool {
	sideways := key == fyne.KeyLeft || key == fyne.KeyRight
	switch {
	case sideways && d.ws.OnStage():
		return false
	case key == fyne.KeyReturn || key == fyne.KeyEnter || key == fyne.KeySpace:
		d.choices.confirm()
	case key == fyne.KeyHome || key == fyne.KeyEnd: // which would show every answer
	case d.ws.Attempt().Over():
		return false
	case key == fyne.KeyLeft || key == fyne.KeyUp:
		d.choices.move(-1)
	case key == fyne.KeyRight || key == fyne.KeyDown:
		d.choices.move(1)
	case len(key) != 1 || !d.choices.spell(string(key)):
		return false
	}
	d.redraw()
	return true
}
