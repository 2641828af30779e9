package practice

import (
	"context"
	"fmt"
	"slices"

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
			Text: text, Rule: rule, right: words.Number(answer), why: working + " = " + words.Number(answer) + ".",
			Facts: fmt.Sprintf("Every node has %d children, none a duplicate, and the goal is %d moves away.",
				branching, 2*half),
			Picture: layerBars(sizes[:2*half/sides+1], sides, false),
			worked:  layerBars(sizes[:2*half/sides+1], sides, true),
			whyNot:  func(given string) string { return "It is not " + given + ". " + rule },
		}
	}
	last, whole, side := sizes[half], sizes[2*half], 0
	for _, size := range sizes[:half+1] {
		side += size
	}
	questions := []Question{
		ask("BFS searches from the start alone. How many nodes are in the goal’s layer?", 1, whole,
			"Each layer is the one before, times the number of children.",
			fmt.Sprintf("The layer at depth %d has %d to the power %[1]d", 2*half, branching)),
		ask("Two searches meet halfway. How many nodes are in their two deepest layers together?", 2, 2*last,
			"Each side goes only half as deep, and there are two sides.",
			fmt.Sprintf("Each side stops at depth %d, so they have 2 × %s", half, words.Number(last))),
		ask("Both sides finish their layers at halfway. How many nodes do they hold in all, with both roots?", 2,
			2*side,
			"Add up one side’s layers, from its root to halfway, and double that.",
			fmt.Sprintf("One side’s layers add up to %s, so both hold 2 × %[1]s", words.Number(side))),
	}
	if d.Level == len(Levels) {
		questions = append(questions, ask(
			"How many times larger would one BFS’s deepest layer be than these two deepest together?",
			2, last/2, "Divide the one deep layer by the two shallow ones.",
			fmt.Sprintf("That is %s ÷ %s", words.Number(whole), words.Number(2*last))))
	}
	return questions, nil
}

func layerBars(sizes []int, sides int, counted bool) (p Picture) {
	for side := range solver.Side(sides) {
		var bars []Bar
		for depth, size := range sizes {
			bar := Bar{Nodes: size, Side: side, Below: words.Number(depth)}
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
