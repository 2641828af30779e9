//go:build !js

package platform

import (
	"runtime"

	"slidewise/solver"
)

const (
	// Memory is the bytes that all searches together may hold.
	Memory = solver.DefaultMaxMemory
	// HasLargeTables says whether there is room to build them, and a disk to keep them on.
	HasLargeTables = true
	// Downloads is the one folder that files can be saved to, or "" where the user chooses a folder.
	Downloads = ""
)

// Picker is the system's own way to choose a file, or nil where the app lists folders itself.
// It calls picked on a goroutine of its own, with "" if the user chose nothing.
var Picker func(picked func(path string))

// Started takes away the page that a browser shows while it loads.
func Started() {}

// Keyboard names the system whose keys the user has, as runtime.GOOS would.
func Keyboard() string { return runtime.GOOS }

// Link returns the fragment of the page's address, without its "#". A desktop has none.
func Link() string { return "" }

// SetLink replaces the fragment, with no step in the history.
func SetLink(fragment string) {}

// OnLink calls follow, on a goroutine of its own, whenever the user changes the fragment.
func OnLink(follow func(fragment string)) {}

// Site returns the page's address without its fragment. A desktop has none.
func Site() string { return "" }
