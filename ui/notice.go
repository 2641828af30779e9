package ui

import (
	"fmt"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// notice stands in for a path: it says why there is none, and offers the way on.
type notice struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	text    *widgets.Label
	buttons [2]*widgets.Button
}

type offer struct {
	text string
	act  func()
}

func newNotice(ws *workspace.Workspace) *notice {
	n := &notice{ws: ws, buttons: [2]*widgets.Button{primaryButton("", nil), button("", nil)}}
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
	case ws.Busy() && (ws.Running() || ws.Tab() == workspace.SearchTab):
		return summary, nil
	case outcome == nil:
		return summary, []offer{{"Solve with " + algorithm.Name(), ws.Solve}}
	case outcome.Err != nil:
		return words.Sentence(outcome.Err.Error()), nil
	case outcome.Status == solver.Stopped:
		return n.stopped(outcome.Result)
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

func (n *notice) stopped(result solver.Result) (string, []offer) {
	text := words.Stop(result, n.ws.Options()) + ". The board can be solved"
	easier := offer{"Shuffle an easier board", func() { n.ws.Shuffle(workspace.Medium) }}
	switch {
	case result.Cause == solver.Cancelled:
		return text + ".", []offer{{"Solve again", n.ws.Solve}, easier}
	case !result.Algorithm.Informed():
		return text + ", and A* holds far fewer nodes.", []offer{{"Try A*", func() { n.ws.SetAlgorithm(solver.AStar) }}, easier}
	}
	return text + ", but it is too far from the goal for this search.", []offer{easier}
}
