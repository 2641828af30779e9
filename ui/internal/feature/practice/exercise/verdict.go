package exercise

import (
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/trace"
)

// Fault is what is wrong with an answer.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota

	NotWaiting    // the node is not in the frontier
	OtherSide     // it is not that side's turn
	WorsePriority // another node goes first, whatever the tie-break
	LosesTie      // the exercise fixes the tie-break

	CountedBlank     // h would be right if the blank were a tile
	CountedTiles     // it is the count of misplaced tiles, where distances were wanted
	CountedDistances // the other way round
	GaveF            // it is g + h
	Miscounted

	WrongFate
)

// Verdict is an answer, marked.
type Verdict struct {
	Question
	Answer  Answer
	Fault   Fault
	Shown   bool            // the student did not give it
	Working solver.Estimate // for AskH
}

// Judge marks an answer to the present question, and changes nothing.
func (a *Attempt) Judge(answer Answer) Verdict {
	v := Verdict{Question: a.Question(), Answer: answer}
	if v.Ask == AskH {
		v.Working = a.estimator.Estimate(v.Board())
	}
	switch {
	case answer == v.Right():
	case v.Ask == AskSide:
		v.Fault = OtherSide
	case v.Ask == AskNode:
		v.Fault = a.faultOfPick(v.Question, trace.ID(answer))
	case v.Ask == AskH:
		v.Fault = faultOfH(v.Question, int(answer))
	default:
		v.Fault = WrongFate
	}
	return v
}

func (a *Attempt) faultOfPick(q Question, id trace.ID) Fault {
	switch {
	case !slices.Contains(q.Frame().Frontier, id):
		return NotWaiting
	case a.record.Node(id).Side != a.record.Node(q.Taken()).Side:
		return OtherSide
	case !slices.Contains(q.Tied(), id):
		return WorsePriority
	case a.FixedTies:
		return LosesTie
	}
	return NoFault
}

// faultOfH names the usual mistake that gives exactly this number, if one does.
func faultOfH(q Question, given int) Fault {
	board, goal, h := q.Board(), q.record.Puzzle.Goal, int(q.Child.H)
	away := func(tile int) int {
		cols, at, home := board.Size().Cols, board.Cell(tile), goal.Cell(tile)
		across, down := at%cols-home%cols, at/cols-home/cols
		return max(across, -across) + max(down, -down)
	}
	var tiles, distances int
	for tile := 1; tile < board.Size().Cells(); tile++ {
		tiles, distances = tiles+min(1, away(tile)), distances+away(tile)
	}
	countsTiles, blank := q.record.Result.Heuristic == solver.Misplaced, away(model.Blank)
	if countsTiles {
		blank = min(1, blank)
	}
	switch {
	case given == h+blank:
		return CountedBlank
	case !countsTiles && given == tiles:
		return CountedTiles
	case countsTiles && given == distances:
		return CountedDistances
	case q.record.Traits.Priority == solver.PriorityF && given == h+int(q.Child.G):
		return GaveF
	}
	return Miscounted
}
