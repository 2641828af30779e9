package panes

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"slidewise/solver"
	"slidewise/solver/tables"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
	"slidewise/ui/internal/workspace/editor"
)

// Notice stands in for a path: it says why there is none, and offers the way on.
type Notice struct {
	ws      *workspace.Workspace
	sheets  Sheets
	links   Links
	Content fyne.CanvasObject

	text     *widgets.Label
	meter    *widgets.Meter
	meterRow fyne.CanvasObject
	buttons  [slots]*widgets.Button
}

// slot is where an offer stands. Those that come and go by themselves, as a search runs
// and ends, each have a slot of their own, so that none turns into another under the pointer.
type slot uint8

const (
	first slot = iota
	second
	forEasier
	forAutomatic
	forTables
	slots
)

type offer struct {
	slot slot
	text string
	act  func()
}

// NewNotice returns a notice, for a tab to show while it has nothing else.
func NewNotice(ws *workspace.Workspace, sheets Sheets, links Links) *Notice {
	n := &Notice{ws: ws, sheets: sheets, links: links, text: widgets.NewLabel("", widgets.Style{Size: theme.Large, Align: fyne.TextAlignCenter, Overflow: widgets.Wrap})}
	n.meter = widgets.NewMeter()
	n.meterRow = widgets.Row(0, widgets.Grow(1), widgets.Sized(320, 8, n.meter), widgets.Grow(1))
	for i := range n.buttons {
		n.buttons[i] = widgets.TextButton("", nil)
	}
	middle := func(width float32, p slot) fyne.CanvasObject { return widgets.Sized(width, 36, n.buttons[p]) }
	n.Content = widgets.Column(18,
		widgets.Grow(2, widgets.Inset(48, 0, widgets.Column(0, widgets.Grow(1), n.text))),
		widgets.Grow(1, widgets.Column(10,
			n.meterRow,
			widgets.Row(8, widgets.Grow(1), middle(200, forEasier), middle(216, forAutomatic), middle(200, forTables), widgets.Grow(1)),
			widgets.Row(10, widgets.Grow(1), n.buttons[first], n.buttons[second], widgets.Grow(1)))))
	return n
}

// Refresh words the notice anew.
func (n *Notice) Refresh() {
	text, offers := n.compose()
	done, building := tables.AutoProgress()
	building = building && n.ws.Searching() && n.ws.Options().Algorithm == solver.Auto
	if building {
		text, offers = words.BuildingTables(done)+"\n"+words.TablesInMemory, nil
	}
	n.meter.Set(done)
	widgets.SetVisible(building, n.meterRow)
	n.text.SetText(text)
	for p, b := range n.buttons {
		i := slices.IndexFunc(offers, func(o offer) bool { return o.slot == slot(p) })
		if i >= 0 {
			face := widgets.Face{Text: offers[i].text}
			if i == 0 && n.ws.Puzzle().Solvable() { // no change to an unsolvable board is urged before it has been checked
				face.Kind = widgets.Primary
			}
			b.SetFace(face)
			b.OnTapped = offers[i].act
		}
		widgets.SetVisible(i >= 0, b)
	}
}

func (n *Notice) compose() (string, []offer) {
	ws, algorithm := n.ws, n.ws.Options().Algorithm
	summary := words.Summary(ws.Options())
	_, isFormula := ws.Options().Heuristic.Formula()
	switch outcome := ws.Outcome(); {
	case !ws.Puzzle().Solvable():
		return n.unsolvable()
	case ws.Searching():
		return n.running(summary)
	case ws.Player.Preparing():
		return summary, nil
	case outcome == nil:
		return summary, []offer{{first, "Solve with " + words.Algorithm(algorithm, ws.Options().Weight), ws.Solve}}
	case errors.Is(outcome.Err, tables.ErrNotBuilt):
		return words.Sentence(outcome.Err.Error()), []offer{n.largeTables(ws.Solve), {first, "Use the small tables", func() { ChooseHeuristic(ws, n.sheets, solver.PDB) }}}
	case outcome.Err != nil && isFormula:
		return words.Sentence(outcome.Err.Error()), []offer{
			{first, "Edit the formula", n.links.EditFormula},
			{second, "Use Manhattan", func() { ChooseHeuristic(ws, n.sheets, solver.Manhattan) }},
		}
	case outcome.Err != nil:
		return words.Sentence(outcome.Err.Error()), nil
	case outcome.Hidden:
		return "The answer is hidden, and the steps of its search are not recorded.", nil
	case outcome.GaveUp():
		return n.gaveUp(outcome.Result)
	case outcome.Status == solver.Stopped:
		return n.stopped(outcome.Result)
	case outcome.Algorithm == solver.Shortened:
		return "This answer was shortened by many searches, whose steps are not recorded.", []offer{{first, "Solve again", ws.Solve}}
	case len(outcome.Moves) > 0:
		return words.Sentence(trace.Unrecorded(outcome.Result).Error()), []offer{{first, "Watch A* try instead", func() { ChooseAlgorithm(ws, solver.AStar) }}}
	}
	return "The start is already the goal.", []offer{{first, "Shuffle", func() { ws.Editor.Shuffle(ws.Editor.Difficulty()) }}}
}

