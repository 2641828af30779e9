package ui

import (
	"slices"
	"testing"

	"slidewise/ui/internal/draw/figure"
	"slidewise/ui/internal/views"
)

func TestZoomingGoesOnFollowing(t *testing.T) {
	s := openSearch(t)
	s.ws.Player.Seek(20)
	s.settle()
	tree := shown[*views.TreeView](s)[0]
	before := tree.Camera().Scale
	tree.Zoom(2)
	s.ws.Player.Seek(200)
	s.settle()
	tree.Refresh() // ends the glide
	node := tree.Figure().Anchor.Centre()
	if camera := tree.Camera(); tree.Aim() != views.Following || camera.Scale != 2*before || max(camera.Centre.Y-node.Y, node.Y-camera.Centre.Y)*camera.Scale > float64(tree.Size().Height)/2 {
		t.Errorf("the node is at %v, and the camera at %+v", node, camera)
	}
}

func TestTooManySlidesAreRefusedBeforeTheSaveSheet(t *testing.T) {
	s := openSearch(t)
	s.export("Every step, as slides…")
	s.reads("Too large to export")
	s.lacks("Folder")
	s.tap("OK")
	s.export("The steps so far, as slides…")
	s.reads("Folder", "Leave out", "Captions", "Answers")
}

func TestTheSolutionIsMarkedEarlyOnlyOnRequest(t *testing.T) {
	s := openSearch(t)
	s.ws.Player.Seek(3)
	s.settle()
	marked := func() bool {
		return slices.ContainsFunc(shown[*views.TreeView](s)[0].Figure().Texts, func(text figure.Text) bool { return text.Text == "✓" })
	}
	before := marked()
	s.tap("Mark solution")
	if before || !marked() {
		t.Errorf("marked before: %t, and after: %t", before, marked())
	}
}
