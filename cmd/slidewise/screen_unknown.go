//go:build ci || js

package main

import "image"

// workArea is unknown without GLFW, which a browser and the ci tag leave out.
func workArea() image.Point { return image.Point{} }
