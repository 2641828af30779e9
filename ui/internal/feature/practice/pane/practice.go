// Package pane is the Practice tab: the path of topics, and the desk at which a round is answered.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	state   *practice.State
	content *fyne.Container
	path    *path
	desk    *desk
	inView  bool
}

// New returns the Practice tab. What is entered as a class code is first offered to openIfLink.
func New(ws *workspace.Workspace, state *practice.State, clipboard fyne.Clipboard,
	openIfLink func(text string) bool,
) panes.Tab {
	t := &tab{state: state, content: widgets.Sized(0, 0)}
	redraw := func() { ws.Change(func() {}) }
	t.path, t.desk = newPath(state, redraw, openIfLink), newDesk(ws, state, clipboard, t.focus)
	t.content.Objects = []fyne.CanvasObject{t.path.content, t.desk.content}
	guard := panes.NewCover("An exercise is under way, and this tab could give its answers away.",
		widgets.PrimaryButton("Back to the exercise", func() { ws.Open(practice.Page) }),
		widgets.TextButton("End the exercise", state.Close))
	return panes.Tab{
		Name: "Practice", Pages: []workspace.PageName{practice.Page}, Content: t.content, Tools: widgets.Row(0),
		Bare: true, NoPlayback: []workspace.PageName{practice.Page}, Guard: guard,
		OwnBoard: func() bool { return true },
		Refresh:  t.refresh, Leave: t.leave, Key: t.typedKey, Exports: func() []panes.Export { return nil },
	}
}

func (t *tab) refresh() {
	if !t.inView {
		t.inView = true
		t.state.Reload()
	}
	if t.state.Preparing() { // for a moment, in which the path would only flash
		return
	}
	round := t.state.Round()
	if round == nil && t.desk.content.Visible() {
		t.focus(nil)
	}
	widgets.SetVisible(round == nil, t.path.content)
	widgets.SetVisible(round != nil, t.desk.content)
	if round == nil {
		t.path.refresh(t.desk.ws.OnStage())
	} else {
		t.desk.refresh(round)
	}
}

func (t *tab) leave() {
	t.inView = false
	t.focus(nil) // or a box would keep the keys while out of sight
}

// focus gives the keys to a control, or to none.
func (t *tab) focus(control fyne.Focusable) {
	widgets.OnCanvas(t.content, func(c fyne.Canvas) { c.Focus(control) })
}

func (t *tab) typedKey(key fyne.KeyName) bool {
	switch {
	case t.state.Round() != nil:
		return t.desk.typedKey(t.state.Round(), key)
	case key == fyne.KeyReturn || key == fyne.KeyEnter:
		t.path.next.OnTapped()
		return true
	}
	return false
}

// newNext returns the button that goes on along the path.
func newNext(state *practice.State) *widgets.Button {
	return widgets.PrimaryButton("", func() { state.BeginTopic(state.Next(), state.Level(state.Next())) })
}

func nextText(state *practice.State) string {
	return "Next: " + state.Next().Name + " · " + practice.Levels[state.Level(state.Next())-1]
}

// storageProblem says why progress is not being kept, if it is not.
func storageProblem(state *practice.State) string {
	if err := state.StorageErr(); err != nil {
		return "Your progress is not being kept: " + err.Error() + "."
	}
	return ""
}
