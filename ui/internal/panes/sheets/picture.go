package sheets

import (
	"context"
	"path/filepath"

	"slidewise/ui/internal/draw/picture"
	"slidewise/ui/internal/workspace/runner"
)

const pictureTitle = "Open a PNG or JPEG of the finished picture"

// BrowsePictures lets the user pick a picture for the tiles.
func (s *Sheets) BrowsePictures() { s.PickFile(pictureTitle, s.openPicture) }

func (s *Sheets) openPicture(path string) {
	s.readPicture(path, func(err error) { s.Fail("Cannot show "+filepath.Base(path), err) })
}

// readPicture puts a picture on the tiles. The puzzle stays as it is, and so does any sheet that is open.
func (s *Sheets) readPicture(path string, failed func(error)) {
	s.opener.picture.Start(s.ws.Runner, runner.Job[*picture.Picture]{
		Work: func(ctx context.Context, _ runner.Run[*picture.Picture]) (*picture.Picture, error) {
			return picture.Open(ctx, path)
		},
		Done: func(p *picture.Picture, err error) {
			s.ws.Tell("")
			if err != nil {
				failed(err)
				return
			}
			s.ws.SetPicture(p)
		},
	})
	s.ws.Tell("Reading " + filepath.Base(path) + "… Esc stops it.")
}