func (n *Notice) unsolvable() (string, []offer) {
	start := n.ws.Puzzle().Start
	tile, other := editor.LastTwoTiles(start)
	swap := func() { n.ws.Editor.SetStart(start.Swap(start.Cell(tile), start.Cell(other))) }
	text := words.CheckTheCopy + "\n\n" + words.ParityVerdict(n.ws.Puzzle())
	offers := []offer{{first, fmt.Sprintf("Swap %d and %d in the start", tile, other), swap}}
	if goal, ok := editor.ReachableGoal(n.ws.Puzzle()); ok {
		text += fmt.Sprintf(" This start does reach the goal “%s”.", words.GoalOfSize(goal, start.Size()))
		offers = append(offers, offer{second, fmt.Sprintf("Use the goal “%s”", words.GoalOfSize(goal, start.Size())), func() { n.ws.Editor.SetGoal(goal.Board(start.Size())) }})
	}
	return text, offers
}

// automaticsAnswer tells of the answer that has been found beside the search, or returns "".
func (n *Notice) automaticsAnswer() string {
	switch answer := n.ws.AutomaticsAnswer(); {
	case answer == nil || n.ws.Options().Algorithm == solver.Auto:
		return ""
	case answer.Hidden:
		return "\n\nMeanwhile another method, Automatic, has found a solution."
	default:
		return "\n\n" + words.AutomaticsAnswer(len(answer.Moves), answer.Optimal)
	}
}

func (n *Notice) automatic() offer {
	if n.automaticsAnswer() != "" {
		return offer{forAutomatic, "Show Automatic’s answer", n.ws.TakeAutomaticsAnswer}
	}
	return offer{forAutomatic, "Use Automatic", func() { ChooseAlgorithm(n.ws, solver.Auto) }}
}

func (n *Notice) largeTables(use func()) offer {
	return offer{forTables, "Build the large tables…", func() { n.sheets.BuildTables(use) }}
}

// running says how far a search has come, and offers a faster way once it has run long.
func (n *Notice) running(summary string) (string, []offer) {
	const noticeable, long = 500 * time.Millisecond, 2 * time.Second
	progress := n.ws.Progress()
	found := n.automaticsAnswer()
	if progress.Elapsed < noticeable && found == "" {
		return summary, nil
	}
	text := words.SearchProgress(progress.LowerBound, progress.Expanded, progress.Elapsed)
	if found != "" {
		return text + found, []offer{n.automatic()}
	}
	var offers []offer
	if progress.Elapsed >= long && n.ws.Options().Algorithm != solver.Auto {
		offers = append(offers, n.automatic())
	}
	if progress.Elapsed >= long && n.ws.Options().Algorithm != solver.Auto && LacksLargeTables(n.ws.Puzzle().Goal) {
		offers = append(offers, n.largeTables(func() {
			if !n.ws.Outcome().HasPath() {
				n.automatic().act()
			}
		}))
	}
	return text, offers
}

func (n *Notice) stopped(result solver.Result) (string, []offer) {
	text := words.WhyStopped(result, n.ws.Options()) + "."
	if result.LowerBound > 1 {
		text += " It had shown that a solution takes at least " + words.Number(result.LowerBound) + " moves."
	}
	again := offer{first, "Solve again", n.ws.Solve}
	switch {
	case n.ws.Options().Algorithm == solver.Auto && LacksLargeTables(n.ws.Puzzle().Goal):
		return text + " Solving again builds large tables in memory if it needs them. If you build them yourself, they stay on disk.", []offer{again, n.largeTables(n.ws.Solve)}
	case n.ws.Options().Algorithm == solver.Auto:
		return text, []offer{again}
	case n.ws.Options().RanAway(result):
		return text, []offer{{first, "Use the default rule", func() { n.ws.Choose(func(o *solver.Options) { o.Duplicates = "" }) }}}
	case n.automaticsAnswer() != "":
		return text + n.automaticsAnswer(), []offer{n.automatic(), again}
	case result.Cause == solver.Cancelled:
		return text, []offer{again, n.automatic()}
	}
	return text + " Automatic needs very little memory.", []offer{n.automatic(), {forEasier, "Shuffle an easier board", func() { n.ws.Editor.Shuffle(editor.Medium) }}}
}
