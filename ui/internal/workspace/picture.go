package workspace

import "slidewise/ui/internal/draw/picture"

// Picture returns what the tiles show when they stand as in the goal, or nil if they show numbers alone.
func (w *Workspace) Picture() *picture.Picture { return w.picture }

// SetPicture changes it.
func (w *Workspace) SetPicture(p *picture.Picture) { w.Change(func() { w.picture = p }) }

// RemovePicture goes back to numbers.
func (w *Workspace) RemovePicture() { w.SetPicture(nil) }
