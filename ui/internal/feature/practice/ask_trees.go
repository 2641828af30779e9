package practice

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// opening is the first few expansions of a search, with Manhattan distance whether or not the search uses it.
type opening struct {
	*trace.Record
	steps     int // the record may go on
	manhattan *solver.Estimator
}

// findOpening deals boards, with the blank in a corner to keep the tree narrow, until one suits a question.
func findOpening(ctx context.Context, d *dealer, algorithm solver.Algorithm, steps int,
	suits func(opening) bool) (opening, error) {
	manhattan, err := solver.NewEstimator(ctx, usualGoal, solver.Manhattan)
	for err == nil {
		puzzle, o := d.solvable(usualGoal), opening{steps: steps, manhattan: manhattan}
		if cell := puzzle.Start.Cell(model.Blank); cell%2 == 1 || cell == 4 || o.h(puzzle.Start) <= steps {
			continue
		}
		o.Record, err = exercise.Record(ctx, puzzle, solver.Options{Heuristic: solver.Manhattan}.For(algorithm),
			int64(steps))
		if err == nil && suits(o) {
			return o, nil
		}
	}
	return opening{}, err
}

func (o opening) h(board model.Board) int { return int(o.manhattan.Estimate(board).H) }

// rank is what an algorithm would take a node by, the lowest first, and that in words.
func (o opening) rank(algorithm solver.Algorithm, id trace.ID) (int, string) {
	g, h := int(o.Node(id).G), o.h(o.Board(id))
	switch algorithm {
	case solver.BFS:
		return g, fmt.Sprint("depth ", g)
	case solver.DFS:
		return -g, fmt.Sprint("depth ", g)
	case solver.Greedy:
		return h, fmt.Sprint("h = ", h)
	}
	return g + h, fmt.Sprintf("f = %d + %d = %d", g, h, g+h)
}

// objection says why an algorithm cannot have made these expansions, however it broke ties. It is "" if it can.
func (o opening) objection(algorithm solver.Algorithm) string {
	for step := 1; step <= o.steps; step++ {
		taken, its := o.rank(algorithm, o.Current(step))
		for _, id := range o.At(step - 1).Frontier {
			if rank, theirs := o.rank(algorithm, id); rank < taken {
				return fmt.Sprintf("Expansion %d took %s (%s) while %s (%s) still waited. %s", step,
					words.NodeName(o.Current(step)), its, words.NodeName(id), theirs, ruleOf(algorithm))
			}
		}
	}
	return ""
}

// notes leave h to the student at the last level.
func (o opening) notes(board model.Board, level int) []string {
	if level == len(Levels) {
		return nil
	}
	return []string{fmt.Sprint("h = ", o.h(board))}
}

var oneSided = []solver.Algorithm{solver.BFS, solver.DFS, solver.Greedy, solver.AStar}

func askWhichAlgorithm(ctx context.Context, d *dealer) (all []Question, err error) {
	for _, at := range d.order(2 * len(oneSided))[:4] { // so that the last cannot be told from the others
		drawer := oneSided[at%len(oneSided)]
		o, err := findOpening(ctx, d, drawer, 5, func(o opening) bool {
			return !slices.ContainsFunc(oneSided,
				func(a solver.Algorithm) bool { return a != drawer && o.objection(a) == "" })
		})
		if err != nil {
			return nil, err
		}
		q := Question{
			Text: "Which algorithm drew this tree?", right: drawer.Name(),
			Rule:  "BFS goes by layers, DFS goes deepest, greedy search by the lowest h, and A* by the lowest g + h.",
			Facts: "The numbers give the order of expansion, and h is Manhattan distance.",
			why:   ruleOf(drawer) + " Every expansion here follows that rule, and no other rule fits them all.",
		}
		for _, algorithm := range oneSided {
			q.Choices = append(q.Choices, algorithm.Name())
		}
		q.whyNot = func(given string) string { return o.objection(oneSided[slices.Index(q.Choices, given)]) }
		q.Picture, q.worked = o.picture(d.Level), o.picture(1)
		all = append(all, q)
	}
	return all, nil
}

