package ui

import (
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// notice stands in for a path: it says why there is none, and offers the way on.
type notice struct {
	ws      *workspace.Workspace
	sheets  *sheets
	content fyne.CanvasObject

	text    *widgets.Label
	buttons [2]*widgets.Button
}

type offer struct {
	text string
	act  func()
}

func newNotice(ws *workspace.Workspace, sheets *sheets) *notice {
	n := &notice{ws: ws, sheets: sheets, buttons: [2]*widgets.Button{primaryButton("", nil), button("", nil)}}
	n.text = widgets.NewLabel("", widgets.Style{Size: theme.Large, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap})
	n.content = widgets.Inset(48, 0, widgets.Column(18, widgets.Grow(2), n.text,
		widgets.Row(10, widgets.Grow(1), n.buttons[0], n.buttons[1], widgets.Grow(1)), widgets.Grow(3)))
	return n
}

func (n *notice) refresh() {
	text, offers := n.compose()
	n.text.SetText(text)
	for i, b := range n.buttons {
		if i < len(offers) {
			b.SetText(offers[i].text)
			b.OnTapped = offers[i].act
		}
		widgets.SetVisible(i < len(offers), b)
	}
}

func (n *notice) compose() (string, []offer) {
	ws, algorithm := n.ws, n.ws.Options().Algorithm
	summary := algorithm.Name() + ": " + algorithm.Summary()
	switch outcome := ws.Outcome(); {
	case !ws.Puzzle().Solvable():
		return n.unsolvable()
	case ws.Running():
		return n.running(summary)
	case ws.Busy() && ws.Tab() == workspace.SearchTab:
		return summary, nil
	case outcome == nil:
		return summary, []offer{{"Solve with " + algorithm.Name(), ws.Solve}}
	case errors.Is(outcome.Err, tables.ErrNotBuilt):
		return words.Sentence(outcome.Err.Error()), []offer{n.largeTables(ws.Solve), {"Use the small tables", func() { ws.SetHeuristic(solver.PDB) }}}
	case outcome.Err != nil:
		return words.Sentence(outcome.Err.Error()), nil
	case outcome.Status == solver.Stopped:
		return n.stopped(outcome.Result)
	case len(outcome.Moves) > 0:
		return words.Sentence(trace.Unrecorded(outcome.Result).Error()), []offer{{"Watch A* try instead", func() { ws.SetAlgorithm(solver.AStar) }}}
	}
	return "The start is already the goal.", []offer{{"Shuffle", func() { ws.Shuffle(ws.Difficulty()) }}}
}

func (n *notice) unsolvable() (string, []offer) {
	tile, other := n.ws.Fix()
	text := words.ParityVerdict(n.ws.Puzzle())
	offers := []offer{{fmt.Sprintf("Swap %d and %d in the start", tile, other), n.ws.ApplyFix}}
	if goal, ok := n.ws.ReachableGoal(); ok {
		text += fmt.Sprintf(" This start does reach the goal “%s”.", words.Goal(goal))
		offers = append(offers, offer{fmt.Sprintf("Use the goal “%s”", words.Goal(goal)), func() { n.ws.SetGoal(goal) }})
	}
	return text, offers
}

func (n *notice) fastest() offer {
	return offer{"Use Fastest", func() { n.ws.SetAlgorithm(solver.Auto) }}
}

func (n *notice) largeTables(use func()) offer {
	return offer{"Build the large tables…", func() { n.sheets.show(tablesSheet(n.ws, n.sheets, use)) }}
}

// running says how far a search has come, and offers a faster way once it has run long.
func (n *notice) running(summary string) (string, []offer) {
	const noticeable, long = 500 * time.Millisecond, 2 * time.Second
	elapsed, lowerBound := n.ws.Headway()
	if elapsed < noticeable {
		return summary, nil
	}
	text := words.SearchProgress(lowerBound, n.ws.Counts().Expanded, elapsed)
	var offers []offer
	if elapsed >= long && n.ws.Options().Algorithm != solver.Auto {
		offers = append(offers, n.fastest())
	}
	if elapsed >= long && n.ws.LacksLargeTables() {
		offers = append(offers, n.largeTables(func() {
			if !n.ws.Solved() {
				n.fastest().act()
			}
		}))
	}
	return text, offers
}

func (n *notice) stopped(result solver.Result) (string, []offer) {
	text := words.WhyStopped(result, n.ws.Options()) + "."
	if result.LowerBound > 1 {
		text += " It had shown that a solution takes at least " + words.Number(result.LowerBound) + " moves."
	}
	again := offer{"Solve again", n.ws.Solve}
	switch {
	case n.ws.Options().Algorithm == solver.Auto && n.ws.LacksLargeTables():
		return text, []offer{again, n.largeTables(n.ws.Solve)}
	case n.ws.Options().Algorithm == solver.Auto:
		return text, []offer{again}
	case result.Cause == solver.Cancelled:
		return text, []offer{again, n.fastest()}
	}
	return text + " Fastest needs very little memory.", []offer{n.fastest(), {"Shuffle an easier board", func() { n.ws.Shuffle(workspace.Medium) }}}
}
