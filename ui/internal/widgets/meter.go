package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"slidewise/ui/internal/draw/palette"
	"slidewise/ui/internal/theme"
)

// Meter is a progress bar.
type Meter struct {
	widget.BaseWidget
	done        float64
	track, fill canvas.Rectangle
}

// NewMeter returns an empty meter.
func NewMeter() *Meter {
	m := &Meter{}
	m.ExtendBaseWidget(m)
	return m
}

// Set shows the share that is done.
func (m *Meter) Set(done float64) {
	if done != m.done {
		m.done = done
		m.Refresh()
	}
}

// CreateRenderer is for Fyne.
func (m *Meter) CreateRenderer() fyne.WidgetRenderer { return NewRenderer(m) }

func (m *Meter) LeastSize() fyne.Size { return Zoomed(fyne.NewSize(90, 8)) }

func (m *Meter) Arrange(size fyne.Size) []fyne.CanvasObject {
	height := theme.Px(8)
	Paint(&m.track, palette.Border, "", 0, height/2)
	Paint(&m.fill, palette.Accent, "", 0, height/2)
	Place(&m.track, 0, (size.Height-height)/2, size.Width, height)
	Place(&m.fill, 0, (size.Height-height)/2, max(height, size.Width*float32(m.done)), height)
	return []fyne.CanvasObject{&m.track, &m.fill}
}
