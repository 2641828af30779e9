//go:build !js

// Package tab makes up for what Fyne lacks in a browser: half of the keyboard, drops, full screen and a second window.
package tab

import "fyne.io/fyne/v2"

// Adapt returns an app whose windows work as the rest of the code expects. A desktop's already do.
func Adapt(app fyne.App) fyne.App { return app }
