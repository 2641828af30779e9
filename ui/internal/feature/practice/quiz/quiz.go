// Package quiz asks and marks short questions: can a board reach the goal, what is its h, does a formula ever overestimate.
//
// A code must give the same questions in every release. So the plans, the formulas and
// the hash that deals the boards are all fixed, and testdata/codes.txt holds them to it.
package quiz

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"slidewise/model"
	"slidewise/solver"
)

// Kind is what a question asks.
type Kind uint8

// The kinds.
const (
	Reachable    Kind = iota // whether the start can reach the goal
	Estimate                 // the heuristic's value for the start
	Overestimate             // a board on which the heuristic is too high, or that there is none
)

// Question is one of a quiz.
type Question struct {
	Kind      Kind
	Puzzle    model.Puzzle
	Heuristic solver.Heuristic
}

// Numbers is how many different quizzes each level has.
const Numbers = 10_000

// Quiz is a level from 1 to 3, and a number below Numbers.
type Quiz struct{ Level, Number int }

// Code returns the word that gives a whole class this quiz.
func (q Quiz) Code() string { return fmt.Sprintf("Q%d-%04d", q.Level, q.Number) }

var codeForm = regexp.MustCompile(`^Q([123])[- ]?(\d{4})$`)

// FromCode is the inverse of Code.
func FromCode(code string) (Quiz, bool) {
	parts := codeForm.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(code)))
	if parts == nil {
		return Quiz{}, false
	}
	level, _ := strconv.Atoi(parts[1])
	number, _ := strconv.Atoi(parts[2])
	return Quiz{level, number}, true
}

type plan struct {
	kind       Kind
	rows, cols int
	goal       model.Goal
	heuristic  solver.Heuristic
}

var plans = [...][]plan{
	{
		{Reachable, 2, 3, model.BlankLast, ""}, {Estimate, 3, 3, model.BlankLast, solver.Misplaced},
		{Estimate, 2, 3, model.BlankLast, solver.Manhattan}, {Reachable, 2, 3, model.BlankLast, ""},
	},
	{
		{Reachable, 3, 3, model.BlankLast, ""}, {Estimate, 3, 3, model.Spiral, solver.Misplaced},
		{Estimate, 3, 3, model.BlankLast, solver.Manhattan}, {Reachable, 3, 3, model.BlankFirst, ""},
	},
	{
		{Reachable, 3, 3, model.Spiral, ""}, {Estimate, 3, 3, model.Spiral, solver.Manhattan},
		{Estimate, 3, 3, model.BlankLast, solver.LinearConflict}, {Reachable, 3, 4, model.BlankLast, ""},
	},
}

// formulas has, for each level, some that overestimate near the goal and some that never exceed Manhattan distance.
var formulas = [...][]string{
	{"2 * misplaced", "manhattan / 2", "manhattan + 1", "misplaced / 2"},
	{"manhattan + misplaced", "max(manhattan, misplaced)", "misplaced * misplaced", "(manhattan + misplaced) / 2"},
	{
		"sum(tiles, .dx * .dx + .dy * .dy)", "sum(tiles, max(.dx, .dy))", "manhattan > 4 ? manhattan + 1 : manhattan",
		"blank.row == 1 ? manhattan : 0",
	},
}

// Questions returns the quiz's six.
func (q Quiz) Questions() (questions []Question) {
	draws := 0
	draw := func(below int) int { // a hash cannot change between releases, as a library's generator may
		draws++
		sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", q.Code(), draws))
		return int(binary.BigEndian.Uint32(sum[:]) % uint32(below))
	}
	for _, p := range plans[q.Level-1] {
		goal := p.goal.Board(model.Size{Rows: p.rows, Cols: p.cols})
		start := goal
		for start == goal {
			for cell := 1; cell < goal.Size().Cells(); cell++ {
				start = start.Swap(cell, draw(cell+1))
			}
		}
		questions = append(questions, Question{p.kind, model.Puzzle{Start: start, Goal: goal}, p.heuristic})
	}
	offered, goal := formulas[q.Level-1], model.BlankLast.Board(model.Size{Rows: 3, Cols: 3})
	first := draw(len(offered))
	for _, at := range []int{first, (first + 1 + draw(len(offered)-1)) % len(offered)} {
		questions = append(questions, Question{Overestimate, model.Puzzle{Start: goal, Goal: goal}, solver.Formula(offered[at])})
	}
	return questions
}
