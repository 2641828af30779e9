package practice

import (
	"cmp"
	"fmt"
	"slices"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/feature/practice/exercise"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
)

// searchAsker has a student carry a search out.
type searchAsker struct {
	exercise.Search
	level int
	names []int // by node; nil if the letters run in the order in which the nodes were made
	deep  bool  // its trees are long and narrow, and not broad and shallow
}

var sideNames = [...]string{solver.FromStart: "start", solver.FromGoal: "goal"}

// searchRound asks only where there is a choice. A class, and the user's own board, have a code with no topic.
func searchRound(search exercise.Search, code Code) *Round {
	a, d := searchAsker{Search: search, level: code.Level}, &dealer{Code: code}
	if code.Topic != "" && !a.byPriority() { // or the alphabet would give a queue's order away
		a.names = d.order(a.Nodes())
	}
	var questions []Question
	picks, fates := a.stepsToAsk(d), a.childrenToAsk(d)
	a.deep = a.suitsDeepTrees(picks)
	for step := a.First; step <= a.Last; step++ {
		if slices.Contains(picks, step) {
			questions = append(questions, a.pick(step))
		}
		for _, child := range a.Children(a.Current(step)) {
			if !code.JustPicking && slices.Contains(fates, child) {
				questions = append(questions, a.fate(step, child))
			}
		}
	}
	round := newRound(words.Method(a.Result.Algorithm, a.Result.Heuristic, 0), code.Level, questions)
	round.Record, round.Ending = a.Record, "The exercise ends here. The search itself would go on."
	if a.Result.Status == solver.Solved && a.Last >= a.Expansions() {
		round.Ending = fmt.Sprintf("The search found a path of %s, after %s.",
			words.Length(a.Puzzle.Cost, a.Result), words.Count(a.Result.Expanded, "expansion"))
	}
	return round
}

// byPriority reports whether the search takes the lowest g, h or f, and not what a queue or a stack gives.
func (a searchAsker) byPriority() bool { return a.Traits.Frontier == solver.PriorityFrontier }

// stepsToAsk returns those that have a choice. The last level, which is slow work, asks only a few: first those that
// do not simply go on to a child of the node before.
func (a searchAsker) stepsToAsk(d *dealer) []int {
	const mostIfHard = 5
	var turns, others []int
	for _, at := range d.order(max(0, a.Last-a.First+1)) {
		switch step := a.First + at; {
		case step == 1 || len(a.At(step-1).Frontier) == 1:
		case a.Node(a.Current(step)).Parent != a.Current(step-1):
			turns = append(turns, step)
		default:
			others = append(others, step)
		}
	}
	steps := slices.Concat(turns, others)
	if a.level == len(Levels) {
		return steps[:min(mostIfHard, len(steps))]
	}
	return steps
}

// letter returns the place of a node's name in the alphabet.
func (a searchAsker) letter(id trace.ID) trace.ID {
	if a.names == nil || id == trace.None {
		return id
	}
	return trace.ID(a.names[id])
}

func (a searchAsker) name(id trace.ID) string { return words.NodeName(a.letter(id)) }

func (a searchAsker) pick(step int) Question {
	frame, taken := a.At(step-1), a.Current(step)
	tree, offered, whole := a.partThatMatters(frame, taken)
	q := Question{
		Text: fmt.Sprintf("Which node does %s take next?", searchName(a.Result.Algorithm)), right: a.name(taken),
		Rule: sentences("A numbered node has been expanded, and the rest wait.", ruleOf(a.Result.Algorithm)),
		why:  a.whyTaken(step), Facts: a.conventions(step, whole), Picks: true,
	}
	ids := map[string]trace.ID{}
	for _, id := range offered {
		q.Choices, ids[a.name(id)] = append(q.Choices, a.name(id)), id
	}
	slices.SortFunc(q.Choices, func(x, y string) int { return cmp.Or(len(x)-len(y), cmp.Compare(x, y)) })
	q.whyNot = func(given string) string { return a.whyNotTaken(step, ids[given]) }
	q.Picture, q.worked = a.treePicture(frame, tree, whole, a.level), a.treePicture(frame, tree, whole, 1)
	q.worked.Tree[slices.Index(tree, taken)].Marked = true
	return q
}

func searchName(algorithm solver.Algorithm) string {
	switch algorithm {
	case solver.UniformCost:
		return "uniform cost"
	case solver.Greedy:
		return "greedy search"
	case solver.BidirectionalBFS:
		return "bidirectional BFS"
	}
	return algorithm.Name()
}

func ruleOf(algorithm solver.Algorithm) string {
	switch algorithm {
	case solver.DFS:
		return "DFS takes a child of the latest expansion that still has one waiting."
	case solver.UniformCost:
		return "Uniform cost takes the lowest g, the cost from the start."
	case solver.Greedy:
		return "Greedy search takes the lowest h."
	case solver.AStar:
		return "A* takes the lowest f, which is g + h."
	case solver.BidirectionalBFS:
		return "A side finishes its whole layer, oldest node first."
	}
	return "BFS takes the node that has waited longest."
}

const firstSibling = "Of two siblings, the upper or left one goes first."

// conventions says what differs from course to course, and so is told at every level.
func (a searchAsker) conventions(step int, whole bool) string {
	var facts []string
	if a.Puzzle.Cost == model.TileCost {
		facts = append(facts, words.TileCosts)
	}
	if !whole {
		facts = append(facts, "This is part of a larger tree.")
	}
	switch {
	case a.Informed() && a.level == len(Levels):
		facts = append(facts, "Work h out by Manhattan distance.")
	case a.Traits.Frontier == solver.StackFrontier:
		facts = append(facts, firstSibling)
	case a.names != nil:
		facts = append(facts, "Numbers give the order of expansion. Of two siblings, the upper or left one is older.")
	}
	if a.byPriority() && a.hasTies() {
		facts = append(facts, a.tieBreak())
	}
	if a.TwoSided() {
		facts = append(facts, "A new layer goes to the side with fewer waiting, or in a tie to the start’s.")
	}
	if last := a.Node(a.Current(step - 1)); a.TwoSided() && !whole {
		waiting := a.waitingBySide(step)
		facts = append(facts,
			fmt.Sprintf("The start’s side has %d waiting, and the goal’s %d.", waiting[0], waiting[1]),
			fmt.Sprintf("The last node taken was on the %s’s side, at %s.", sideNames[last.Side], a.depthOf(last)))
	}
	return sentences(facts...)
}

// hasTies looks at the whole exercise, so that naming the tie-break is no hint.
func (a searchAsker) hasTies() bool {
	for step := a.First; step <= a.Last; step++ {
		if len(exercise.Tied(a.Record, step)) > 1 {
			return true
		}
	}
	return false
}

func (a searchAsker) tieBreak() string {
	switch {
	case cmp.Or(a.Options.Ties, solver.LowH) != solver.LowH:
		return words.TieSentences[a.Options.Ties]
	case a.Traits.Priority != solver.PriorityF:
		return "In a tie, take the newest, which has the latest letter."
	}
	return "In a tie, take the lower h, and then the newest, which has the latest letter."
}

func (a searchAsker) waitingBySide(step int) (waiting [2]int) {
	for _, id := range a.At(step - 1).Frontier {
		waiting[a.Node(id).Side]++
	}
	return waiting
}
