package practice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"slidewise/solver"
	"slidewise/ui/internal/words"
)

// askSizes counts the nodes of an even tree, searched from one end and then from both.
func askSizes(_ context.Context, d *dealer) ([]Question, error) {
	b := [][]int{{2, 3}, {3, 4, 10}, {2, 4, 10}}[d.Level-1]
	branching, half := b[d.draw(len(b))], 2+d.draw(2)
	if branching == 2 {
		half += d.Level - 1
	}
	sizes := []int{1}
	for depth := range 2 * half {
		sizes = append(sizes, sizes[depth]*branching)
	}
	ask := func(text string, sides, answer int, rule, working string) Question {
		return Question{
			Text: fmt.Sprintf("Every node has %d new children, and the goal is %d moves away. %s",
				branching, 2*half, text),
			Rule: rule, right: words.Number(answer), why: working + " = " + words.Number(answer) + ".",
			Picture: layerBars(sizes[:2*half/sides+1], sides, false),
			worked:  layerBars(sizes[:2*half/sides+1], sides, true),
			whyNot:  func(given string) string { return "It is not " + given + ". " + rule },
		}
	}
	last, whole, side := sizes[half], sizes[2*half], 0
	var terms []string
	for _, size := range sizes[:half+1] {
		side, terms = side+size, append(terms, words.Number(size))
	}
	questions := []Question{
		ask("If BFS searches from the start alone, how many nodes are in the goal’s layer?", 1, whole,
			"Each layer is the one before, times the number of children.",
			fmt.Sprintf("The layer at depth %d has %d to the power %[1]d", 2*half, branching)),
		ask("If searches from both ends meet halfway, how many nodes are in their two deepest layers together?",
			2, 2*last, "Each side goes only half as deep, and there are two sides.",
			fmt.Sprintf("Each side stops at depth %d, so they have 2 × %s", half, words.Number(last))),
		ask("If both searches make every layer up to halfway, how many nodes do they hold, with their roots?",
			2, 2*side, "Add up one side’s layers, from its root to halfway, and double that.",
			fmt.Sprintf("The two sides hold 2 × (%s)", strings.Join(terms, " + "))),
	}
	if d.Level == len(Levels) {
		questions = append(questions, ask(
			"How many times as large is plain BFS’s deepest layer as these two deepest layers together?",
			2, last/2, "Divide the one deep layer by the two shallow ones.",
			fmt.Sprintf("That is %s ÷ %s", words.Number(whole), words.Number(2*last))))
	}
	return questions, nil
}

func layerBars(sizes []int, sides int, counted bool) (p Picture) {
	for side := range solver.Side(sides) {
		var bars []Bar
		for depth, size := range sizes {
			bar := Bar{Nodes: size, Side: side, Below: "depth " + words.Number(depth)}
			if counted || depth < 2 {
				bar.Above = words.Number(size)
			}
			bars = append(bars, bar)
		}
		bars[0].Below = words.Capital(sideNames[side])
		if side == solver.FromGoal {
			slices.Reverse(bars)
		}
		p.Bars = append(p.Bars, bars...)
	}
	return p
}
