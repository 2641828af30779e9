//go:build ci

package main

import "image"

// workArea is unknown without GLFW, which the ci tag leaves out.
func workArea() image.Point { return image.Point{} }
