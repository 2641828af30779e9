// Package pane is the Practice tab, in which the student carries a search out and is marked.
package pane

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// tab shows the menu, or the exercise that was chosen from it.
type tab struct {
	ws      *workspace.Workspace
	state   *practice.State
	content *fyne.Container

	menu       *menu
	desk       *desk
	questions  *questions
	title      *widgets.Label
	rules, end *widgets.Button
}

// New returns the Practice tab.
func New(ws *workspace.Workspace, state *practice.State, clipboard fyne.Clipboard) panes.Tab {
	t := &tab{ws: ws, state: state, title: widgets.NewLabel("", widgets.Quiet), end: widgets.TextButton("End the exercise", state.End)}
	t.questions = newQuestions(ws, state, clipboard, t.redraw)
	t.menu, t.desk = newMenu(ws, state, t.questions, t.redraw), newDesk(ws, state, clipboard, t.redraw)
	t.rules = views.Explainer("The rules", 560, func() []words.Passage { return practice.ExerciseRules(state.Attempt()) })
	t.content = widgets.Sized(0, 0, t.menu.content, t.desk.content, t.questions.content)
	guard := panes.NewCover("An exercise is under way, and this tab could give its answers away.",
		widgets.PrimaryButton("Back to the exercise", func() { ws.Open(practice.Page) }),
		widgets.TextButton("End the exercise", state.End))
	return panes.Tab{
		Name: "Practice", Pages: []workspace.PageName{practice.Page}, NoPlayback: []workspace.PageName{practice.Page}, Guard: guard,
		OwnBoard: func() bool { return state.Attempt() != nil },
		Content:  t.content, Tools: widgets.Row(10, widgets.Grow(1), t.title, t.rules, t.end),
		Refresh: t.refresh, Key: t.typedKey, Exports: func() []panes.Export { return nil },
	}
}

func (t *tab) refresh() {
	attempt := t.state.Attempt()
	if (attempt != nil || t.questions.inProgress()) && t.menu.content.Visible() { // the code's box would keep the keys
		focus(t.menu.content, nil)
	}
	t.questions.refresh()
	widgets.SetVisible(attempt == nil && !t.questions.content.Visible(), t.menu.content)
	widgets.SetVisible(attempt != nil, t.desk.content, t.rules)
	widgets.SetVisible(attempt != nil && !t.ws.OnStage(), t.title)
	widgets.SetVisible(t.ws.Asking(), t.end)
	if attempt == nil {
		t.menu.refresh()
		return
	}
	t.title.SetText(practice.ExerciseTitle(attempt))
	t.desk.refresh()
}

// redraw follows a change of which the workspace knows nothing.
func (t *tab) redraw() {
	t.refresh()
	widgets.Reflow(t.content)
}

func (t *tab) typedKey(key fyne.KeyName) bool {
	switch {
	case t.state.Attempt() != nil:
		return t.desk.typedKey(key)
	case t.questions.content.Visible():
		return t.questions.typedKey(key)
	case t.menu.content.Visible() && (key == fyne.KeyReturn || key == fyne.KeyEnter):
		t.menu.start()
		return true
	}
	return false
}
