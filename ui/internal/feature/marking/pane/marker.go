package pane

import (
	"context"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/marking"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/workspace/editor"
	"slidewise/ui/internal/workspace/runner"
)

// marker is the state of testing programs. It outlives its sheet, so that the user can open a failing board and come back.
type marker struct {
	marked
	task       runner.Task[marked]
	goal       model.Board // of the test set
	boardsFile string      // with the user's own boards, or empty for the test set
	outputs    []marking.Output
	pastes     int
	chosen     int  // in class
	stale      bool // the marks do not answer the boards and outputs
}

// marked is the boards with their answers, and the marks of each output.
type marked struct {
	key   marking.Key
	class []marking.Marks
	done  float64 // the share of the work, while it goes on
}

// setGoal starts afresh if the test set was for another goal.
func (m *marker) setGoal(goal model.Board) {
	if m.boardsFile == "" && goal != m.goal {
		m.marked, m.outputs, m.stale = marked{}, nil, true
	}
	m.goal = goal
}

// add takes an output, in place of any that has its name.
func (m *marker) add(output marking.Output) {
	m.outputs = slices.DeleteFunc(slices.Clone(m.outputs), func(o marking.Output) bool { return o.Name == output.Name })
	m.outputs, m.stale = append(m.outputs, output), true
}

func (m *marker) puzzles() (puzzles []model.Puzzle) {
	for _, question := range m.key {
		puzzles = append(puzzles, question.Puzzle)
	}
	return puzzles
}

// work returns the job that gets the boards, if they are not there yet, and marks every output.
func (m *marker) work(reader editor.Reader) runner.Job[marked] {
	key, goal, file, outputs := m.key, m.goal, m.boardsFile, m.outputs
	return runner.Job[marked]{
		Work: func(ctx context.Context, run runner.Run[marked]) (marked, error) {
			result := marked{key: key}
			// Solving the boards counts for as much as marking one output.
			report := func(parts float64) { run.Report(marked{done: parts / float64(1+len(outputs))}) }
			if key == nil {
				puzzles, err := marking.Boards(ctx, reader, goal, file)
				if err == nil {
					result.key, err = marking.NewKey(ctx, puzzles, solver.Options{Timeout: panes.Patience}, func(count int) {
						if count%(1+len(puzzles)/100) == 0 {
							report(float64(count) / float64(len(puzzles)))
						}
					})
				}
				if err != nil {
					return marked{}, err
				}
			}
			report(1)
			err := result.key.Mark(ctx, outputs, study.BlankLetters, func(marks marking.Marks) error {
				result.class = append(result.class, marks)
				report(float64(1 + len(result.class)))
				return nil
			})
			return result, err
		},
		Done: func(result marked, _ error) { m.marked, m.chosen = result, max(0, len(result.class)-1) },
	}
}
