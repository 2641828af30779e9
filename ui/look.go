package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"slidewise/ui/internal/theme"
	"slidewise/ui/internal/widgets"
)

// The size that the window is designed for, and the least at which all of it fits unzoomed.
const (
	designWidth, designHeight = 1280, 720
	leastWidth, leastHeight   = 1024, 640
)

// look owns the theme and the presentation mode: light or dark, and text that grows with the window.
type look struct {
	app        fyne.App
	frame      fyne.Window
	post       func(func())
	staged     func(on bool) // follows the start or the end of a presentation
	restyled   func()        // follows a change of size or shade
	size       fyne.Size     // of the window when it does not fill the screen
	least      fyne.Size     // which is less than usual on a small screen
	theme      theme.Theme
	presenting bool
}

func newLook(app fyne.App, frame fyne.Window, post func(func())) *look {
	l := &look{app: app, frame: frame, post: post, restyled: func() {}, theme: theme.Theme{Zoom: 1}}
	l.least = fyne.NewSize(leastWidth, leastHeight)
	l.apply()
	return l
}

// fit holds the window to the room that its screen has.
func (l *look) fit(room fyne.Size) {
	l.least = room.Min(fyne.NewSize(leastWidth, leastHeight))
	l.frame.Resize(l.size.Max(l.least).Min(room))
}

// togglePresenting fills the screen with larger text, keeps it awake, and puts the editor away.
func (l *look) togglePresenting() {
	windowed := l.size
	l.presenting = !l.presenting
	widgets.Unfocus(l.frame.Canvas())
	l.frame.SetFullScreen(l.presenting)
	if !l.presenting {
		l.frame.Resize(windowed) // or the new zoom has Fyne set the window to the size of the screen again
	}
	l.app.Driver().SetDisableScreenBlanking(l.presenting)
	l.rezoom(l.frame.Canvas().Size())
	l.staged(l.presenting)
}

func (l *look) apply() { l.app.Settings().SetTheme(l.theme) }

func (l *look) setShade(shade theme.Shade) {
	l.theme.Shade = shade
	l.apply()
	l.restyled()
}

// wrap makes content the root of a window, whose size then sets the zoom.
func (l *look) wrap(content fyne.CanvasObject) fyne.CanvasObject { return container.New(l, content) }

// MinSize ignores the content, which would otherwise hold a zoomed window large.
func (l *look) MinSize([]fyne.CanvasObject) fyne.Size { return l.least }

func (l *look) Layout(content []fyne.CanvasObject, size fyne.Size) {
	content[0].Resize(size)
	if !l.presenting && size != l.size {
		l.size = size
		l.restyled()
	}
	l.rezoom(size)
}

// rezoom spends half of any extra room on larger text and half on showing more;
// a presentation spends it all on text. On a small screen it zooms out, so that nothing is cut off.
// It goes in steps, because a new zoom redraws everything.
func (l *look) rezoom(size fyne.Size) {
	zoom := min(size.Width/leastWidth, size.Height/leastHeight) // the most at which all of it fits
	designed := min(size.Width/designWidth, size.Height/designHeight)
	switch {
	case l.presenting: // a squarer screen must hold as many columns of a tree as a wide one
		zoom = designed * designHeight / leastHeight
	case zoom > 1:
		zoom = max(1, (1+designed)/2)
	}
	zoom = max(0.5, float32(int(zoom*16))/16)
	if zoom != l.theme.Zoom || l.presenting != l.theme.OnStage {
		l.theme.Zoom, l.theme.OnStage = zoom, l.presenting
		go l.post(l.apply) // not in the middle of a layout
	}
}
