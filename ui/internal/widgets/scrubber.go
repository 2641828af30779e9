package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Scrubber is the playback's slider. It never takes the focus: the window's own keys move it.
type Scrubber struct {
	Hoverable
	seek               func(position int)
	position, length   int
	track, done, thumb canvas.Rectangle
}

// NewScrubber returns a slider that reports the position that the user points at.
func NewScrubber(seek func(position int)) *Scrubber {
	s := &Scrubber{seek: seek}
	s.ExtendBaseWidget(s)
	return s
}

// Set shows a position from 0 to length.
func (s *Scrubber) Set(position, length int) {
	if position != s.position || length != s.length {
		s.position, s.length = position, length
		s.Refresh()
	}
}

func (s *Scrubber) Tapped(at *fyne.PointEvent) {
	if thumb := theme.Px(thumbSize); s.length > 0 {
		part := (at.Position.X - thumb/2) / (s.Size().Width - thumb)
		s.seek(int(math.Round(float64(min(max(part, 0), 1)) * float64(s.length))))
	}
}

func (s *Scrubber) Dragged(drag *fyne.DragEvent) { s.Tapped(&drag.PointEvent) }
func (s *Scrubber) DragEnd()                     {}

// CreateRenderer is for Fyne.
func (s *Scrubber) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(s) }

const thumbSize = 20

func (s *Scrubber) LeastSize() fyne.Size { return Zoomed(fyne.NewSize(120, thumbSize)) }

func (s *Scrubber) Arrange(size fyne.Size) []fyne.CanvasObject {
	thumb, thickness, role := theme.Px(thumbSize), theme.Px(6), palette.Accent
	if s.length == 0 {
		role = palette.Faint
	}
	travel := size.Width - thumb
	x := travel * float32(s.position) / float32(max(s.length, 1))
	Paint(&s.track, palette.Border, "", 0, thickness/2)
	Paint(&s.done, role, "", 0, thickness/2)
	Paint(&s.thumb, role, "", 0, thumb/2)
	Place(&s.track, thumb/2, (size.Height-thickness)/2, travel, thickness)
	Place(&s.done, thumb/2, (size.Height-thickness)/2, x, thickness)
	Place(&s.thumb, x, (size.Height-thumb)/2, thumb, thumb)
	return []fyne.CanvasObject{&s.track, &s.done, &s.thumb}
}
