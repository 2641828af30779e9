// Package search is the Search tab. It shows the search at one step: the tree, and beside it the frontier and the counts.
package search

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/course/trace"
	"slidewise/ui/internal/draw/chart"
	"slidewise/ui/internal/draw/export"
	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/panes"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/words"
	"slidewise/ui/internal/workspace"
)

type tab struct {
	ws             *workspace.Workspace
	content, tools fyne.CanvasObject

	tree                *widgets.TreeView
	follow, fit, hide   *widgets.Button
	legend, proof       *widgets.Label
	proofBox            fyne.CanvasObject
	inspector           *inspector
	frontier            *frontierList
	summary             *searchSummary
	notice              *panes.Notice
	recorded, treeTools fyne.CanvasObject
	wholeMap            *mapPane
	mapped              *widgets.Button

	frame   *trace.Frame // the one shown, with the options below
	options figure.Options
}

// New returns the tab.
func New(ws *workspace.Workspace, sheets panes.Sheets) panes.Tab {
	t := &tab{
		ws: ws, tree: widgets.NewTreeView(), legend: widgets.NewLabel("", widgets.WrappedNote),
		proof:    widgets.NewLabel("", widgets.Style{Overflow: widgets.Wrap}),
		frontier: newFrontierList(ws), summary: newSearchSummary(ws), notice: panes.NewNotice(ws, sheets),
	}
	t.inspector = newInspector(ws, func() { widgets.Reflow(t.content) })
	t.tree.OnPicked, t.tree.OnAimed = ws.Select, t.refreshAim
	t.follow, t.fit = widgets.TextButton("Follow", func() { t.tree.SetAim(widgets.Following) }), widgets.TextButton("Fit", func() { t.tree.SetAim(widgets.Fitting) })
	t.hide = widgets.TextButton("Hide answers", ws.ToggleAnswers)
	t.treeTools = widgets.Row(3, t.follow, t.fit,
		widgets.TextButton("−", func() { t.tree.Zoom(1 / 1.25) }), widgets.TextButton("+", func() { t.tree.Zoom(1.25) }))
	t.wholeMap, t.mapped = newMapPane(ws), widgets.TextButton("Map", t.toggleMap)
	t.tools = widgets.Row(3, t.treeTools, t.wholeMap.tools, t.mapped, t.hide)
	t.proofBox = widgets.Column(0, widgets.Rule(), widgets.Inset(14, 6, t.proof))

	picture := widgets.Column(0, widgets.Grow(1, widgets.Inset(2, 1, t.tree)), t.inspector.content, t.proofBox, widgets.Inset(14, 5, t.legend))
	side := widgets.Sized(244, 0, widgets.Inset(10, 8, widgets.Column(6, widgets.Grow(1, t.frontier.content), t.summary.content)))
	t.recorded = widgets.Row(0, widgets.Grow(1, picture), widgets.Rule(), side)
	t.content = widgets.Sized(0, 0, t.recorded, t.wholeMap.content, t.notice.Content)
	t.refreshAim()
	return panes.Tab{Name: "Search", Content: t.content, Tools: t.tools, Refresh: t.refresh, Exports: t.exports}
}

func (t *tab) showsMap() bool { return t.ws.Picture() == workspace.MapPicture }

func (t *tab) toggleMap() {
	if t.showsMap() {
		t.ws.SetPicture(workspace.TreePicture)
	} else {
		t.ws.SetPicture(workspace.MapPicture)
	}
}

func (t *tab) refreshAim() {
	t.follow.SetChosen(t.tree.Aim() == widgets.Following)
	t.fit.SetChosen(t.tree.Aim() == widgets.Fitting)
}

func (t *tab) refresh() {
	frame, options := t.ws.Frame(), figure.Options{Selected: t.ws.Selected()}
	t.hide.SetChosen(t.ws.HidesAnswers())
	if frame == nil {
		t.notice.Refresh()
	} else if t.showsMap() {
		t.wholeMap.show(frame)
	} else if frame != t.frame || options != t.options {
		t.show(frame, options)
	}
	t.mapped.SetChosen(t.showsMap())
	widgets.SetVisible(frame != nil, t.tools)
	widgets.SetVisible(frame != nil && t.showsMap(), t.wholeMap.content, t.wholeMap.tools)
	widgets.SetVisible(frame != nil && !t.showsMap(), t.recorded, t.treeTools)
	widgets.SetVisible(frame == nil, t.notice.Content)
}

func (t *tab) show(frame *trace.Frame, options figure.Options) {
	if t.frame == nil || frame.Record != t.frame.Record {
		t.tree.SetAim(widgets.Following)
	}
	t.frame, t.options = frame, options
	t.tree.Set(func(view figure.Point) figure.Figure { return figure.Search(frame, options, view) }, panes.MotionTime(t.ws.Player))
	t.frontier.show(frame)
	t.summary.show(frame)
	t.inspector.show(frame, options.Selected)

	_, met := frame.Met()
	proves := met && frame.Closing() && options.Selected == trace.None
	if proves {
		t.proof.SetText(words.WhyStopIsSafe(frame))
	}
	widgets.SetVisible(proves, t.proofBox)
	widgets.SetVisible(!proves && options.Selected == trace.None, t.legend)
	t.legend.SetText(figure.Legend(frame, options))
}

func (t *tab) exports() []panes.Export {
	frame := t.ws.Frame()
	if frame == nil {
		return nil
	}
	if t.showsMap() {
		return t.wholeMap.exports()
	}
	title, setting := "Nodes by depth. "+words.StepCaption(frame)+".", words.SettingCaption(frame.Puzzle.Goal, frame.Options)
	offered := []panes.Export{
		{Label: "The search tree at this step", Item: export.Tree(frame, t.options)},
		{Label: "The nodes by depth", Item: export.Chart("depths", chart.Depths(frame), title, setting)},
	}
	if frame.FutureHidden {
		return offered
	}
	return append(offered, panes.Export{Label: "The trace as CSV", Item: export.Table("trace", frame.Cells())})
}
