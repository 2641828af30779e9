//go:build !amd64 && !arm64

package pages

// Prefetch does nothing on this processor.
func Prefetch(*uint32) {}
