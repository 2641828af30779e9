package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/theme"
)

// The size that the window is designed for, and the least at which all of it fits.
const (
	designWidth, designHeight = 1280, 720
	leastWidth, leastHeight   = 1024, 640
)

// look owns the theme: light or dark, and text that grows with the window.
type look struct {
	settings fyne.Settings
	post     func(func())
	theme    theme.Theme
}

func newLook(settings fyne.Settings, post func(func())) *look {
	l := &look{settings, post, theme.Theme{Zoom: 1}}
	l.apply()
	return l
}

func (l *look) apply() { l.settings.SetTheme(l.theme) }

func (l *look) setShade(shade theme.Shade) {
	l.theme.Shade = shade
	l.apply()
}

// wrap makes content the root of a window, whose size then sets the zoom.
func (l *look) wrap(content fyne.CanvasObject) fyne.CanvasObject { return container.New(l, content) }

// MinSize ignores the content, which would otherwise hold a zoomed window large.
func (l *look) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(leastWidth, leastHeight) }

func (l *look) Layout(content []fyne.CanvasObject, size fyne.Size) {
	content[0].Resize(size)
	if zoom := zoomFor(size); zoom != l.theme.Zoom {
		l.theme.Zoom = zoom
		go l.post(l.apply) // not in the middle of a layout
	}
}

// zoomFor spends half of any extra room on larger text, and half on showing more.
// It goes in steps, because a new zoom redraws everything.
func zoomFor(size fyne.Size) float32 {
	room := min(size.Width/designWidth, size.Height/designHeight)
	return max(1, float32(int((1+room)/2*8))/8)
}
