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

// look owns the theme and the presentation mode: light or dark, and text that grows with the window.
type look struct {
	settings   fyne.Settings
	frame      fyne.Window
	post       func(func())
	changed    func()
	restyled   func()    // follows a change of size or shade
	size       fyne.Size // of the window when it does not fill the screen
	theme      theme.Theme
	presenting bool
	wide       bool // there is room for labels that can be done without
}

func newLook(settings fyne.Settings, frame fyne.Window, post func(func()), changed func()) *look {
	l := &look{settings: settings, frame: frame, post: post, changed: changed, restyled: func() {}, theme: theme.Theme{Zoom: 1}, wide: true}
	l.apply()
	return l
}

// togglePresenting fills the screen with larger text, and puts the editor away.
func (l *look) togglePresenting() {
	l.presenting = !l.presenting
	l.frame.Canvas().Unfocus()
	l.frame.SetFullScreen(l.presenting)
	l.rezoom(l.frame.Canvas().Size())
	l.changed()
}

func (l *look) apply() { l.settings.SetTheme(l.theme) }

func (l *look) setShade(shade theme.Shade) {
	l.theme.Shade = shade
	l.apply()
	l.restyled()
}

// wrap makes content the root of a window, whose size then sets the zoom.
func (l *look) wrap(content fyne.CanvasObject) fyne.CanvasObject { return container.New(l, content) }

// MinSize ignores the content, which would otherwise hold a zoomed window large.
func (l *look) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(leastWidth, leastHeight) }

func (l *look) Layout(content []fyne.CanvasObject, size fyne.Size) {
	content[0].Resize(size)
	if !l.presenting && size != l.size {
		l.size = size
		l.restyled()
	}
	l.rezoom(size)
}

// rezoom spends half of any extra room on larger text and half on showing more;
// a presentation spends it all on text. It goes in steps, because a new zoom redraws everything.
func (l *look) rezoom(size fyne.Size) {
	zoom := (1 + min(size.Width/designWidth, size.Height/designHeight)) / 2
	if l.presenting {
		zoom = min(size.Width/leastWidth, size.Height/leastHeight)
	}
	zoom = max(1, float32(int(zoom*16))/16)
	if zoom != l.theme.Zoom {
		l.theme.Zoom = zoom
		go l.post(l.apply) // not in the middle of a layout
	}
	if wide := size.Width/zoom >= 1180; wide != l.wide {
		l.wide = wide
		go l.post(l.changed)
	}
}
