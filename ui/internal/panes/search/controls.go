package search

import (
	"fyne.io/fyne/v2"

	"slidewise/ui/internal/widgets"
	"slidewise/ui/internal/workspace"
)

var pictureNames = []struct {
	picture workspace.Picture
	name    string
}{{workspace.TreePicture, "Tree"}, {workspace.TablePicture, "Table"}, {workspace.MapPicture, "Map"}}

// tools are the buttons above the tab. On stage they take in those that otherwise stand beside what they act on.
type tools struct {
	ws      *workspace.Workspace
	content fyne.CanvasObject

	pictures    []*widgets.Button
	lines, hide *widgets.Button
	camera      *cameraButtons
	mapZoom     fyne.CanvasObject
}

func newTools(ws *workspace.Workspace, tree *widgets.TreeView, mapZoom fyne.CanvasObject) *tools {
	t := &tools{
		ws: ws, camera: newCameraButtons(tree), mapZoom: mapZoom,
		lines: widgets.TextButton("Line by line", ws.ToggleLineByLine), hide: widgets.TextButton("Hide answers", ws.ToggleAnswers),
	}
	pictures := widgets.Row(3)
	for _, named := range pictureNames {
		button := widgets.TextButton(named.name, func() { ws.SetPicture(named.picture) })
		t.pictures = append(t.pictures, button)
		pictures.Add(button)
	}
	t.content = widgets.Row(12, t.camera.content, mapZoom, pictures, t.lines, t.hide)
	return t
}

func (t *tools) refresh() {
	for i, button := range t.pictures {
		button.SetChosen(pictureNames[i].picture == t.ws.Picture())
	}
	t.lines.SetChosen(t.ws.LineByLine())
	t.hide.SetChosen(t.ws.HidesAnswers())
	widgets.SetVisible(t.ws.OnStage(), t.lines)
	widgets.SetVisible(t.ws.OnStage() && t.ws.Picture() == workspace.TreePicture, t.camera.content)
	widgets.SetVisible(t.ws.OnStage() && t.ws.Picture() == workspace.MapPicture, t.mapZoom)
}

// cameraButtons aim the tree's camera.
type cameraButtons struct {
	content     fyne.CanvasObject
	follow, fit *widgets.Button
}

func newCameraButtons(tree *widgets.TreeView) *cameraButtons {
	c := &cameraButtons{
		follow: widgets.TextButton("Follow", func() { tree.SetAim(widgets.Following) }),
		fit:    widgets.TextButton("Fit", func() { tree.SetAim(widgets.Fitting) }),
	}
	c.content = widgets.Row(3, c.follow, c.fit,
		widgets.TextButton("−", func() { tree.Zoom(1 / 1.25) }), widgets.TextButton("+", func() { tree.Zoom(1.25) }))
	return c
}

func (c *cameraButtons) show(aim widgets.Aim) {
	c.follow.SetChosen(aim == widgets.Following)
	c.fit.SetChosen(aim == widgets.Fitting)
}
