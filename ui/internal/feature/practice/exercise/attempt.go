package exercise

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Attempt is a student's way through an exercise in which they are the algorithm.
type Attempt struct {
	Code string // or "" for a board of the user's own
	Manner
	Given int // the expansions that were made before the student took over
	// Last is what came of the latest answer, or nil.
	Last *Verdict

	record    *trace.Record // goes the student's way so far, and the solver's from there
	most      int           // expansions
	estimator *solver.Estimator
	questions []Question
	at        int
	marks     map[int]mark // by question; going back leaves them
	gaveUp    bool
}

// mark is how a question went the first time.
type mark uint8

const (
	right mark = iota + 1
	wrong
	shown
)

func begin(ctx context.Context, record *trace.Record, a Attempt) (*Attempt, error) {
	var err error
	a.estimator, err = solver.NewEstimator(ctx, record.Puzzle.Goal, record.Result.Heuristic)
	a.marks = map[int]mark{}
	a.follow(record)
	return &a, err
}

func (a *Attempt) follow(record *trace.Record) {
	a.record, a.questions = record, questionsOf(record, a.Manner, a.Given, a.most)
}

// Record returns the search, future and all.
func (a *Attempt) Record() *trace.Record { return a.record }

// Position counts the questions that have been passed.
func (a *Attempt) Position() int { return a.at }

// Length counts all the questions. A student's own tie-break may change it.
func (a *Attempt) Length() int { return len(a.questions) }

// Over reports whether no question is left to answer.
func (a *Attempt) Over() bool { return a.gaveUp || a.at == len(a.questions) }

// GiveUp ends the attempt where it stands.
func (a *Attempt) GiveUp() { a.gaveUp, a.Last = true, nil }

// Solved reports whether the attempt has followed the search to its end.
func (a *Attempt) Solved() bool {
	return a.at == len(a.questions) && a.record.Result.Status == solver.Solved && a.record.Expansions() <= a.most
}

// Question returns the one to answer. The attempt must not be over.
func (a *Attempt) Question() Question { return a.questions[a.at] }

// Frame returns the search as far as the student has taken it.
func (a *Attempt) Frame() *trace.Frame {
	switch {
	case a.at < len(a.questions):
		return a.Question().Frame()
	case a.Solved():
		return a.record.At(a.record.Length())
	}
	return a.record.At(a.most).HideFuture()
}

// Answer marks an answer, and goes on if it is right.
func (a *Attempt) Answer(answer Answer) {
	if a.Over() {
		return
	}
	verdict := a.Judge(answer)
	a.Last = &verdict
	if verdict.Fault != NoFault {
		a.note(wrong)
		return
	}
	if q := verdict.Question; answer != q.Right() {
		var picks []trace.ID
		for step := 1; step < q.Step; step++ {
			picks = append(picks, a.record.Current(step))
		}
		h := func(board model.Board) float64 { return a.estimator.Estimate(board).H }
		a.most = max(a.most, q.Step) // the last pick may pass over the goal for a node that ties with it
		a.follow(Steer(a.record, append(picks, trace.ID(answer)), a.most, h))
		a.Last.Question = a.Question()
		for later := range a.marks {
			if later > a.at { // of a way that has been left
				delete(a.marks, later)
			}
		}
	}
	a.note(right)
	a.at++
}

func (a *Attempt) note(m mark) {
	if a.marks[a.at] == 0 {
		a.marks[a.at] = m
	}
}

// MoveTo goes back to a question, or shows every answer on the way forward to it.
func (a *Attempt) MoveTo(position int) {
	if position < a.at {
		a.at, a.Last, a.gaveUp = position, nil, false
	}
	for ; a.at < min(position, len(a.questions)); a.at++ {
		verdict := a.Judge(a.Question().Right())
		verdict.Shown, a.Last = true, &verdict
		a.note(shown)
	}
}

// Score is how one kind of question went.
type Score struct {
	Ask                 Ask
	Right, Wrong, Shown int // at the first try
}

// Asked counts the questions.
func (s Score) Asked() int { return s.Right + s.Wrong + s.Shown }

// Scores returns one for each kind of question that has been met.
func (a *Attempt) Scores() []Score {
	scores := make([]Score, asks)
	for at, m := range a.marks {
		ask := a.questions[at].Ask
		score := &scores[ask]
		score.Ask = ask
		switch m {
		case right:
			score.Right++
		case wrong:
			score.Wrong++
		default:
			score.Shown++
		}
	}
	return slices.DeleteFunc(scores, func(s Score) bool { return s.Asked() == 0 })
}
