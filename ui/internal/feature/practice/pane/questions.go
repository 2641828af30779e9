package pane

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/model"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/practice/quiz"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// questions asks the short ones of a quiz in turn.
type questions struct {
	ws      *workspace.Workspace
	state   *practice.State
	content fyne.CanvasObject
	redraw  func()

	quiz     quiz.Quiz
	asked    []quiz.Question
	at       int
	board    model.Board // the question's, or the one that the student makes
	answered bool        // rightly, or shown
	slipped  bool
	missed   []quiz.Kind

	grid                              *views.Grid
	goal                              *views.Thumbnail
	place, question, how, keys, tally *widgets.Label
	reply                             verdict
	answerKeys                        [3]initials // by kind
	endKeys                           initials
	h                                 *widgets.Field
	answers                           [3]fyne.CanvasObject // by kind
	show, next, copy                  *widgets.Button
	onward, help, asking, ending      fyne.CanvasObject
}

func newQuestions(ws *workspace.Workspace, state *practice.State, clipboard fyne.Clipboard, redraw func()) *questions {
	q := &questions{
		ws: ws, state: state, redraw: redraw, grid: views.NewGrid(), goal: views.NewThumbnail(104, nil),
		place:    widgets.NewLabel("", widgets.Quiet),
		question: widgets.NewLabel("", widgets.Style{Size: 20, Bold: true, Overflow: widgets.Wrap}),
		how:      widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Wrap}),
		reply:    newVerdict(), keys: newKeysNote(""),
		tally: widgets.NewLabel("",
			widgets.Style{Size: theme.Large, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap}),
	}
	q.grid.OnTouched, q.grid.OnPrompt = func() {}, ws.SetPrompt
	q.grid.OnEdit = func(board model.Board) {
		q.board = board
		q.say("", plainWash)
	}
	q.h = widgets.NewField("h", q.answerH)
	wide := func(b *widgets.Button) fyne.CanvasObject { return widgets.Sized(84, 0, b) }
	yes, no := widgets.TextButton("Yes", func() { q.answerReachable(true) }), widgets.TextButton("No", func() { q.answerReachable(false) })
	here, never := widgets.TextButton("Yes, on this board", q.answerBoard), widgets.TextButton("No, never", q.answerNever)
	q.answerKeys = [...]initials{quiz.Reachable: {fyne.KeyY: yes, fyne.KeyN: no}, quiz.Overestimate: {fyne.KeyY: here, fyne.KeyN: never}}
	q.answers = [...]fyne.CanvasObject{
		quiz.Reachable: widgets.Row(8, wide(yes), wide(no)),
		quiz.Estimate: widgets.Row(6, widgets.TextButton("−", func() { q.nudgeH(-1) }), widgets.Sized(64, 0, q.h), widgets.TextButton("+", func() { q.nudgeH(1) }),
			wide(widgets.PrimaryButton("Check", q.answerH))),
		quiz.Overestimate: widgets.Row(8, here, never),
	}
	q.show = widgets.LinkButton("Show the answer", func() {
		q.mark(false, "")
		q.reveal("", plainWash)
	})
	q.next = widgets.PrimaryButton("Next", func() { q.ask(q.at + 1) })
	q.onward = widgets.Row(0, wide(q.next))
	q.copy = widgets.TextButton("Copy", func() {
		clipboard.SetContent(q.tally.Text())
		q.copy.SetText("✓ Copied")
		redraw()
	})
	back, more := widgets.TextButton("Back", q.close), widgets.PrimaryButton("More questions", func() { q.start(q.quiz.Level) })
	q.endKeys = initials{fyne.KeyC: q.copy, fyne.KeyB: back, fyne.KeyM: more}
	q.help = widgets.Row(8, q.show, widgets.Grow(1, q.keys))
	boards := widgets.Column(8, widgets.Grow(1, q.grid),
		widgets.Row(12, widgets.Grow(1), widgets.NewLabel("Goal", widgets.Quiet), q.goal, widgets.Grow(1)))
	q.asking = widgets.Inset(20, 12, widgets.Row(28, widgets.Grow(2, boards), widgets.Grow(3, widgets.Column(12,
		q.place, q.question, q.how, widgets.Sized(0, 36, q.answers[:]...), q.reply.content, q.onward, widgets.Grow(1), q.help))))
	q.ending = widgets.Inset(48, 0, widgets.Column(18, widgets.Grow(2), q.tally,
		container.NewCenter(widgets.Row(8, q.copy, back, more)), widgets.Grow(3)))
	q.content = widgets.Sized(0, 0, q.asking, q.ending)
	return q
}

