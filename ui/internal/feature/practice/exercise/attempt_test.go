package exercise_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
)

func eachCode(t *testing.T, seeds int, try func(*testing.T, exercise.Code, *exercise.Attempt)) {
	for _, algorithm := range exercise.Algorithms() {
		for level := 1; level <= exercise.Levels; level++ {
			for seed := range seeds {
				code := exercise.Code{Algorithm: algorithm, Level: level, Seed: seed, Manner: exercise.Manner{JustPicking: seed%3 == 2, FixedTies: seed%2 == 1}}
				t.Run(code.String(), func(t *testing.T) {
					a, err := exercise.Make(t.Context(), code)
					if err != nil {
						t.Fatal(err)
					}
					try(t, code, a)
				})
			}
		}
	}
}

func TestCodesGiveTheSameExercisesAsWhenTheyWereFirstWritten(t *testing.T) {
	var got strings.Builder
	eachCode(t, 3, func(t *testing.T, code exercise.Code, a *exercise.Attempt) {
		if read, err := exercise.ParseCode(" " + strings.ToLower(code.String())); read != code {
			t.Errorf("it is read as %v, %v", read, err)
		}
		r := a.Record()
		fmt.Fprintf(&got, "%s\t%v\t%v\t%s\t%d given\t%d questions\n", code, r.Puzzle.Start, r.Puzzle.Goal, r.Result.Heuristic, a.Given, a.Length())
	})
	if want, _ := os.ReadFile("testdata/codes.txt"); got.String() != string(want) {
		t.Errorf("got\n%s", &got)
	}
}

func TestFollowingTheSolverScoresFullMarks(t *testing.T) {
	eachCode(t, 4, func(t *testing.T, code exercise.Code, a *exercise.Attempt) {
		r := a.Record()
		var tie, duplicate, turnBack bool
		for !a.Over() {
			q := a.Question()
			if !slices.Contains(q.Choices(), q.Right()) {
				t.Fatalf("%s: %d is not on offer", practice.Asking(q), q.Right())
			}
			tie = tie || len(q.Tied()) > 1
			turnBack = turnBack || q.Step > 1 && r.Node(q.Taken()).Parent != r.Current(q.Step-1)
			duplicate = duplicate || slices.ContainsFunc(r.Children(q.Taken()), func(child solver.Event) bool { return child.Kind == solver.Dropped })
			a.Answer(q.Right())
		}
		if total, _ := practice.Marks(a); total != fmt.Sprintf("%d of %[1]d right first time", a.Length()) || !a.Solved() || a.Record() != r {
			t.Errorf("%s; solved: %v", total, a.Solved())
		}
		if code.Level > 1 && !tie || code.Level == 3 && (!duplicate || !turnBack) {
			t.Errorf("tie %v, duplicate %v, turn back %v", tie, duplicate, turnBack)
		}
	})
}

func TestASearchThatIsNotSteeredIsTheSolvers(t *testing.T) {
	eachCode(t, 3, func(t *testing.T, _ exercise.Code, a *exercise.Attempt) {
		r := a.Record()
		steered := exercise.Steer(r, nil, 100, func(board model.Board) float64 { return float64(estimate(r, board)) })
		if steered.Result.Counts != r.Result.Counts || !slices.Equal(steered.Result.Moves, r.Result.Moves) {
			t.Fatalf("got %+v, want %+v", steered.Result, r.Result)
		}
		for id := range trace.ID(r.Nodes()) {
			if steered.Order(id) != r.Order(id) || !slices.Equal(steered.Children(id), r.Children(id)) {
				t.Fatalf("node %d: got %v, want %v", id, steered.Children(id), r.Children(id))
			}
		}
	})
}

// estimate works h out without the solver.
func estimate(r *trace.Record, board model.Board) (h int) {
	cols := board.Size().Cols
	for tile := 1; tile < board.Size().Cells(); tile++ {
		at, home := board.Cell(tile), r.Puzzle.Goal.Cell(tile)
		away := max(at%cols-home%cols, home%cols-at%cols) + max(at/cols-home/cols, home/cols-at/cols)
		if r.Result.Heuristic == solver.Misplaced {
			away = min(away, 1)
		}
		h += away
	}
	return h
}

