package editor

import (
	"cmp"

	"slidewise/model"
	"slidewise/model/notation"
)

// Reading is the boards of one or more texts, each with its goal and its label. It makes a puzzle
// only when asked for one, since a text may hold millions.
type Reading struct {
	texts    []text
	userGoal model.Board
}

type text struct {
	notation.Document
	name  string                     // of its file, where there are several
	goals map[model.Size]model.Board // empty unless it gives its own
}

// Len returns the number of starts.
func (r Reading) Len() (count int) {
	for _, t := range r.texts {
		count += len(t.Boards)
	}
	return count
}

// find returns the text that holds a start, and the start's place in it.
func (r Reading) find(i int) (text, int) {
	for _, t := range r.texts {
		if i < len(t.Boards) {
			return t, i
		}
		i -= len(t.Boards)
	}
	panic("editor: no such board")
}

// Puzzle returns a start with its text's goal, or else with the user's.
func (r Reading) Puzzle(i int) model.Puzzle {
	t, at := r.find(i)
	start := t.Boards[at]
	if t.Goals != nil {
		return model.Puzzle{Start: start, Goal: t.Goals[at], Cost: t.Cost}
	}
	if goal, given := t.goals[start.Size()]; given {
		return model.Puzzle{Start: start, Goal: goal, Cost: t.Cost}
	}
	return model.Puzzle{Start: start, Goal: GoalFor(start.Size(), r.userGoal), Cost: t.Cost}
}

// Label returns what the text calls a start, or else its file's name, or "".
func (r Reading) Label(i int) string {
	t, at := r.find(i)
	return cmp.Or(t.Label(at), t.name)
}

// GivesGoal reports whether any of the texts has a goal of its own.
func (r Reading) GivesGoal() bool {
	for _, t := range r.texts {
		if t.GivesGoal() {
			return true
		}
	}
	return false
}

// WithGoal returns the same starts, all with a standard goal.
func (r Reading) WithGoal(goal model.Goal) Reading {
	other := Reading{userGoal: goal.Board(model.Size{Rows: 3, Cols: 3})} // on which the standard goals all differ
	for _, t := range r.texts {
		t.goals, t.Goals = nil, nil
		other.texts = append(other.texts, t)
	}
	return other
}

// Pair is two boards that may be a start and its goal, or two starts.
type Pair struct {
	model.Puzzle
	// Hint is the label or arrow that made the second board look like the goal, if there was one.
	Hint string
	// AsStarts is the other way to read them.
	AsStarts Reading
}

// Pair reports whether the reading is one text of two boards that does not plainly say what they are.
func (r Reading) Pair() (Pair, bool) {
	if len(r.texts) != 1 {
		return Pair{}, false
	}
	switch t := r.texts[0]; {
	case len(t.Boards) == 2 && !t.GivesGoal() && t.Boards[0].Size() == t.Boards[1].Size():
		return Pair{Puzzle: model.Puzzle{Start: t.Boards[0], Goal: t.Boards[1], Cost: t.Cost}, AsStarts: r}, true
	case len(t.Boards) == 1 && t.GoalHint() != "":
		puzzle := r.Puzzle(0)
		starts := text{Document: notation.Document{Boards: []model.Board{puzzle.Start, puzzle.Goal}, Cost: t.Cost}}
		return Pair{puzzle, t.GoalHint(), Reading{[]text{starts}, r.userGoal}}, true
	}
	return Pair{}, false
}
