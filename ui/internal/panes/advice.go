package panes

import (
	"errors"
	"fmt"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
)

// What is said of a search that is too long to run unasked, and the button that runs it.
const (
	TooLongUnasked = "This search is slow on this board, and may not finish."
	RunAnyway      = "Run it anyway"
)

// advice is what a Notice says.
type advice struct {
	heading, text string
	offers        []offer // at most two
	running       bool
	done          float64 // how full its meter is
}

type offer struct {
	text string
	act  func()
}

func say(text string, offers ...offer) advice { return advice{text: text, offers: offers} }

func (n *Notice) advise() advice {
	ws := n.ws
	switch outcome := ws.Outcome(); {
	case !ws.Puzzle().Solvable():
		return n.unsolvable()
	case !ws.NeedsMoves():
		shuffle := offer{"Shuffle it", func() { ws.Editor.Shuffle(ws.Editor.Difficulty()) }}
		return advice{heading: "Already solved", text: "The start is the goal.", offers: []offer{shuffle}}
	case ws.Searching() && !ws.Progress().Instant:
		return n.progress()
	case ws.Searching() || outcome != nil && ws.Player.Preparing() && ws.Page() != workspace.HomePage:
		return advice{}
	case outcome == nil:
		return say(TooLongUnasked, offer{RunAnyway, ws.Solve})
	case outcome.Err != nil:
		return n.failed(outcome.Err)
	case outcome.Hidden:
		return say("The answer is hidden, and the steps of its search are not recorded.")
	case outcome.GaveUp():
		return n.gaveUp(outcome.Result)
	case outcome.Status == solver.Stopped:
		return n.stopped(outcome)
	case outcome.Algorithm == solver.Shortened:
		return say("This answer was shortened by many searches, whose steps are not recorded.",
			offer{"Solve again", ws.Solve})
	case !trace.CanReplay(outcome.Result):
		return say(words.Sentence(trace.Unrecorded(outcome.Result).Error()), n.use("Watch A* try instead", solver.AStar))
	}
	return advice{}
}

func (n *Notice) use(text string, algorithm solver.Algorithm) offer {
	return offer{text, func() { ChooseAlgorithm(n.ws, algorithm) }}
}

func (n *Notice) unsolvable() advice {
	puzzle := n.ws.Puzzle()
	start := puzzle.Start
	tile, other := editor.LastTwoTiles(start)
	swap := func() { n.ws.Editor.SetStart(start.Swap(start.Cell(tile), start.Cell(other))) }
	a := advice{
		heading: "No solution", text: "Half of all boards cannot reach the goal, and this is one of them.\n\n" +
			words.CheckTheCopy,
		offers: []offer{{fmt.Sprintf("Swap %d and %d in the start", tile, other), swap}},
	}
	if goal, ok := editor.ReachableGoal(puzzle); ok {
		use := func() { n.ws.Editor.SetGoal(goal.Board(start.Size())) }
		a.offers = append(a.offers, offer{fmt.Sprintf("Use the goal “%s”", words.GoalOfSize(goal, start.Size())), use})
	}
	return a
}

func (n *Notice) progress() advice {
	if done, building := tables.AutoProgress(); building && n.ws.Options().Algorithm == solver.Auto {
		return advice{text: words.BuildingTables(done) + " " + words.TablesInMemory, running: true, done: done}
	}
	progress := n.ws.Progress()
	text := fmt.Sprintf("Searching for %.0f s.", progress.Elapsed.Seconds())
	if progress.LowerBound > 1 && n.ws.Answer() == nil {
		text += " A solution " + atLeast(n.ws.Puzzle().Cost, progress.LowerBound)
	}
	if progress.Memory >= 0.01 {
		text += fmt.Sprintf(" Memory is %.0f%% full.", 100*progress.Memory)
	}
	return advice{text: text, running: true, done: progress.Memory}
}

func (n *Notice) largeTables() offer {
	return offer{"Build the large tables…", func() { n.sheets.BuildTables(n.ws.Solve) }}
}

func (n *Notice) failed(err error) advice {
	use := func(text string, h solver.Heuristic) offer {
		return offer{text, func() { ChooseHeuristic(n.ws, n.sheets, h) }}
	}
	a := say(words.Sentence(err.Error()))
	if _, isFormula := n.ws.Options().Heuristic.Formula(); isFormula {
		a.offers = []offer{{"Edit the formula", n.links.EditFormula}, use("Use Manhattan", solver.Manhattan)}
	} else if errors.Is(err, tables.ErrNotBuilt) {
		if LacksLargeTables(n.ws.Puzzle().Goal) {
			a.offers = []offer{n.largeTables()}
		}
		a.offers = append(a.offers, use("Use the small tables", solver.PDB))
	}
	return a
}

// gaveUp says that a search was stuck or cut off, and offers one that will get further.
func (n *Notice) gaveUp(result solver.Result) advice {
	const deeperBy = 5
	a := say(words.WhyStopped(result, n.ws.Options()) + ".")
	if n.ws.Page() != workspace.HomePage { // which says this above its cards
		a.text += " " + words.WhatToTry(result)
	}
	if result.Cause == solver.Stuck {
		return say(a.text, n.use("Try Greedy", solver.Greedy))
	}
	if deeper := n.ws.Options().Depth() + deeperBy; deeper <= solver.MaxDepthLimit {
		raise := func() { n.ws.Choose(func(o *solver.Options) { o.DepthLimit = deeper }) }
		a.offers = append(a.offers, offer{fmt.Sprintf("Raise the limit to %d", deeper), raise})
	}
	return say(a.text, append(a.offers, n.use("Try iterative deepening", solver.IterativeDeepening))...)
}

func (n *Notice) stopped(outcome *workspace.Outcome) advice {
	ws, options, result := n.ws, n.ws.Options(), outcome.Result
	text := outcome.WhyStopped(options)
	if result.LowerBound > 1 && ws.Answer() == nil {
		text += " It had shown that a solution " + atLeast(ws.Puzzle().Cost, result.LowerBound)
	}
	again := offer{"Run it again", ws.Solve}
	switch {
	case options.Algorithm == solver.Auto && ws.Puzzle().Cost == model.UnitCost && LacksLargeTables(ws.Puzzle().Goal):
		return say(text, again, n.largeTables())
	case options.RanAway(result):
		return say(text, offer{"Use the default rule", func() { ws.Choose(func(o *solver.Options) { o.Duplicates = "" }) }})
	case result.Cause != solver.Cancelled:
		return say(text, offer{"Shuffle an easier board", func() { ws.Editor.Shuffle(editor.Medium) }})
	case ws.AutomaticsAnswer() == nil && options.Algorithm != solver.Auto && ws.Puzzle().Cost == model.UnitCost:
		return say(text, again, n.use("Use Automatic", solver.Auto))
	}
	return say(text, again)
}

// atLeast ends a sentence on what a solution needs.
func atLeast(cost model.Cost, bound int) string {
	if cost == model.TileCost {
		return "costs at least " + words.Number(bound) + "."
	}
	return "takes at least " + words.Count(bound, "move") + "."
}
