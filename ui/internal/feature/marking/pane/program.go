// Package pane is My program, a section of Check my work.
package pane

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/solver"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/feature/marking"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/panes/sheets"
	"slidewise/ui/internal/study"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

// Pane keeps what outlasts one opening of the sheet.
type Pane struct {
	*sheets.Sheets
	ws     *workspace.Workspace
	marker marker
}

// New returns the pane, with no boards yet.
func New(ws *workspace.Workspace, sheets *sheets.Sheets) *Pane { return &Pane{Sheets: sheets, ws: ws} }

// programView is the section that tests a program.
type programView struct {
	*Pane
	*marker

	about, details         *widgets.Label
	answer                 panes.Status
	copy, save, useTestSet *widgets.Button
	length, counts         *widgets.Button
	meter                  *widgets.Meter
	working                *fyne.Container
	outputList, faultList  *widgets.List
	results, faultsPart    *fyne.Container
}

// Section makes the section. Reopen brings its sheet back, after a file has been chosen.
func (p *Pane) Section(reopen func()) panes.Section {
	v := &programView{
		Pane: p, marker: &p.marker, answer: panes.NewStatus(p.Fit),
		about: widgets.NewLabel("", widgets.Paragraph), details: widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap}),
	}
	v.follow(p.ws.Puzzle())
	v.copy = widgets.TextButton("Copy the boards", func() {
		fyne.CurrentApp().Clipboard().SetContent(marking.JudgeLines(v.key.Puzzles()))
		v.answer.SayIn("✓ Copied "+words.Count(len(v.key), "board")+".", palette.Good)
	})
	v.save = widgets.TextButton("Save the boards…", func() {
		p.SaveThen("Save the boards", export.Lines("boards", marking.JudgeLines(v.key.Puzzles())), reopen)
	})
	v.useTestSet = widgets.LinkButton("Use the test set", func() { v.useBoards("") })
	v.length = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		return widgets.MenuOf([]int{0, 20, 16, 12, 8}, v.maxLength, lengthName, func(moves int) {
			if moves != v.maxLength {
				v.maxLength, v.outputs = moves, nil // they answer other boards
				v.useBoards("")
			}
		})
	})
	v.counts = widgets.NewMenuButton("", func() []*fyne.MenuItem {
		methods := slices.DeleteFunc(slices.Clone(markedMethods), v.cannotCount)
		return widgets.MenuOf(methods, v.method, countsName, func(method study.Method) {
			v.method, v.stale = method, true
			p.Refresh()
		})
	})
	v.meter = widgets.NewMeter()
	v.working = widgets.Row(8, widgets.Grow(1, v.meter), widgets.TextButton("Stop", v.task.Stop))
	var text *widgets.Field
	markText := func() {
		if strings.TrimSpace(text.Value()) == "" {
			v.answer.Say("Paste the program’s output into the box first.")
			return
		}
		v.pastes++
		v.add(marking.Text(fmt.Sprintf("Pasted output %d", v.pastes), text.Value()))
		text.Hold("")
		p.Refresh()
	}
	text = widgets.NewField("Paste its output here, or drop files on the window", markText)
	pick := func(title string, use func(string)) func() {
		return func() {
			p.PickFile(title, func(path string) {
				use(path)
				reopen()
			})
		}
	}
	v.outputList = widgets.NewList(v.outputRow, func(i int) {
		v.chosen = i
		p.Refresh()
	})
	v.faultList = widgets.NewList(v.faultRow, func(i int) {
		puzzle := v.class[v.chosen].Faults[i].Puzzle
		p.Close()
		p.ws.Load(puzzle)
	})
	v.faultsPart = widgets.Grow(1, v.faultList)
	v.results = widgets.Column(8, widgets.Rule(),
		widgets.FixedHeight(136, widgets.Row(12, widgets.Grow(1, v.outputList), v.faultsPart)), v.details,
		widgets.Row(8, v.counts, widgets.Grow(1), widgets.LinkButton("Clear", v.clear),
			widgets.NewMenuButton("Save the marks", func() []*fyne.MenuItem { return v.saveChoices(reopen) })))
	return panes.Section{
		Name: "My program", Content: widgets.Column(10, v.about,
			widgets.Row(8, v.copy, v.save, v.length, widgets.Grow(1), v.useTestSet,
				widgets.LinkButton("Use my own boards…", pick("Choose a file of boards", v.useBoards))),
			widgets.Row(8, widgets.Grow(1, text), widgets.PrimaryButton("Mark", markText),
				widgets.TextButton("Choose a file…", pick("Choose a program’s output", func(path string) { v.add(marking.File(path)) }))),
			v.working, v.answer.Label, v.results),
		Focus: text, Refresh: v.refresh,
		Closed: func() {
			v.stale = v.stale || v.task.InProgress() || v.key == nil
			v.task.Clear()
		},
		Dropped: func(paths []string) {
			for _, path := range paths {
				v.add(marking.File(path))
			}
			p.Refresh()
		},
	}
}

// saveChoices offers the marks of all the outputs, or Gradescope's results for the one that is chosen.
func (v *programView) saveChoices(reopen func()) []*fyne.MenuItem {
	key, chosen := v.key, v.class[v.chosen]
	table := export.Table("marks", slices.Values(marking.MarksCSV(v.class)))
	results := export.Item{
		Name: "results", Formats: []export.Format{".json"},
		Write: func(context.Context, export.Format) ([]byte, error) { return key.Gradescope(chosen) },
	}
	name := marking.Printable(filepath.Base(chosen.Name), 40)
	return []*fyne.MenuItem{
		fyne.NewMenuItem("All, as CSV…", func() { v.SaveThen("Save the marks", table, reopen) }),
		fyne.NewMenuItem(name+", for Gradescope…", func() { v.SaveThen("Save Gradescope’s results", results, reopen) }),
	}
}

