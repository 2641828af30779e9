// Package resources holds what is built into the programs: the icon, the font, the examples and the manual.
// It serves the two programs alone.
package resources

import _ "embed"

// Release returns the version of both programs.
func Release() string { return "0.3.0" }

// Icon is the app's icon as a PNG, rendered from icon.svg.
//
//go:embed icon.png
var Icon []byte

// RegularFont is Inter at weight 400. Its licence is in fonts/LICENSE.txt.
//
//go:embed fonts/Inter-Regular.ttf
var RegularFont []byte

// BoldFont is Inter at weight 600.
//
//go:embed fonts/Inter-SemiBold.ttf
var BoldFont []byte

// Lecture is the built-in lesson.
//
//go:embed lecture.toml
var Lecture string
