// Package editor holds the puzzle, the user's own slides, and the history that undoes both.
package editor

import (
	"math/rand/v2"
	"slices"

	"slidewise/model"
)

// Part is what an edit was aimed at.
type Part uint8

// The parts.
const (
	Start Part = iota // and perhaps the goal with it
	Goal
	Slides
	Deal // a start made at random, with which a game goes on
)

// Owner keeps what depends on the puzzle, such as its solution.
type Owner interface {
	// Edited follows every edit, even one that left the puzzle as it was.
	Edited(Part)
	// Bookmark is called before the puzzle changes. If Undo or Redo comes back to it, restore is called in place of Edited.
	Bookmark() (restore func())
}

// maxUndo bounds the results that the history keeps alive.
const maxUndo = 500

// version is one entry of the history. What it points to is never changed.
type version struct {
	puzzle  model.Puzzle
	slides  []model.Move
	restore func()

	borrowedGoal bool
	ownCost      model.Cost
}

// Editor is the puzzle with its undo.
type Editor struct {
	owner      Owner
	rng        *rand.Rand
	puzzle     model.Puzzle
	slides     []model.Move
	difficulty Difficulty
	undo, redo []version

	borrowedGoal bool       // it came with an example, and goes with it
	ownCost      model.Cost // the user's choice; a puzzle that came with another takes that away with it
}

// New returns an editor with no history.
func New(puzzle model.Puzzle, rng *rand.Rand, owner Owner) *Editor {
	return &Editor{
		owner: owner, rng: rng, puzzle: puzzle,
		difficulty: defaultDifficulty(puzzle.Start.Size()), borrowedGoal: isExample(puzzle), ownCost: puzzle.Cost,
	}
}

// Puzzle returns the start, the goal and the cost.
func (e *Editor) Puzzle() model.Puzzle { return e.puzzle }

// SetPuzzle replaces both boards and the cost as one step of the history.
func (e *Editor) SetPuzzle(puzzle model.Puzzle) {
	e.edit(puzzle, Start, isExample(puzzle) && puzzle.Goal != e.NextGoal())
}

// SetStart replaces the start. A start of another size gets a goal of that size.
func (e *Editor) SetStart(start model.Board) {
	if start.Size() == e.puzzle.Goal.Size() {
		e.edit(e.puzzle.From(start), Start, e.borrowedGoal)
	} else {
		e.edit(model.Puzzle{Start: start, Goal: GoalFor(start.Size(), e.NextGoal()), Cost: e.ownCost}, Start, false)
	}
}

// SetGoal replaces the goal with one of the same size.
func (e *Editor) SetGoal(goal model.Board) {
	e.edit(model.Puzzle{Start: e.puzzle.Start, Goal: goal, Cost: e.puzzle.Cost}, Goal, false)
}

// SetCost changes what a move costs, on this board and the next ones.
func (e *Editor) SetCost(cost model.Cost) {
	e.edit(model.Puzzle{Start: e.puzzle.Start, Goal: e.puzzle.Goal, Cost: cost}, Start, e.borrowedGoal)
	e.ownCost = cost // after the edit, so that Undo has the old one
}

func (e *Editor) edit(puzzle model.Puzzle, part Part, borrowedGoal bool) {
	if puzzle != e.puzzle {
		e.remember()
		e.switchTo(puzzle, nil)
	}
	e.borrowedGoal = borrowedGoal
	e.owner.Edited(part)
}

func (e *Editor) switchTo(puzzle model.Puzzle, slides []model.Move) {
	if size := puzzle.Start.Size(); size != e.puzzle.Start.Size() {
		e.difficulty = defaultDifficulty(size)
	}
	e.puzzle, e.slides = puzzle, slides
}

func (e *Editor) present() version {
	return version{e.puzzle, e.slides, e.owner.Bookmark(), e.borrowedGoal, e.ownCost}
}

// remember makes the present version the one that Undo returns to.
func (e *Editor) remember() {
	if len(e.undo) == maxUndo {
		e.undo = slices.Delete(e.undo, 0, 1)
	}
	e.undo, e.redo = append(e.undo, e.present()), nil
}

// CanUndo reports whether there is a change to take back.
func (e *Editor) CanUndo() bool { return len(e.undo) > 0 }

// CanRedo reports whether there is an undone change to make again.
func (e *Editor) CanRedo() bool { return len(e.redo) > 0 }

// Undo takes back the last edit or slide.
func (e *Editor) Undo() { e.travel(&e.undo, &e.redo) }

// Redo reverses Undo.
func (e *Editor) Redo() { e.travel(&e.redo, &e.undo) }

func (e *Editor) travel(from, to *[]version) {
	if len(*from) == 0 {
		return
	}
	next := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, e.present())
	onlySlides := next.puzzle == e.puzzle
	e.switchTo(next.puzzle, next.slides)
	e.borrowedGoal, e.ownCost = next.borrowedGoal, next.ownCost
	if onlySlides {
		e.owner.Edited(Slides)
	} else {
		next.restore()
	}
}
