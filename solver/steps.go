package solver

import (
	"strings"

	"slidewise/model"
	"slidewise/solver/internal/store"
)

// stepTable lists the steps to try, by the blank's cell and the move that brought it there.
// It leaves out moves off the grid, and the move that undoes the one before unless the rule is KeepAll.
type stepTable [][store.NoMove + 1]struct {
	steps [4]store.Step
	count uint8
}

func newStepTable(size model.Size, rules Rules) stepTable {
	table := make(stepTable, size.Cells())
	for blank := range table {
		for _, letter := range rules.Order {
			move := model.Move(strings.IndexRune("udlr", letter))
			to, ok := size.Neighbour(blank, move)
			for last := range table[blank] {
				list := &table[blank][last]
				if ok && (model.Move(last) != move.Opposite() || rules.Duplicates == KeepAll) {
					list.steps[list.count] = store.Step{Move: move, To: uint8(to)}
					list.count++
				}
			}
		}
	}
	return table
}

func (t stepTable) from(blank uint8, last model.Move) []store.Step {
	list := &t[blank][last]
	return list.steps[:list.count]
}
