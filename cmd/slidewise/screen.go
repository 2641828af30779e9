//go:build !ci && !js

package main

import (
	"image"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// workArea measures the screen, which Fyne has no call for. It is the first use of GLFW once Fyne has tried to start it.
func workArea() image.Point {
	defer func() {
		if cause := recover(); cause != nil { // GLFW panics if it could not start
			fail("the display cannot be opened")
		}
	}()
	screen := glfw.GetPrimaryMonitor()
	for _, monitor := range glfw.GetMonitors() {
		if x, y := monitor.GetPos(); x == 0 && y == 0 { // where Fyne centres a new window
			screen = monitor
			break
		}
	}
	if screen == nil {
		return image.Point{}
	}
	_, _, width, height := screen.GetWorkarea()
	if glfw.GetPlatform() == glfw.PlatformWayland { // where the compositor scales windows, and Fyne does not
		scale, _ := screen.GetContentScale()
		const panel = 32 // Wayland does not say what room the desktop keeps for itself
		return image.Pt(width, height).Div(max(1, int(scale))).Sub(image.Pt(0, panel))
	}
	return image.Pt(width, height)
}
