package workspace

import "slidewise/model"

// edit replaces the puzzle as one step of the history, and clears its result.
func (w *Workspace) edit(puzzle model.Puzzle, view View) {
	if puzzle != w.puzzle {
		w.remember()
		w.become(state{puzzle: puzzle, options: w.options})
	}
	w.show(view)
}

// Load replaces the puzzle and solves it.
func (w *Workspace) Load(puzzle model.Puzzle) {
	w.edit(puzzle, OfStart)
	w.positions = [tracks]int{}
	w.whenReady(func() {})
}

// SetStart replaces the start. A start of another size gets a goal of that size.
func (w *Workspace) SetStart(start model.Board) {
	w.edit(model.Puzzle{Start: start, Goal: w.goalFor(start.Size())}, OfStart)
}

// SetGoal chooses a standard goal.
func (w *Workspace) SetGoal(goal model.Goal) {
	view := OfStart
	if w.view == OfGoal {
		view = OfGoal
	}
	w.edit(model.Puzzle{Start: w.puzzle.Start, Goal: goal.Board(w.puzzle.Start.Size())}, view)
}

// StandardGoal returns the goal's name, if it has one.
func (w *Workspace) StandardGoal() (model.Goal, bool) {
	return w.findGoal(func(goal model.Board) bool { return goal == w.puzzle.Goal })
}

// ReachableGoal returns a standard goal that the start can reach, if there is one.
func (w *Workspace) ReachableGoal() (model.Goal, bool) {
	return w.findGoal(func(goal model.Board) bool { return model.Puzzle{Start: w.puzzle.Start, Goal: goal}.Solvable() })
}

func (w *Workspace) findGoal(suits func(model.Board) bool) (model.Goal, bool) {
	for _, goal := range model.Goals() {
		if suits(goal.Board(w.puzzle.Start.Size())) {
			return goal, true
		}
	}
	return model.BlankLast, false
}

func (w *Workspace) goalFor(size model.Size) model.Board {
	if size == w.puzzle.Goal.Size() {
		return w.puzzle.Goal
	}
	goal, _ := w.StandardGoal()
	return goal.Board(size)
}

// Swap exchanges two cells of the big board, if that is the start or the goal.
func (w *Workspace) Swap(cell, other int) {
	switch w.View() {
	case OfStart:
		w.SetStart(w.puzzle.Start.Swap(cell, other))
	case OfGoal:
		w.edit(model.Puzzle{Start: w.puzzle.Start, Goal: w.puzzle.Goal.Swap(cell, other)}, OfGoal)
	}
}

// Fix returns the start's last two tiles. Swapping them adds or removes exactly
// one inversion, and so makes an unsolvable start solvable.
func (w *Workspace) Fix() (tile, other int) {
	var tiles []int
	for _, tile := range w.puzzle.Start.Tiles() {
		if tile != model.Blank {
			tiles = append(tiles, tile)
		}
	}
	return tiles[len(tiles)-2], tiles[len(tiles)-1]
}

// ApplyFix swaps the tiles that Fix names.
func (w *Workspace) ApplyFix() {
	start := w.puzzle.Start
	tile, other := w.Fix()
	w.SetStart(start.Swap(start.Cell(tile), start.Cell(other)))
}
