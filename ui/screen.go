package ui

import (
	"image"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

const appName = "Slidewise"

// The room that is left for the title bar and the borders, which the desktop adds to a window.
const frameWidth, frameHeight = 16, 40

// screen opens windows that fit on it.
type screen struct {
	workArea func() image.Point // as in Options
}

// room returns the largest size that a window's content can have at that scale.
func (s *screen) room(scale float32) fyne.Size {
	const widestScreen = 8192
	var pixels image.Point
	if s.workArea != nil {
		pixels = s.workArea()
	}
	if pixels.X <= 0 || pixels.Y <= 0 {
		return fyne.NewSquareSize(widestScreen)
	}
	return fyne.NewSize(float32(int(float32(pixels.X)/scale-frameWidth)), float32(int(float32(pixels.Y)/scale-frameHeight)))
}

// show opens a window. Fit must size it within the room given.
func (s *screen) show(frame fyne.Window, fit func(room fyne.Size)) {
	// X11 takes a window's class from its first title, and docks find the app by that class.
	title, scale := frame.Title(), frame.Canvas().Scale()
	frame.SetTitle(appName)
	fit(s.room(scale))
	frame.CenterOnScreen()
	frame.Show()
	if !isOpen(frame) {
		return
	}
	frame.SetTitle(title)
	if frame.Canvas().Scale() != scale { // Fyne learns the scale only as it opens the window
		fit(s.room(frame.Canvas().Scale()))
		frame.CenterOnScreen()
	}
}

// isOpen reports whether the desktop has made the window. When it cannot, Fyne only writes to the log.
func isOpen(frame fyne.Window) bool {
	open := true
	if native, ok := frame.(driver.NativeWindow); ok {
		// Each desktop has its own type of context, which holds only the window's handle.
		native.RunNative(func(context any) { open = context != nil && !reflect.ValueOf(context).IsZero() })
	}
	return open
}
