package sheets

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"slidewise/model"
	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/views"
	"slidewise/ui/internal/widgets"
)

// entryPicture is the part of an entry by which someone with a picture puzzle picks pieces, and not numbers.
type entryPicture struct {
	openPicture, removePicture *widgets.Button
}

func (e *boardEntry) buildPictureButtons() fyne.CanvasObject {
	e.openPicture = widgets.LinkButton("", func() {
		e.sheets.LeaveFor(func() { e.sheets.PickFile(pictureTitle, e.readPicture) })
	})
	e.removePicture = widgets.LinkButton("Back to numbers", e.sheets.ws.RemovePicture)
	return widgets.Row(0, e.openPicture, e.removePicture)
}

func (e *boardEntry) refreshPictureButtons() {
	shown, reading := e.sheets.ws.Picture() != nil, e.sheets.opener.picture.InProgress()
	face := widgets.Face{Text: "My puzzle is a picture…", Kind: e.openPicture.Face().Kind, Disabled: reading}
	if reading {
		face.Text = "Reading the picture…"
	} else if shown {
		face.Text = "Another picture…"
	}
	e.openPicture.SetFace(face)
	widgets.SetVisible(shown, e.removePicture)
}

// dropped takes a picture, and leaves any other file to be opened as boards.
func (e *boardEntry) dropped(paths []string) bool {
	isPicture := len(paths) == 1 && picture.HasEnding(paths[0])
	if isPicture {
		e.readPicture(paths[0])
	}
	return isPicture
}

func (e *boardEntry) readPicture(path string) {
	e.changed() // which clears the complaint about any earlier picture
	e.sheets.readPicture(path, func(err error) { e.refuse(fmt.Errorf("cannot show %s: %w", filepath.Base(path), err)) })
}

// unusedPieces lays the pieces out as in the goal, where the eye finds them soonest.
func unusedPieces(goal model.Board, used []int) views.RackState {
	state := views.RackState{Shape: goal.Size(), Tiles: goal.Tiles(), Marked: -1}
	for place, tile := range state.Tiles {
		if slices.Contains(used, tile) {
			state.Tiles[place] = views.NoTile
		}
	}
	return state
}