func (v *programView) clear() {
	v.outputs, v.class, v.stale = nil, nil, true
	v.Refresh()
}

func (v *programView) useBoards(path string) {
	v.task.Clear()
	v.boardsFile, v.key, v.class, v.stale = path, nil, nil, true
	v.Refresh()
}

func (v *programView) refresh() {
	if v.stale && (v.key != nil || !v.task.InProgress()) { // an output waits for boards that are on their way
		v.stale = false
		v.task.Start(v.ws.Runner, v.work(v.ws.Editor.Reader()))
		v.answer.Say("")
	}
	boards := words.Count(len(v.key), "board")
	switch {
	case v.task.InProgress() && v.key == nil && len(v.outputs) > 0:
		v.about.SetText(fmt.Sprintf("Getting the boards ready, and then marking %s…",
			words.Count(len(v.outputs), "output")))
	case v.task.InProgress() && v.key == nil:
		v.about.SetText("Getting the boards ready…")
	case v.task.InProgress():
		v.about.SetText("Marking…")
	case v.key == nil:
		v.about.SetText("There are no boards to test with. Use the test set, or a file of your own.")
	case v.boardsFile != "":
		v.about.SetText(fmt.Sprintf("Run your program on the %s in %s. %s", boards,
			filepath.Base(v.boardsFile), v.protocol()))
	default:
		v.about.SetText(fmt.Sprintf("Run your program on the test set: %s for the goal %s. %s", boards,
			words.AbridgedBoard(v.goal), v.protocol()))
	}
	if v.task.Err != nil {
		v.answer.Fail(v.task.Err)
	}
	v.length.SetFace(widgets.Face{Text: lengthName(v.maxLength), Icon: v.length.Face().Icon})
	v.counts.SetFace(widgets.Face{Text: countsName(v.method), Icon: v.counts.Face().Icon})
	widgets.SetVisible(v.boardsFile == "", v.length)
	v.copy.SetEnabled(v.key != nil)
	v.save.SetEnabled(v.key != nil)
	v.meter.Set(v.task.Value.done)
	widgets.SetVisible(v.task.InProgress(), v.working)
	widgets.SetVisible(v.boardsFile != "" || v.key == nil && !v.task.InProgress(), v.useTestSet)
	widgets.SetVisible(len(v.class) > 0, v.results)
	if len(v.class) > 0 {
		marks := v.class[v.chosen]
		v.outputList.Set(len(v.class), v.chosen)
		v.faultList.Set(len(marks.Faults), -1)
		widgets.SetVisible(len(marks.Faults) > 0 && marks.Err == nil, v.faultsPart)
		v.details.SetText(strings.Join(marking.MarksInFull(marks), "\n"))
	}
}

func (v *programView) protocol() string {
	cost, form := v.rules().Cost, "as the blank’s moves, the tiles that slide or each board in turn"
	if v.method != (study.Method{}) {
		form = "with its expansions, as in “ulld 7”"
	}
	text := fmt.Sprintf("For each it should print a %s path, %s, or “unsolvable”.", words.Best(cost), form)
	if cost == model.TileCost {
		text += " " + words.TileCosts
	}
	return text
}

func lengthName(moves int) string {
	if moves == 0 {
		return "Any length"
	}
	return fmt.Sprintf("Up to %d moves", moves)
}

// markedMethods are those that courses set, after the choice of none.
var markedMethods = []study.Method{
	{},
	{Algorithm: solver.BFS},
	{Algorithm: solver.AStar, Heuristic: solver.Zero},
	{Algorithm: solver.AStar, Heuristic: solver.Misplaced},
	{Algorithm: solver.AStar, Heuristic: solver.Manhattan},
	{Algorithm: solver.AStar, Heuristic: solver.LinearConflict},
}

func countsName(method study.Method) string {
	if method == (study.Method{}) {
		return "Mark the paths only"
	}
	return "Mark the expansions too: " + words.Method(method.Algorithm, method.Heuristic, 0)
}

func (v *programView) outputRow() (fyne.CanvasObject, func(int)) {
	name := widgets.NewLabel("", widgets.Style{Overflow: widgets.Shrink})
	score := widgets.NewLabel("", widgets.Style{Align: fyne.TextAlignTrailing})
	return widgets.Inset(8, 3, widgets.Row(8, widgets.Grow(1, name), widgets.Sized(130, 0, score))), func(i int) {
		if i >= len(v.class) {
			return
		}
		marks := v.class[i]
		sign, role := panes.SignOf(marks.Grade())
		name.SetText(marking.Printable(filepath.Base(marks.Name), 100))
		score.Set(sign+" "+marking.Score(marks), role, true)
	}
}

func (v *programView) faultRow() (fyne.CanvasObject, func(int)) {
	board := widgets.NewLabel("", widgets.Style{Role: palette.Accent, Overflow: widgets.Shrink})
	verdict := widgets.NewLabel("", widgets.Style{Role: palette.Muted, Overflow: widgets.Shrink})
	return widgets.Inset(8, 3, widgets.Row(8, widgets.Grow(1, board), widgets.Grow(1, verdict))), func(i int) {
		if len(v.class) > 0 && i < len(v.class[v.chosen].Faults) {
			fault := v.class[v.chosen].Faults[i]
			board.SetText("Open " + words.AbridgedBoard(fault.Start))
			verdict.SetText(string(fault.Verdict))
		}
	}
}