// allowed works out the right answers from nothing but what the student can see.
func allowed(a *exercise.Attempt) (answers []exercise.Answer) {
	q, f := a.Question(), a.Frame()
	var waiting [2][]trace.ID
	for _, id := range f.Frontier {
		waiting[f.Node(id).Side] = append(waiting[f.Node(id).Side], id)
	}
	side := solver.FromStart
	if last := f.Node(f.CurrentNode()); f.Step > 0 && slices.ContainsFunc(waiting[last.Side], func(id trace.ID) bool { return f.Node(id).G == last.G }) {
		side = last.Side
	} else if f.TwoSided() && len(waiting[solver.FromGoal]) < len(waiting[solver.FromStart]) {
		side = solver.FromGoal
	}
	switch q.Ask {
	case exercise.AskSide:
		return []exercise.Answer{exercise.Answer(side)}
	case exercise.AskH:
		return []exercise.Answer{exercise.Answer(estimate(f.Record, q.Board()))}
	case exercise.AskNode:
		rank := func(id trace.ID) int {
			g, h := int(f.Node(id).G), estimate(f.Record, f.Board(id))
			return map[solver.Algorithm]int{solver.AStar: g + h, solver.Greedy: h, solver.BFS: g, solver.BidirectionalBFS: g, solver.DFS: -f.Order(max(0, f.Node(id).Parent))}[f.Result.Algorithm]
		}
		for _, id := range waiting[side] {
			beaten := slices.ContainsFunc(waiting[side], func(other trace.ID) bool { return rank(other) < rank(id) })
			if !beaten && (!a.FixedTies || id == q.Taken()) {
				answers = append(answers, exercise.Answer(id))
			}
		}
		return answers
	}
	fate := solver.Kept
	for id := range trace.ID(f.Nodes()) {
		switch {
		case f.State(id) == trace.Unborn || f.State(id) == trace.Replaced || f.Board(id) != q.Board():
		case f.Node(id).Side != q.Child.Side:
			fate = solver.Met
		case q.Ask == exercise.AskStop:
		case f.Traits.Replaces && q.Child.G < f.Node(id).G:
			fate = solver.Replaced
		default:
			fate = solver.Dropped
		}
	}
	return []exercise.Answer{exercise.Answer(fate)}
}

// holds reports whether the fault found with an answer is really there.
func holds(a *exercise.Attempt, v exercise.Verdict) bool {
	f, id := v.Frame(), trace.ID(v.Answer)
	switch v.Fault {
	case exercise.NotWaiting:
		return f.State(id) != trace.Waiting
	case exercise.OtherSide:
		return v.Ask == exercise.AskSide || f.Node(id).Side != f.Node(v.Taken()).Side
	case exercise.WorsePriority:
		if f.Traits.Frontier == solver.StackFrontier {
			return f.Order(f.Node(id).Parent) < f.Order(f.Node(v.Taken()).Parent)
		}
		return f.Node(id).Priority > f.Node(v.Taken()).Priority
	case exercise.LosesTie:
		return a.FixedTies && f.Node(id).Priority == f.Node(v.Taken()).Priority
	case exercise.CountedBlank:
		return v.Board().Cell(model.Blank) != f.Puzzle.Goal.Cell(model.Blank) && v.Answer > v.Right()
	case exercise.GaveF:
		return float64(v.Answer) == v.Child.Priority
	}
	return true
}

func TestEveryAllowedAnswerIsTakenAndEveryOtherIsRefusedWithATrueReason(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	eachCode(t, 7, func(t *testing.T, _ exercise.Code, a *exercise.Attempt) {
		for !a.Over() {
			q, right := a.Question(), allowed(a)
			tried := q.Choices()
			if q.Ask == exercise.AskNode {
				for _, id := range a.Frame().Closed() {
					tried = append(tried, exercise.Answer(id))
				}
			}
			for _, answer := range tried {
				v := a.Judge(answer)
				reason := practice.Feedback(a, v)
				if slices.Contains(right, answer) != (v.Fault == exercise.NoFault) || !holds(a, v) || strings.Contains(reason, "%!") {
					t.Fatalf("%s %d, of the allowed %v, has fault %d: %s", practice.Asking(q), answer, right, v.Fault, reason)
				}
			}
			answer := right[random.IntN(len(right))]
			a.Answer(answer)
			if marked := a.Last; marked.Ask != q.Ask || marked.Step != q.Step || marked.Right() != answer {
				t.Fatalf("%q was asked, but %q was marked", practice.Asking(q), practice.Asking(marked.Question))
			}
			if taken := a.Record().Current(q.Step); q.Ask == exercise.AskNode && taken != trace.ID(answer) {
				t.Fatalf("the search went on from %d, and not from %d", taken, answer)
			}
		}
		if r := a.Record(); a.Solved() && slices.Index(r.Puzzle.Start.Path(r.Result.Moves), r.Puzzle.Goal) != len(r.Result.Moves) {
			t.Errorf("%v does not reach the goal", r.Result.Moves)
		}
		if total, _ := practice.Marks(a); total != fmt.Sprintf("%d of %[1]d right first time", a.Length()) || len(a.Frame().Closed()) == 0 {
			t.Errorf("%s, with %d nodes closed", total, len(a.Frame().Closed()))
		}
	})
}