func (q *questions) start(level int) {
	q.begin(quiz.Quiz{Level: level, Number: rand.IntN(quiz.Numbers)})
}

// open reports whether a code is that of a quiz, and begins it if so.
func (q *questions) open(code string) bool {
	coded, ok := quiz.FromCode(code)
	if ok {
		q.begin(coded)
	}
	return ok
}

func (q *questions) inProgress() bool { return q.at < len(q.asked) }

func (q *questions) begin(next quiz.Quiz) {
	q.state.Close()
	q.quiz, q.asked, q.missed = next, next.Questions(), nil
	q.ask(0)
}

func (q *questions) ask(at int) {
	q.at, q.answered, q.slipped = at, false, false
	if q.inProgress() {
		q.board = q.asked[at].Puzzle.Start
	}
	q.state.SetQuizzed(q.inProgress())
	q.h.SetText("")
	q.copy.SetText("Copy")
	q.say("", plainWash)
	focus(q.content, nil) // the last question's controls are gone
}

func (q *questions) say(text string, wash palette.Role) {
	q.reply.set(text, wash)
	q.redraw()
}

// mark takes an answer. A wrong one gets its hint, and may be tried again.
func (q *questions) mark(right bool, hint string) {
	if right {
		q.reveal("✓ ", rightWash)
		return
	}
	if !q.slipped {
		q.slipped, q.missed = true, append(q.missed, q.asked[q.at].Kind)
	}
	q.say("✗ "+hint, wrongWash)
}

func (q *questions) reveal(tick string, wash palette.Role) {
	question := q.asked[q.at]
	answer := practice.QuizAnswer(question)
	if question.Kind == quiz.Overestimate {
		if own := question.Try(q.board); own.Overestimates() {
			answer = practice.QuizTrial(own)
		} else if other, has := question.Counterexample(); has {
			q.board = other.Board
		}
	}
	q.answered = true
	q.say(tick+answer, wash)
	focus(q.content, q.next)
}

func (q *questions) answerReachable(yes bool) {
	question := q.asked[q.at]
	q.mark(yes == question.Puzzle.Solvable(), practice.QuizHint(question, 0))
}

func (q *questions) nudgeH(by int64) {
	h, _ := words.ParseNumber(q.h.Text) // an empty box counts as 0
	q.h.SetText(strconv.FormatInt(max(0, h+by), 10))
}

func (q *questions) answerH() {
	given, err := words.ParseNumber(q.h.Text)
	if err != nil {
		q.say(words.Sentence(err.Error()), plainWash)
		return
	}
	question := q.asked[q.at]
	q.h.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that another try replaces this one
	q.mark(float64(given) == question.H(q.board), practice.QuizHint(question, float64(given)))
}

func (q *questions) answerBoard() {
	trial := q.asked[q.at].Try(q.board)
	q.mark(trial.Overestimates(), practice.QuizTrial(trial))
}

func (q *questions) answerNever() {
	_, has := q.asked[q.at].Counterexample()
	q.mark(!has, practice.QuizHint(q.asked[q.at], 0))
}

func (q *questions) close() {
	focus(q.content, nil)
	q.asked = nil
	q.redraw()
}

func (q *questions) refresh() {
	if q.state.Attempt() != nil || q.inProgress() && !q.ws.Asking() { // the user has ended them
		q.asked = nil
	}
	widgets.SetVisible(q.asked != nil, q.content)
	widgets.SetVisible(q.inProgress(), q.asking)
	widgets.SetVisible(!q.inProgress(), q.ending)
	if !q.inProgress() {
		q.tally.SetText(practice.QuizSummary(q.quiz, len(q.asked), q.missed))
		return
	}
	question := q.asked[q.at]
	text, how := practice.QuizQuestion(question)
	q.place.SetText(fmt.Sprintf("Question %d of %d · code %s", q.at+1, len(q.asked), q.quiz.Code()))
	q.question.SetText(text)
	q.how.SetText(how)
	q.keys.SetText(quizKeys[question.Kind])
	q.goal.SetBoard(question.Puzzle.Goal)
	state := views.GridState{Board: q.board}
	switch {
	case question.Kind == quiz.Overestimate && !q.answered:
		state.Mode = views.Swapping
	case question.Kind == quiz.Estimate && q.answered:
		for cell, share := range question.Working(q.board).Shares {
			state.Shares[cell] = uint8(share)
		}
	}
	q.grid.Set(state, 0)
	for kind, controls := range q.answers {
		widgets.SetVisible(quiz.Kind(kind) == question.Kind && !q.answered, controls)
	}
	widgets.SetVisible(!q.answered, q.help)
	widgets.SetVisible(q.answered, q.onward)
}
