package practice

import (
	"context"
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/words"
)

const (
	whatIsAdmissible = "An admissible h is never more than the fewest moves to the goal."
	whatIsConsistent = "A consistent h is 0 at the goal, and no move lowers it by more than 1. That makes it admissible."
)

func askPromises(ctx context.Context, d *dealer) ([]Question, error) {
	var heuristics []solver.Heuristic
	for _, at := range d.order(len(judged[d.Level-1]))[:4] {
		heuristics = append(heuristics, judged[d.Level-1][at])
	}
	return promises(ctx, d, heuristics, d.Level > 1)
}

// promises asks whether each heuristic is admissible, and perhaps whether it is consistent too.
func promises(ctx context.Context, d *dealer, heuristics []solver.Heuristic, consistency bool) (all []Question,
	err error) {
	by, err := estimatorsFor(ctx, usualGoal, heuristics...)
	if err != nil {
		return nil, err
	}
	layers := nearGoal()
	for _, heuristic := range heuristics {
		h := func(board model.Board) float64 { return by[heuristic].Estimate(board).H }
		card := func(name string, board model.Board) Card {
			return Card{Board: board, Name: name, Notes: []string{fmt.Sprint("h = ", h(board))}}
		}
		const far = 8
		example := layers[far][d.draw(len(layers[far]))]
		q := Question{
			Text: fmt.Sprintf("Let h be %s. Is it admissible?", inWords[heuristic]), Rule: whatIsAdmissible,
			Choices: []string{"Yes", "No"}, right: "Yes",
			Picture: Picture{Boards: []Card{card("An example", example)}, Goal: usualGoal},
			why:     "It is never above Manhattan distance, and the tiles need at least that many moves.",
		}
		if d.Level == 1 {
			q.Picture.Boards[0].Notes[0] += fmt.Sprintf(", and the goal is %d moves away", far)
		}
		q.worked = q.Picture
		hint := whatIsAdmissible + " Compare it with Manhattan distance, on boards near the goal."
		if consistency {
			q.Text = fmt.Sprintf("Let h be %s. Is it admissible, and is it consistent?", inWords[heuristic])
			q.Choices, q.right = []string{"Consistent", "Admissible only", "Not admissible"}, "Consistent"
			hint = sentences(whatIsAdmissible, whatIsConsistent, "Try boards near the goal.")
			if d.Level < len(Levels) { // where the word is first met
				q.Facts = whatIsConsistent
			}
		}
		board, distance, over := overestimate(layers, h)
		before, after, drops := steepDrop(layers, h)
		switch {
		case over:
			q.right, q.worked.Boards = q.Choices[len(q.Choices)-1], []Card{card("A counterexample", board)}
			q.why = fmt.Sprintf("It overestimates. On this board h = %g, but the goal is %s away.",
				h(board), words.Count(distance, "move"))
		case consistency && drops:
			q.right, q.worked.Boards = q.Choices[1], []Card{card("Before", before), card("After", after)}
			q.why += fmt.Sprintf(" But here one move lowers h from %g to %g, so it is not consistent.", h(before),
				h(after))
		case consistency:
			q.why += " A move slides one tile by one cell, which changes this h by at most 1, so it is consistent too."
		}
		q.whyNot = func(string) string { return hint }
		all = append(all, q)
	}
	return all, nil
}

func overestimate(layers [][]model.Board, h func(model.Board) float64) (board model.Board, distance int, found bool) {
	for distance, layer := range layers {
		if at := slices.IndexFunc(layer, func(b model.Board) bool { return h(b) > float64(distance) }); at >= 0 {
			return layer[at], distance, true
		}
	}
	return board, 0, false
}

// steepDrop looks for a move that lowers h by more than 1.
func steepDrop(layers [][]model.Board, h func(model.Board) float64) (before, after model.Board, found bool) {
	for _, board := range slices.Concat(layers...) {
		for move := model.Up; move <= model.Right; move++ {
			if next, legal := board.Move(move); legal && h(board) > h(next)+1 {
				return board, next, true
			}
		}
	}
	return before, after, false
}

func askDominance(ctx context.Context, d *dealer) (all []Question, err error) {
	const rule = "One heuristic dominates another if it is at least as high on every board."
	boards := slices.Concat(nearGoal()...)
	for _, at := range d.order(len(ranked[d.Level-1]))[:4] {
		pair := ranked[d.Level-1][at]
		by, err := estimatorsFor(ctx, usualGoal, pair.first, pair.second)
		if err != nil {
			return nil, err
		}
		sides, stronger := [2]solver.Heuristic{pair.first, pair.second}, d.draw(2)
		sides[0], sides[stronger] = sides[stronger], sides[0]
		h := func(side int, board model.Board) float64 { return by[sides[side]].Estimate(board).H }
		card := func(name string, b model.Board) Card {
			return Card{Board: b, Name: name, Notes: []string{fmt.Sprintf("first: %g, second: %g", h(0, b), h(1, b))}}
		}
		q := Question{
			Text: fmt.Sprintf("The first h is %s. The second is %s. Which dominates?", inWords[sides[0]],
				inWords[sides[1]]),
			Choices: []string{"First", "Second", "Neither"}, right: "Neither", Rule: rule,
			Picture: Picture{Boards: []Card{{Board: boards[d.draw(len(boards))], Name: "A board to try"}},
				Goal: usualGoal},
			why: "Each is the higher on one of these boards, so neither dominates. " +
				"The larger of the two would dominate both.",
			whyNot: func(string) string { return rule + " Ask of each: is there a board on which it is the lower?" },
		}
		q.worked.Goal = usualGoal
		for side, name := range []string{"The first is higher", "The second is higher"} {
			if at := slices.IndexFunc(boards, func(b model.Board) bool { return h(side, b) > h(1-side, b) }); at >= 0 {
				q.worked.Boards = append(q.worked.Boards, card(name, boards[at]))
			}
		}
		if pair.why != "" {
			q.right = q.Choices[stronger]
			q.why = fmt.Sprintf("%s The %s is never the lower, and on this board it is higher.",
				pair.why, [...]string{"first", "second"}[stronger])
		}
		all = append(all, q)
	}
	return all, nil
}
