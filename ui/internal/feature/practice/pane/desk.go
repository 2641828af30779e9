package pane

import (
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// desk is an exercise under way: the question at the left, and the student's search beside it.
type desk struct {
	ws      *workspace.Workspace
	state   *practice.State
	content fyne.CanvasObject
	redraw  func()
	shown   questionID

	pictures                   *pictures
	choices                    choices
	heading, note, marks, keys *widgets.Label
	verdict                    verdict
	endKeys                    initials
	copy                       *widgets.Button
	help, result               fyne.CanvasObject
}

// questionID tells one question from another.
type questionID struct {
	attempt  *exercise.Attempt
	position int
	over     bool
}

func newDesk(ws *workspace.Workspace, state *practice.State, clipboard fyne.Clipboard, redraw func()) *desk {
	d := &desk{
		ws: ws, state: state, redraw: redraw, pictures: newPictures(ws, state), choices: choices{content: widgets.Column(5)},
		heading: widgets.NewLabel("", widgets.Style{Size: 19, Bold: true, Overflow: widgets.Wrap}),
		note:    widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Wrap}),
		verdict: newVerdict(), keys: newKeysNote(""), marks: widgets.NewLabel("", widgets.Paragraph),
	}
	d.copy = widgets.TextButton("", func() {
		clipboard.SetContent(practice.ExerciseSummary(state.Attempt()))
		d.copy.SetText("✓ Copied")
	})
	another := widgets.PrimaryButton("Another exercise", func() {
		focus(d.content, nil)
		state.Close()
	})
	d.endKeys = initials{fyne.KeyA: another, fyne.KeyC: d.copy}
	d.help = widgets.Row(6, widgets.LinkButton("Show the answer", func() { ws.Player.Step(1) }), widgets.Grow(1, d.keys))
	d.result = widgets.Column(12, d.marks, widgets.Row(8, another, d.copy))
	question := widgets.Column(10, d.heading, d.note, d.pictures.boardsRoom, d.choices.content, d.result,
		d.verdict.content, widgets.Grow(1), d.help)
	d.content = widgets.Row(0, widgets.Sized(380, 0, widgets.Inset(16, 12, question)), widgets.Rule(), widgets.Grow(1, d.pictures.content))
	return d
}

func (d *desk) refresh() {
	a := d.state.Attempt()
	if now := (questionID{a, a.Position(), a.Over()}); now != d.shown {
		d.shown = now
		focus(d.content, nil) // the last question's buttons are gone
		d.pose(a)
	}
	widgets.SetVisible(a.Over(), d.result)
	widgets.SetVisible(!a.Over(), d.help, d.choices.content)
	d.showVerdict(a)
	d.pictures.show(a, d.choices.cursor)
}

func (d *desk) pose(a *exercise.Attempt) {
	if a.Over() {
		total, kinds := practice.Marks(a)
		d.heading.SetText(total)
		d.note.SetText(practice.ExerciseEnding(a))
		d.marks.SetText(strings.Join(kinds, "\n"))
		d.copy.SetText("Copy the result")
		d.choices.set(nil, nil)
		return
	}
	q := a.Question()
	d.heading.SetText(practice.Asking(q))
	d.note.SetText(practice.Reminder(a))
	switch q.Ask {
	case exercise.AskNode:
		d.keys.SetText("Keys: its letter, then Enter")
	case exercise.AskH:
		d.keys.SetText("Keys: the number, then Enter")
	default:
		d.keys.SetText("Keys: first letter, then Enter")
	}
	answers := q.Choices()
	names := make([]string, len(answers))
	for i, answer := range answers {
		names[i] = practice.ChoiceName(q.Ask, answer)
	}
	d.choices.set(names, func(i int) { d.state.Answer(answers[i]) })
}

func (d *desk) showVerdict(a *exercise.Attempt) {
	text, fill := "", plainWash
	switch last := a.Last; {
	case last == nil && a.Given > 0 && a.Position() == 0:
		text = practice.GivenSteps(a.Given)
	case last == nil:
	case last.Shown:
		text = practice.Feedback(a, *last)
	case last.Fault == exercise.NoFault:
		text, fill = "✓ "+practice.Feedback(a, *last), rightWash
	default:
		text, fill = "✗ "+practice.Feedback(a, *last)+" Try again.", wrongWash
	}
	d.verdict.set(text, fill)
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
	case d.state.Attempt().Over():
		return d.endKeys.mark(key)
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
