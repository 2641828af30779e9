// Package pane is the Search tab. It shows the search at one step:
// a picture of it, its frontier and its counts, and on request its pseudocode.
package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/trace"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	tools  *tools
	notice *panes.Notice
	panel  *views.PickedFigure // beside the picture on the stage

	tree          *views.TreeView
	camera        *cameraButtons
	legend, proof *widgets.Label
	inspector     *inspector
	table         *stepTable
	wholeMap      *mapPane

	queue           *queue
	counts          *counts
	code            *pseudocode
	depths          *views.FigureView
	showCode, lines *widgets.Button

	recorded, panelBox, treeBox, proofBox, legendBox, side, codeBox fyne.CanvasObject

	shown      sight
	wantsCode  bool
	marksEarly bool // the user has asked to see the solution before it is found
}

// sight is all that decides what the tab shows.
type sight struct {
	record  *trace.Record // only to tell when the search changes
	frame   *trace.Frame
	options figure.Options
	picture workspace.PageName
	onStage bool
	hasCode bool
}

// New returns the tab.
func New(ws *workspace.Workspace, state *search.State, sheets panes.Sheets, links panes.Links) panes.Tab {
	t := &tab{
		ws: ws, state: state, notice: panes.NewNotice(ws, sheets, links), panel: views.NewPickedFigure(state.Select), tree: views.NewTreeView(), table: newStepTable(ws, state),
		legend: widgets.NewLabel("", widgets.TermsNote), proof: widgets.NewLabel("",
			widgets.Style{Overflow: widgets.Wrap}),
		queue: newQueue(ws, state), counts: newCounts(state), wholeMap: newMapPane(ws),
		code: newPseudocode(theme.Small, 4), depths: views.NewFigureView(),
	}
	reflow := func() { widgets.Reflow(t.content) }
	t.inspector = newInspector(ws, state, reflow)
	t.lines = widgets.TextButton("Line by line", state.ToggleLineByLine)
	t.showCode = widgets.TextButton("Pseudocode", func() {
		t.wantsCode = !t.wantsCode
		state.SetLineByLine(false)
		t.refresh()
		reflow()
	})
	t.tools = newTools(ws, state, newCameraButtons(t.tree, t.toggleMarks), t.wholeMap.newZoomButtons(), t.showCode)
	t.camera = newCameraButtons(t.tree, t.toggleMarks)
	t.tree.OnPicked, t.tree.OnAimed = state.Select, t.refreshAim

	t.proofBox = widgets.Column(0, widgets.Rule(), widgets.Inset(14, 6, t.proof))
	camera := widgets.Column(0, widgets.Grow(1), widgets.FixedHeight(28, t.camera.content))
	t.legendBox = widgets.Column(0, widgets.Rule(),
		widgets.Inset(14, 5, widgets.Row(10, widgets.Grow(1, t.legend), camera)))
	t.treeBox = widgets.Inset(2, 1, t.tree)
	picture := widgets.Column(0, widgets.Grow(1, t.treeBox, t.table.content), t.inspector.content, t.proofBox)

	column := func(width float32, parts ...fyne.CanvasObject) fyne.CanvasObject {
		return widgets.Row(0, widgets.Rule(), widgets.Sized(width, 0, widgets.Inset(10, 8, widgets.Column(6, parts...))))
	}
	t.side = column(216, widgets.Grow(1, t.queue.content), t.counts.content)
	t.codeBox = column(300, widgets.FixedHeight(30, t.lines), t.code.content,
		widgets.NewLabel("Boards by depth", listHeading), widgets.Grow(1, t.depths))
	t.panelBox = widgets.Sized(figure.PanelWidth, 0, t.panel)
	t.recorded = widgets.Column(0, widgets.Grow(1, widgets.Row(0, t.panelBox, widgets.Grow(1, picture), t.codeBox, t.side)),
		t.legendBox)
	t.content = widgets.Sized(0, 0, t.recorded, t.wholeMap.content, t.notice.Content)
	t.refreshAim()
	return panes.Tab{
		Name: "Search", Pages: search.Pages, Content: t.content, Tools: t.tools.content, Wide: true,
		Refresh: t.refresh, Key: t.typedKey, Exports: t.exports, WholeStep: t.wholeStep,
	}
}

func (t *tab) typedKey(key fyne.KeyName) bool {
	switch {
	case key == fyne.KeyL:
		t.state.ToggleLineByLine()
	case key == fyne.KeyEscape && t.state.Selected() != trace.None:
		t.state.Select(trace.None)
	default:
		return false
	}
	return true
}

func (t *tab) wholeStep() int {
	if frame := t.state.Frame(); frame != nil {
		return frame.Step
	}
	return 0
}

