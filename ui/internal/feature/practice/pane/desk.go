package pane

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

// desk shows one question: its words above, its picture over the page, and its answers below.
type desk struct {
	ws      *workspace.Workspace
	state   *practice.State
	content fyne.CanvasObject
	focus   func(fyne.Focusable)

	round    *practice.Round // with position, what the controls were last set up for
	position int

	place, question, help, verdict   *widgets.Label
	wash                             *widgets.Surface
	picture                          *views.PickedFigure
	choices                          choices
	field                            *widgets.Field
	level, show, next, another, copy *widgets.Button
	top, typing, onward, ending      fyne.CanvasObject
}

func newDesk(ws *workspace.Workspace, state *practice.State, clipboard fyne.Clipboard,
	focus func(fyne.Focusable)) *desk {
	d := &desk{
		ws: ws, state: state, focus: focus, choices: choices{content: widgets.Row(6)}, next: newNext(state),
		place:    widgets.NewLabel("", widgets.Quiet),
		question: widgets.NewLabel("", widgets.Style{Size: 22, Bold: true, Overflow: widgets.Wrap}),
		help:     widgets.NewLabel("", widgets.Style{Size: 16, Role: palette.Muted, Overflow: widgets.Wrap}),
		verdict:  widgets.NewLabel("", widgets.Style{Size: 17, Overflow: widgets.Wrap}),
		wash:     widgets.NewSurface("", "", 9),
	}
	step := func() { ws.Player.Step(1) }
	again := func(level int) { state.BeginTopic(practice.TopicOf(d.round.Code.Topic), level) }
	d.picture = views.NewPickedFigure(d.pick)
	d.field = widgets.NewField("Your answer", d.check)
	d.level = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return widgets.MenuOf(practice.Levels, d.level.Face().Text, strings.Clone, func(name string) {
			again(slices.Index(practice.Levels, name) + 1)
		})
	})
	d.show = widgets.LinkButton("Show the answer", step)
	d.another = widgets.TextButton("Another", func() { again(d.round.Code.Level) })
	d.copy = widgets.LinkButton("", func() {
		clipboard.SetContent(d.round.Summary())
		ws.Change(func() { d.copy.SetText("✓ Copied") })
	})
	d.top = widgets.FixedHeight(32, widgets.Row(10, widgets.TextButton("All topics", state.Close), d.level, d.place))
	d.typing = widgets.Row(8, widgets.Sized(150, 0, d.field),
		widgets.Sized(110, 0, widgets.PrimaryButton("Check", d.check)))
	d.onward = widgets.Sized(160, 0, widgets.PrimaryButton("Continue", step))
	d.ending = widgets.Row(8, d.next, d.another, d.copy)
	// Continue stands apart from the answers, so that a double click cannot skip an explanation.
	answers := widgets.Row(8, d.choices.content, d.typing, d.ending, widgets.Grow(1), d.show, d.onward)
	d.content = widgets.Column(6, d.top, widgets.Column(2, d.question, d.help),
		widgets.Grow(1, widgets.NewSurface(palette.Card, palette.Border, 12), widgets.Inset(8, 8, d.picture)),
		widgets.Sized(0, 56, d.wash, widgets.Inset(12, 6, d.verdict)), widgets.Sized(0, 36, answers))
	return d
}

func (d *desk) pick(id trace.ID) {
	switch r := d.state.Round(); {
	case r == nil || id == trace.None || r.Over():
	case r.Question().Picks:
		d.state.Answer(r.Picture().Tree[id].Name)
	case d.typing.Visible():
		d.focus(d.field)
		for _, letter := range r.Picture().Tree[id].Name + " " {
			d.field.TypedRune(letter)
		}
	}
}

func (d *desk) check() {
	d.field.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that another try replaces this one
	d.state.Answer(d.field.Value())
}

func (d *desk) refresh(r *practice.Round) {
	asking, alone, coded := !r.Over() && !r.Answered(), !d.ws.OnStage(), r.Code != practice.Code{}
	widgets.SetVisible(alone, d.top)
	widgets.SetVisible(coded, d.level, d.another)
	widgets.SetVisible(asking && r.Question().Choices != nil, d.choices.content)
	widgets.SetVisible(asking && r.Question().Choices == nil, d.typing)
	widgets.SetVisible(asking && alone, d.show)
	widgets.SetVisible(r.Answered() && alone, d.onward)
	widgets.SetVisible(r.Over() && alone, d.ending)
	if r != d.round || r.Position() != d.position {
		d.pose(r)
	}
	place := []string{r.Title}
	switch {
	case !r.Over():
		d.question.SetText(r.Question().Text)
		d.help.SetText(r.Question().Help())
		place = append(place, r.Place())
	case alone && r.Length() > 0:
		d.question.SetText(r.Score())
		d.help.SetText(strings.TrimSpace(r.Outcome() + " " + r.Ending))
	default: // a class gets no score
		d.question.SetText(cmp.Or(r.Ending, "That was the last question."))
		d.help.SetText("")
	}
	if coded {
		d.level.SetText(practice.Levels[r.Code.Level-1])
		place = append(place, "code "+r.Code.String())
	}
	d.place.SetText(strings.Join(place, "  ·  "))
	d.next.SetText(nextText(d.state))
	d.showVerdict(r)
}

// pose sets the controls up for a new position.
func (d *desk) pose(r *practice.Round) {
	d.round, d.position = r, r.Position()
	d.picture.Set(r.Picture().Figure, 0)
	d.copy.SetText("Copy the result")
	// SetText would leave the old selection in force, and the second digit of the next answer would replace the first.
	d.field.TypedShortcut(&fyne.ShortcutSelectAll{})
	d.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	d.focus(nil)
	if d.typing.Visible() {
		d.focus(d.field)
	} else if d.choices.content.Visible() {
		d.choices.set(r.Question().Choices, d.state.Answer)
	}
}

func (d *desk) showVerdict(r *practice.Round) {
	v, fill := r.Verdict(), palette.Role("")
	switch {
	case r.Over():
		v.Text = storageProblem(d.state)
	case v.Right:
		v.Text, fill = "✓ "+v.Text, palette.GoodWash
	case v.Wrong:
		v.Text, fill = "✗ "+v.Text+" Try again.", palette.SecondWash
	case v.Text != "":
		fill = palette.AccentWash
	}
	d.verdict.SetText(v.Text)
	d.wash.SetFill(fill)
}

// typedKey leaves PageUp and PageDown to the window, and on the stage ← and → too, since clickers send those.
func (d *desk) typedKey(r *practice.Round, key fyne.KeyName) bool {
	enter := key == fyne.KeyReturn || key == fyne.KeyEnter || key == fyne.KeySpace
	switch {
	case key == fyne.KeyHome || key == fyne.KeyEnd: // which would show every answer
	case (key == fyne.KeyLeft || key == fyne.KeyRight) && d.ws.OnStage():
		return false
	case enter && r.Answered():
		d.ws.Player.Step(1)
	case enter && d.ending.Visible():
		d.next.OnTapped()
	case r.Over() || r.Answered():
		return false
	case d.typing.Visible():
		if len(key) != 1 && !enter && key != fyne.KeyRight {
			return false
		}
		d.focus(d.field) // in time for the character itself
	case enter:
		d.choices.confirm()
	case key == fyne.KeyLeft || key == fyne.KeyUp:
		d.choices.move(-1)
	case key == fyne.KeyRight || key == fyne.KeyDown:
		d.choices.move(1)
	default:
		return len(key) == 1 && d.choices.spell(string(key))
	}
	return true
}