func (o opening) picture(level int) Picture {
	var ids []trace.ID
	frame := o.At(o.steps)
	for id := trace.ID(0); int(id) < o.Nodes() && frame.State(id) != trace.Unborn; id++ {
		ids = append(ids, id)
	}
	slices.SortFunc(ids, func(x, y trace.ID) int { return slices.Compare(o.Path(x), o.Path(y)) })
	p := searchAsker{Search: exercise.Search{Record: o.Record}}.treePicture(frame, ids, true, level)
	for i, card := range p.Tree {
		p.Tree[i].Notes = o.notes(card.Board, level)
	}
	return p
}

func askNextThree(ctx context.Context, d *dealer) (all []Question, err error) {
	for _, algorithm := range [][]solver.Algorithm{
		{solver.DFS, solver.Greedy, solver.AStar}, {solver.Greedy, solver.AStar, solver.AStar},
		{solver.AStar, solver.Greedy, solver.AStar},
	}[d.Level-1] {
		o, err := findOpening(ctx, d, algorithm, 4, func(o opening) bool {
			right, turnsBack := o.nextThree(d.Level).right, o.objection(solver.DFS) != ""
			repeats := slices.ContainsFunc(all, func(q Question) bool { return q.right == right })
			return !repeats && (turnsBack || d.Level == 1 || len(all) != 1)
		})
		if err != nil {
			return nil, err
		}
		all = append(all, o.nextThree(d.Level))
	}
	return all, nil
}

// nextThree draws all that lies within three moves, so that the tree's shape does not tell where the search goes.
func (o opening) nextThree(level int) Question {
	algorithm := o.Result.Algorithm
	tie := firstSibling
	switch algorithm {
	case solver.Greedy:
		tie = "A tie goes to the newest node."
	case solver.AStar:
		tie = "A tie goes to the lower h, and then to the newest node."
	}
	q := Question{
		Text: fmt.Sprintf("%s has expanded A. Which three nodes does it expand next?",
			words.Capital(searchName(algorithm))),
		Rule:    "A node waits only once its parent is expanded. " + ruleOf(algorithm),
		Picture: Picture{Goal: usualGoal, Tree: []Card{{Board: o.Puzzle.Start, Name: "A", Order: 1}}},
		Facts:   "Click or type the three in order. " + tie,
	}
	if o.Informed() {
		q.Facts += " Siblings are made in letter order, and h is Manhattan distance."
	}
	names, tree := map[model.Board]string{o.Puzzle.Start: "A"}, q.Picture.Tree
	for i := 0; tree[i].Layer < 3; i++ {
		for move := model.Up; move <= model.Right; move++ {
			if board, legal := tree[i].Board.Move(move); legal && names[board] == "" {
				names[board] = words.NodeName(trace.ID(len(tree)))
				tree = append(tree, Card{Board: board, Name: names[board], Parent: tree[i].Name,
					Layer: tree[i].Layer + 1})
			}
		}
	}
	q.Picture.Tree, q.worked = tree, Picture{Goal: usualGoal, Tree: slices.Clone(tree)}
	for i := 0; i < len(tree) && o.Informed(); i++ {
		tree[i].Notes, q.worked.Tree[i].Notes = o.notes(tree[i].Board, level), o.notes(tree[i].Board, 1)
	}
	var order, reasons, waiting []string
	for step := 2; step <= 4; step++ {
		described := func(id trace.ID) string {
			_, rank := o.rank(algorithm, id)
			return fmt.Sprintf("%s (%s)", names[o.Board(id)], rank)
		}
		var frontier []string
		for _, id := range o.At(step - 1).Frontier {
			frontier = append(frontier, described(id))
		}
		name := names[o.Board(o.Current(step))]
		order, reasons = append(order, name), append(reasons, described(o.Current(step)))
		waiting = append(waiting, strings.Join(slices.Sorted(slices.Values(frontier)), ", "))
		card := &q.worked.Tree[slices.IndexFunc(tree, func(c Card) bool { return c.Name == name })]
		card.Order, card.Marked = step, true
	}
	q.right, q.why = strings.Join(order, ", "), "It expands "+strings.Join(reasons, ", then ")+"."
	q.whyNot = func(given string) string {
		letters, at := strings.Split(given, ", "), 0
		for letters[at] == order[at] {
			at++
		}
		return fmt.Sprintf("The %s is not %s. By then these wait: %s. %s %s",
			[...]string{"first", "second", "third"}[at], letters[at], waiting[at], ruleOf(algorithm), tie)
	}
	return q
}
