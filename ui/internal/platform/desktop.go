//go:build !js

package platform

// Link returns the fragment of the page's address, without its "#". A desktop has none.
func Link() string { return "" }

// OnLink calls follow, on a goroutine of its own, whenever the fragment changes.
func OnLink(follow func(fragment string)) {}

// Site returns the page's address without its fragment. A desktop has none.
func Site() string { return "" }