func (t *tab) toggleMarks() {
	t.marksEarly = !t.marksEarly
	t.refresh()
}

func (t *tab) refreshAim() {
	t.camera.show(t.tree.Aim())
	t.tools.camera.show(t.tree.Aim())
}

func (t *tab) refresh() {
	options := figure.Options{Selected: t.state.Selected(), MarksEarly: t.marksEarly, FromAfar: t.ws.OnStage(),
		Notation: t.ws.Notation(), LineByLine: t.state.LineByLine()}
	t.wantsCode = t.wantsCode || t.state.LineByLine()
	now := sight{t.state.Record(), t.state.Frame(), options, t.ws.Page(), t.ws.OnStage(), t.wantsCode}
	t.tools.refresh()
	t.camera.showMarks(t.marksEarly, t.ws.HidesAnswers())
	t.tools.camera.showMarks(t.marksEarly, t.ws.HidesAnswers())
	t.lines.SetChosen(t.state.LineByLine())
	t.showCode.SetChosen(t.wantsCode)
	isMap := now.picture == search.MapPage
	widgets.SetVisible(!now.onStage && !isMap, t.showCode)
	switch {
	case now.frame == nil:
		t.notice.Refresh()
	case isMap:
		t.wholeMap.show(now.record, now.frame)
	case now != t.shown:
		t.show(now)
	}
	widgets.SetVisible(now.frame != nil, t.tools.content)
	widgets.SetVisible(now.frame != nil && isMap, t.wholeMap.content)
	widgets.SetVisible(now.frame != nil && !isMap, t.recorded)
	widgets.SetVisible(now.frame == nil, t.notice.Content)
}

// show fills only the parts that are in view.
func (t *tab) show(now sight) {
	frame, options := now.frame, now.options
	if now.record != t.shown.record {
		t.tree.SetAim(views.Following)
	}
	t.shown = now
	isTree, isTable := now.picture == search.TreePage, now.picture == search.TablePage
	hasSide := !now.onStage && !isTable // the table has the lists in its own columns
	widgets.SetVisible(isTree, t.treeBox)
	widgets.SetVisible(isTable, t.table.content)
	widgets.SetVisible(now.onStage, t.panelBox)
	widgets.SetVisible(hasSide, t.side)
	widgets.SetVisible(now.hasCode && !now.onStage, t.codeBox)
	if isTree {
		t.tree.Set(func(view figure.Point) figure.Figure { return figure.Search(frame, options, view) },
			panes.MotionTime(t.ws.Player))
	}
	if isTable {
		t.table.show(frame)
	}
	if now.onStage {
		listed := figure.Options{Selected: options.Selected, Named: isTable, LineByLine: options.LineByLine}
		t.panel.Set(func(view figure.Point) figure.Figure { return figure.Panel(frame, listed, view.Y) }, 0)
	}
	if hasSide {
		t.queue.show(frame)
		t.counts.show(frame)
	}
	if t.codeBox.Visible() {
		t.code.show(frame)
		t.depths.Set(func(view figure.Point) figure.Figure { return figure.Overview(frame, view) }, 0)
	}
	t.inspector.show(frame, options.Selected)

	_, met := frame.Met()
	hasFooter := isTree && options.Selected == trace.None
	proves := hasFooter && met && frame.Closing() && !now.onStage
	if proves {
		t.proof.SetText(words.WhyStopIsSafe(frame))
	}
	widgets.SetVisible(proves, t.proofBox)
	widgets.SetVisible(isTree && !now.onStage, t.legendBox)
	widgets.SetVisible(hasFooter && !proves, t.legend)
	t.legend.SetText(figure.Legend(frame, options))
}

func (t *tab) exports() []panes.Export {
	frame := t.state.Frame()
	if frame == nil {
		return nil
	}
	if t.ws.Page() == search.MapPage {
		return t.wholeMap.exports()
	}
	title, setting := "Nodes by depth. "+words.StepCaption(frame)+".", words.SettingCaption(frame.Puzzle,
		frame.Options)
	offered := []panes.Export{
		{Label: "The search tree at this step", Item: search.TreeItem(frame, t.shown.options)},
		{Label: "The steps so far, as slides", Item: search.StepsItem(frame, t.shown.options)},
		{Label: "The nodes by depth", Item: export.Chart("depths", search.DepthsChart(frame), title, setting)},
	}
	if frame.FutureHidden {
		return offered
	}
	offered = slices.Insert(offered, 1,
		panes.Export{Label: "Every step, as slides", Item: search.StepsItem(frame.At(frame.Length()), t.shown.options)})
	return append(offered, panes.Export{Label: "The trace as CSV", Item: export.Table("trace", frame.Cells())})
}
