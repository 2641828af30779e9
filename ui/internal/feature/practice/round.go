package practice

import (
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/ui/internal/trace"
)

// Question is all that the screen needs to put one question, of whatever topic.
type Question struct {
	Text    string
	Facts   string // what cannot be known without being told, such as the tie-break
	Rule    string // what the student is here to learn; a round above the easiest level leaves it out
	Picture Picture
	Choices []string // or none, if the answer is typed
	Picks   bool     // the choices are nodes of the picture, which may be clicked

	right  string
	why    string                    // the right answer is right
	whyNot func(given string) string // another one is wrong
	worked Picture                   // shown once it is answered
}

// Verdict is what was made of an answer.
type Verdict struct {
	Text         string
	Right, Wrong bool // neither, if the answer was shown
}

// Round is a few questions, and a student's way through them.
// Each question has two positions: one at which it is asked, and one at which it has been answered.
type Round struct {
	Code   Code // zero for a board of the user's own
	Title  string
	Ending string        // says how a search came out
	Record *trace.Record // of the search that is carried out, or nil

	questions []Question
	position  int
	verdict   Verdict
	firstTry  map[int]bool // by question, whether it was right; going back leaves these
}

func newRound(title string, level int, questions []Question) *Round {
	var goal model.Board
	var search [][]Card
	for _, q := range questions {
		if q.Picks {
			search = append(search, q.Picture.Tree, q.worked.Tree)
		}
	}
	for i := range questions {
		q := &questions[i]
		if q.Picture.series = search; !q.Picks {
			q.Picture.series = [][]Card{q.Picture.Tree, q.worked.Tree}
		}
		q.worked.series = q.Picture.series
		if level > 1 {
			q.Rule = ""
		}
		switch next := q.Picture.Goal; {
		case next == goal || next == model.Board{}:
			continue
		case goal != model.Board{}:
			q.Facts = sentences("The goal has changed.", q.Facts)
		case next != model.BlankLast.Board(next.Size()):
			q.Facts = sentences("The goal is not the usual one.", q.Facts)
		}
		goal = q.Picture.Goal
	}
	return &Round{Title: title, questions: questions, firstTry: map[int]bool{}}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(strings.Fields(strings.Join(all, " ")), " ")
}

// Position says how far the round has come, from 0 to Length.
func (r *Round) Position() int { return r.position }

// Length is the position at which the round is over.
func (r *Round) Length() int { return 2 * len(r.questions) }

// Over reports whether every question has been passed.
func (r *Round) Over() bool { return r.position == r.Length() }

// Answered reports whether the question in view has its answer.
func (r *Round) Answered() bool { return r.position%2 == 1 }

// Question returns the one in view. The round must not be over.
func (r *Round) Question() Question { return r.questions[r.position/2] }

// Help returns what is said under the question.
func (q Question) Help() string { return sentences(q.Rule, q.Facts) }

// Place says which question is in view.
func (r *Round) Place() string {
	return fmt.Sprintf("Question %d of %d", r.position/2+1, len(r.questions))
}

// Picture returns what is drawn now.
func (r *Round) Picture() Picture {
	switch {
	case len(r.questions) == 0:
		return Picture{Boards: []Card{{Board: r.Record.Puzzle.Start, Name: "Start"}}, Goal: r.Record.Puzzle.Goal}
	case r.Over() || r.Answered():
		return r.questions[(r.position-1)/2].worked
	}
	return r.Question().Picture
}

// Caption says in one run of text what the screen says now, for a slide.
func (r *Round) Caption() string {
	switch {
	case r.Over():
		return r.Ending
	case r.Answered():
		return r.Question().why
	}
	return sentences(r.Question().Text, r.Question().Facts)
}

// Verdict returns what was made of the latest answer to the question in view.
func (r *Round) Verdict() Verdict { return r.verdict }

// Answer marks an answer. What is no answer at all, such as a word for a number, does not count as a try.
func (r *Round) Answer(text string) {
	if r.Over() || r.Answered() {
		return
	}
	q := r.Question()
	given, err := q.read(text)
	switch {
	case err != "":
		r.verdict = Verdict{Text: err}
	case given == q.right:
		r.note(true)
		r.position, r.verdict = r.position+1, Verdict{Text: q.why, Right: true}
	default:
		r.note(false)
		r.verdict = Verdict{Text: q.whyNot(given), Wrong: true}
	}
}

// read puts an answer in the form that the right one has, or else says what is wanted.
func (q Question) read(text string) (given, complaint string) {
	switch {
	case slices.Contains(q.Choices, text):
		return text, ""
	case q.Choices != nil:
		return "", text + " is not waiting. Only a waiting node can be taken."
	case q.Picture.Tree != nil:
		return readLetters(text, q.Picture.Tree)
	}
	return readNumber(text)
}

func (r *Round) note(right bool) {
	if _, tried := r.firstTry[r.position/2]; !tried {
		r.firstTry[r.position/2] = right
	}
}

// MoveTo goes back, or shows every answer on the way forward.
func (r *Round) MoveTo(position int) {
	position = min(position, r.Length())
	if position == r.position {
		return
	}
	for ; r.position < position; r.position++ {
		r.note(false)
	}
	r.position, r.verdict = position, Verdict{}
	if r.Answered() {
		r.verdict.Text = r.Question().shown()
	}
}

// shown is what is said to a student who asks for the answer. Only a choice in words is not named by its reason.
func (q Question) shown() string {
	if q.Choices == nil || q.Picks {
		return q.why
	}
	return fmt.Sprintf("The answer is “%s”. %s", q.right, q.why)
}

// marks counts the questions that were right first time, and those that were not.
func (r *Round) marks() (right, missed int) {
	for _, wasRight := range r.firstTry {
		if wasRight {
			right++
		}
	}
	return right, len(r.firstTry) - right
}

// passed reports whether the round is over, with at least three in four right first time.
func (r *Round) passed() bool {
	right, _ := r.marks()
	return r.Over() && right >= r.passMark()
}

func (r *Round) passMark() int { return len(r.questions) - len(r.questions)/4 }

// Score says how many answers were right first time.
func (r *Round) Score() string {
	right, _ := r.marks()
	return fmt.Sprintf("%d of %d right first time", right, len(r.questions))
}

// Outcome says what a finished round means for the student's path.
func (r *Round) Outcome() string {
	if !r.Code.OnPath() {
		return ""
	}
	outcome := fmt.Sprintf("It takes %d to pass.", r.passMark())
	if r.passed() && r.Code.Level == len(Levels) {
		outcome = "You have mastered this topic."
	} else if r.passed() {
		outcome = "You have passed " + Levels[r.Code.Level-1] + "."
	}
	if _, missed := r.marks(); missed > 0 {
		outcome += " After a miss, the topic comes back."
	}
	return outcome
}

// Summary is the result as text to copy.
func (r *Round) Summary() string {
	subject := "code " + r.Code.String()
	if r.Code == (Code{}) {
		subject = fmt.Sprintf("from %v to %v", r.Record.Puzzle.Start, r.Record.Puzzle.Goal)
	}
	return fmt.Sprintf("Slidewise practice: %s, %s: %s.", r.Title, subject, r.Score())
}
