package words

import (
	"fmt"
	"strings"

	"slidewise/model"
	"slidewise/model/notation"
	"slidewise/solver"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/trace"
)

// GoalCaption states a goal, by name if it has one.
func GoalCaption(goal model.Board) string {
	if _, standard := study.StandardGoal(goal); standard {
		return GoalLabel(goal) + "."
	}
	return fmt.Sprintf("Goal: %s.", notation.FormatBoard(goal))
}

// PuzzleCaption states a puzzle's goal, and its costs unless every move costs 1.
func PuzzleCaption(puzzle model.Puzzle) string {
	if puzzle.Cost == model.TileCost {
		return GoalCaption(puzzle.Goal) + " " + TileCosts
	}
	return GoalCaption(puzzle.Goal)
}

// SettingCaption lets a reader repeat a search:
// it gives the algorithm and heuristic, if the options name them, the goal and the rules.
func SettingCaption(puzzle model.Puzzle, options solver.Options) string {
	text := PuzzleCaption(puzzle)
	if options.Algorithm != "" {
		text = Method(options.Algorithm, options.Heuristic, options.Weight) + ". " + text
	}
	if options.Algorithm.TakesDepthLimit() {
		text += fmt.Sprintf(" Depth limit: %d.", options.Depth())
	}
	if changes := ChangedRules(options); changes != "" {
		return fmt.Sprintf("%s Rules changed: %s.", text, changes)
	}
	return text + " Default counting rules."
}

// AnswerCaption returns the lines that go under a solution.
func AnswerCaption(puzzle model.Puzzle, options solver.Options, result solver.Result) []string {
	options.Algorithm, options.Heuristic = result.Algorithm, result.Heuristic
	length := fmt.Sprintf("%s, not proven %s.", Length(puzzle.Cost, result), Best(puzzle.Cost))
	if result.Cause == solver.Stuck {
		length = fmt.Sprintf("Stuck after %s, short of the goal.", Count(len(result.Moves), "move"))
	}
	if result.Optimal {
		length = fmt.Sprintf("%s, the %s possible.", Length(puzzle.Cost, result), Best(puzzle.Cost))
	}
	return []string{
		fmt.Sprintf("%s %s expanded, %s generated.", length, Number(result.Expanded), Number(result.Generated)),
		SettingCaption(puzzle, options),
	}
}

// Drawing is what a legend must know of the way in which a search was drawn.
type Drawing struct {
	AsColumns     bool // a column for each layer, and not a board for each node
	MarksSolution bool
	Folded        bool // some nodes are only counted
	Notation      Notation
}

// Legend says how to read a picture of a search.
func Legend(f *trace.Frame, drawing Drawing) string {
	sentences := []string{narratorOf(f.Traits).legend(f)}
	if drawing.AsColumns {
		sentences[0] = "Each column is a layer, with its size below. Solid: expanded. Hollow: waiting."
	}
	if !drawing.AsColumns && !f.StopsAtBound() {
		edges := "the tile that slides"
		if f.Puzzle.Cost == model.TileCost {
			edges = "+N is the tile that slides, and so the cost"
		} else if drawing.Notation != AsSeen {
			edges = strings.ToLower(drawing.Notation.Name())
		}
		sentences = append(sentences, "Edges: "+edges+".")
	}
	if drawing.MarksSolution {
		sentences = append(sentences, "✓:\u00a0on the solution.")
	}
	if f.Informed() && f.Traits.Priority != solver.PriorityByRule {
		// So that no line breaks within it.
		sentences = append(sentences,
			fmt.Sprintf("Label: %s.", strings.ReplaceAll(PriorityFormula(f.Record), " ", "\u00a0")))
	}
	if drawing.Folded {
		sentences = append(sentences, "N\u00a0below: nodes folded away.")
	}
	if f.Capped() {
		sentences = append(sentences, fmt.Sprintf("Only the first %s of %s are recorded.",
			Number(f.Expansions()), Count(f.Result.Expanded, "expansion")))
	}
	return strings.Join(sentences, " ")
}

// StepCaption names a step of a search.
func StepCaption(f *trace.Frame) string {
	_, met := f.Met()
	switch {
	case !f.Closing() && f.Step > f.Expansions() && !f.FutureHidden:
		return "The last node is taken"
	case !f.Closing() && f.FutureHidden:
		return "Expansion " + Number(f.Step)
	case !f.Closing():
		return fmt.Sprintf("Expansion %s of %s", Number(f.Step), Number(f.Expansions()))
	case met:
		return "The sides meet here"
	case f.Result.Cause == solver.Stuck:
		return "Stuck here"
	case f.Result.Cause == solver.DepthLimit && !f.Capped():
		return "Cut off"
	case f.Goal() != trace.None:
		return "The goal is reached"
	}
	return "End of the record"
}
