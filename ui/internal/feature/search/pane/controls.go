package pane

import (
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/ui/internal/feature/search"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

func pictureName(picture workspace.PageName) string {
	return map[workspace.PageName]string{search.TreePage: "Tree", search.TablePage: "Table",
		search.MapPage: "Map"}[picture]
}

// tools are the buttons above the tab. On stage they take in those that otherwise stand beside what they act on.
type tools struct {
	ws      *workspace.Workspace
	state   *search.State
	content fyne.CanvasObject

	pictures    []*widgets.Button
	menu        *widgets.Button // of the search.Pages, on stage, where the row is full
	lines, hide *widgets.Button
	camera      *cameraButtons
	mapZoom     fyne.CanvasObject
}

func newTools(ws *workspace.Workspace, state *search.State, camera *cameraButtons, mapZoom, code fyne.CanvasObject) *tools {
	t := &tools{
		ws: ws, state: state, camera: camera, mapZoom: mapZoom,
		lines: widgets.TextButton("Line by line", state.ToggleLineByLine), hide: widgets.TextButton("Hide answers",
			ws.ToggleAnswers),
	}
	t.menu = widgets.NewMenuButton("",
		func() []*fyne.MenuItem { return widgets.MenuOf(state.Offered(), ws.Page(), pictureName, ws.Open) })
	choice := widgets.Row(3, t.menu)
	for _, picture := range search.Pages {
		button := widgets.TextButton(pictureName(picture), func() { ws.Open(picture) })
		t.pictures = append(t.pictures, button)
		choice.Add(button)
	}
	t.content = widgets.Row(14, t.camera.content, mapZoom, code, choice, t.lines, t.hide)
	return t
}

func (t *tools) refresh() {
	for i, button := range t.pictures {
		button.SetChosen(search.Pages[i] == t.ws.Page())
		widgets.SetVisible(!t.ws.OnStage() && slices.Contains(t.state.Offered(), search.Pages[i]), button)
	}
	t.menu.SetText(pictureName(t.ws.Page()))
	t.lines.SetChosen(t.state.LineByLine())
	t.hide.SetChosen(t.ws.HidesAnswers())
	widgets.SetVisible(t.ws.OnStage(), t.menu, t.lines)
	widgets.SetVisible(t.ws.OnStage() && t.ws.Page() == search.TreePage, t.camera.content)
	widgets.SetVisible(t.ws.OnStage() && t.ws.Page() == search.MapPage, t.mapZoom)
}

// cameraButtons aim the tree's camera, and ask for the solution to be marked before it is found.
type cameraButtons struct {
	content           fyne.CanvasObject
	follow, fit, mark *widgets.Button
}

func newCameraButtons(tree *views.TreeView, toggleMarks func()) *cameraButtons {
	c := &cameraButtons{
		follow: widgets.TextButton("Follow", func() { tree.SetAim(views.Following) }),
		fit:    widgets.TextButton("Fit", func() { tree.SetAim(views.Fitting) }),
		mark:   widgets.TextButton("Mark solution", toggleMarks),
	}
	c.content = widgets.Row(3, c.follow, c.fit,
		widgets.TextButton("−", func() { tree.Zoom(1 / 1.25) }), widgets.TextButton("+",
			func() { tree.Zoom(1.25) }), c.mark)
	return c
}

func (c *cameraButtons) show(aim views.Aim) {
	c.follow.SetChosen(aim == views.Following)
	c.fit.SetChosen(aim == views.Fitting)
}

func (c *cameraButtons) showMarks(early, answersHidden bool) {
	c.mark.SetEnabled(!answersHidden)
	c.mark.SetChosen(early && !answersHidden)
}
