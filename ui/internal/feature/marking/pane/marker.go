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
	cost       model.Cost
	boardsFile string       // with the user's own boards, or empty for the test set
	maxLength  int          // of the test set's solutions, or 0 for any
	method     study.Method // whose expansions are marked, or none
	outputs    []marking.Output
	pastes     int
	chosen     int  // in class
	stale      bool // the marks do not answer the boards and outputs
}

// marked is the boards with their answers, and the marks of each output.
type marked struct {
	key      marking.Key
	rangesOf study.Method // the method whose ranges the key has
	class    []marking.Marks
	done     float64 // the share of the work, while it goes on
}

// follow marks again for a new goal or cost. The outputs go too if they answered the old test set.
func (m *marker) follow(puzzle model.Puzzle) {
	if puzzle.Goal != m.goal || puzzle.Cost != m.cost {
		m.marked, m.stale = marked{}, true
		if m.boardsFile == "" {
			m.outputs = nil
		}
	}
	m.goal, m.cost = puzzle.Goal, puzzle.Cost
	if m.cannotCount(m.method) {
		m.method = study.Method{}
	}
}

// rules returns a puzzle with the goal and the cost of the boards. A file may bring its own.
func (m *marker) rules() model.Puzzle {
	if len(m.key) > 0 {
		return m.key[0].Puzzle
	}
	return model.Puzzle{Goal: m.goal, Cost: m.cost}
}

func (m *marker) cannotCount(method study.Method) bool {
	return method != study.Method{} && marking.CheckCounted(method.Options(), m.rules()) != nil
}

// add takes an output, in place of any that has its name.
func (m *marker) add(output marking.Output) {
	m.outputs = slices.DeleteFunc(slices.Clone(m.outputs), func(o marking.Output) bool { return o.Name == output.Name })
	m.outputs, m.stale = append(m.outputs, output), true
}

// work returns the job that gets the boards, if they are not there yet, and marks every output.
func (m *marker) work(reader editor.Reader) runner.Job[marked] {
	key, goal, file, outputs, maxLength := m.key, m.goal, m.boardsFile, m.outputs, m.maxLength
	method, rangesOf, cost := m.method, m.rangesOf, m.cost
	rubric := marking.Rubric{Letters: study.BlankLetters, Counts: method != study.Method{}, GoalAssumed: file != ""}
	return runner.Job[marked]{
		Work: func(ctx context.Context, run runner.Run[marked]) (marked, error) {
			result := marked{key: key, rangesOf: rangesOf}
			// Solving the boards counts for as much as marking one output.
			report := func(parts float64) { run.Report(marked{done: parts / float64(1+len(outputs))}) }
			if key == nil {
				result.rangesOf = study.Method{}
				puzzles, err := marking.Boards(ctx, reader, goal, cost, maxLength, file)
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
			if rubric.Counts && method != result.rangesOf {
				var err error
				total := float64(len(result.key))
				result.key, err = result.key.WithRanges(ctx, method.Options(), func(count int) {
					report(float64(count) / total)
				})
				if err != nil {
					return marked{}, err
				}
				result.rangesOf = method
			}
			report(1)
			err := result.key.Mark(ctx, outputs, rubric, func(marks marking.Marks) error {
				result.class = append(result.class, marks)
				report(float64(1 + len(result.class)))
				return nil
			})
			return result, err
		},
		Done: func(result marked, _ error) { m.marked, m.chosen = result, max(0, len(result.class)-1) },
	}
}
