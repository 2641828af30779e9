package practice

import (
	"fmt"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// ExerciseTitle names an exercise's method, and its code if it has one.
func ExerciseTitle(a *exercise.Attempt) string {
	method := words.Method(a.Record().Result.Algorithm, a.Record().Result.Heuristic, 0)
	if a.Code == "" {
		return method
	}
	return method + " · code " + a.Code
}

// ExerciseRules gives all that a student needs to know.
func ExerciseRules(a *exercise.Attempt) []words.Passage {
	r := a.Record()
	return []words.Passage{
		{Heading: "Values", Text: words.HowToValue(r)}, {Heading: "Picking", Text: howToPick(a)},
		{Heading: "Expanding", Text: words.HowToExpand(r)},
		{Heading: "Duplicates", Text: words.HowToDrop(r)}, {Heading: "Stopping", Text: words.HowToStop(r)},
	}
}

func howToPick(a *exercise.Attempt) string {
	switch r := a.Record(); {
	case a.FixedTies:
		return words.HowToTake(r)
	case r.TwoSided():
		return "Expand a whole layer, in any order, on the side with fewer nodes waiting. In a tie, the start’s side goes."
	case r.Traits.Frontier == solver.QueueFrontier:
		return "Take a waiting node with the lowest g. In a tie, any of them will do."
	case r.Traits.Frontier == solver.StackFrontier:
		return "Take a waiting child of the latest expansion that has one. Any of them will do."
	}
	return fmt.Sprintf("Take a waiting node with the lowest %s. In a tie, any of them will do.", words.PriorityName(a.Record().Traits))
}

// Reminder gives the rule that the present question turns on.
func Reminder(a *exercise.Attempt) string {
	switch r, ask := a.Record(), a.Question().Ask; {
	case ask == exercise.AskH && r.Result.Heuristic == solver.Misplaced:
		return "Count the tiles that are not where the goal has them."
	case ask == exercise.AskH && r.Result.Heuristic == solver.Manhattan:
		return "Add up each tile’s rows and columns from its place in the goal."
	case ask == exercise.AskH:
		return r.Result.Heuristic.Summary()
	case ask == exercise.AskNode && r.TwoSided() && a.FixedTies:
		return "The side whose turn it is finishes its whole layer, oldest node first."
	case ask == exercise.AskNode && r.TwoSided():
		return "The side whose turn it is finishes its whole layer, in any order."
	case ask == exercise.AskStop:
		return words.HowToStop(r)
	case ask == exercise.AskFate && r.TwoSided():
		return words.HowToDrop(r) + " " + words.HowToStop(r)
	case ask == exercise.AskFate:
		return words.HowToDrop(r)
	}
	return howToPick(a)
}

// Asking puts a question.
func Asking(q exercise.Question) string {
	switch q.Ask {
	case exercise.AskSide:
		return "Which side expands its next layer?"
	case exercise.AskNode:
		return "Which node is taken next?"
	case exercise.AskH:
		return fmt.Sprintf("%s What is this child’s h?", childMade(q))
	case exercise.AskStop:
		return fmt.Sprintf("Node %s is expanded. Does the search stop here?", words.NodeName(q.Taken()))
	}
	return fmt.Sprintf("%s What becomes of this child?", childMade(q))
}

func childMade(q exercise.Question) string {
	return fmt.Sprintf("From %s, %s", words.NodeName(q.Child.Parent), strings.ToLower(words.Move(q.Board(), q.Child.Move)))
}

// ChoiceName is the text on an answer's button.
func ChoiceName(ask exercise.Ask, answer exercise.Answer) string {
	switch {
	case ask == exercise.AskSide:
		return [...]string{solver.FromStart: "Start’s side", solver.FromGoal: "Goal’s side"}[answer]
	case ask == exercise.AskNode:
		return words.NodeName(trace.ID(answer))
	case ask == exercise.AskH:
		return words.Number(int(answer))
	case ask == exercise.AskStop && solver.EventKind(answer) == solver.Kept:
		return "Go on"
	}
	return [...]string{solver.Kept: "Keep it", solver.Dropped: "Drop it", solver.Replaced: "Replace", solver.Met: "Stop"}[answer]
}

// GivenSteps says that an exercise begins in the middle of its search.
func GivenSteps(given int) string {
	return fmt.Sprintf("The search has already made %s. You take over from here.", words.Count(given, "expansion"))
}

// ExerciseEnding says how the search stands when the exercise is over.
func ExerciseEnding(a *exercise.Attempt) string {
	switch result := a.Record().Result; {
	case a.Solved():
		return fmt.Sprintf("The search found a path of %s, after %s.", words.Count(len(result.Moves), "move"),
			words.Count(result.Expanded, "expansion"))
	case a.Position() < a.Length():
		return "The exercise was ended early."
	}
	return fmt.Sprintf("The exercise ends after %s. The search itself would go on.", words.Count(a.Frame().Step, "expansion"))
}

var askNames = [...]string{
	exercise.AskSide: "Choosing the side", exercise.AskNode: "Picking the node", exercise.AskH: "Working out h",
	exercise.AskFate: "Each child’s fate", exercise.AskStop: "Knowing when to stop",
}

// Marks gives the whole score, and a line for each kind of step.
func Marks(a *exercise.Attempt) (total string, kinds []string) {
	var right, asked int
	for _, s := range a.Scores() {
		right, asked = right+s.Right, asked+s.Asked()
		line := fmt.Sprintf("%s: %d of %d", askNames[s.Ask], s.Right, s.Asked())
		if s.Wrong > 0 {
			line += fmt.Sprintf(", %d wrong", s.Wrong)
		}
		if s.Shown > 0 {
			line += fmt.Sprintf(", %d shown", s.Shown)
		}
		kinds = append(kinds, line)
	}
	return fmt.Sprintf("%d of %d right first time", right, asked), kinds
}

// ExerciseSummary is the result as text to copy.
func ExerciseSummary(a *exercise.Attempt) string {
	total, kinds := Marks(a)
	puzzle := a.Record().Puzzle
	head := []string{
		"Slidewise practice: " + ExerciseTitle(a),
		fmt.Sprintf("From %s to %s", words.AbridgedBoard(puzzle.Start), words.AbridgedBoard(puzzle.Goal)),
		ExerciseEnding(a), total,
	}
	return strings.Join(append(head, kinds...), "\n")
}

// ShelfHeading names the nodes that are set out under the tree, and says how to read their labels.
func ShelfHeading(q exercise.Question) string {
	heading := "Boards seen so far."
	switch q.Ask {
	case exercise.AskNode:
		heading = "These nodes wait. Click one."
	case exercise.AskSide:
		heading = "These nodes wait."
	}
	if q.Record().Traits.Priority == solver.PriorityF {
		heading += " Each label shows " + words.PriorityFormula(q.Record()) + "."
	}
	return heading
}

// LevelSummary says what an exercise of a level is like.
func LevelSummary(level int) string {
	return [...]string{
		1: "Three or four expansions, to learn the steps.",
		2: "Six to eight expansions, with ties.",
		3: "The last ten expansions of a longer search, with a tie, a duplicate and a turn back.",
	}[level]
}
