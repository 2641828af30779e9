//go:build amd64 || arm64

package pages

// Prefetch starts to bring a word into the processor's cache, and does not wait for it.
//
//go:noescape
func Prefetch(word *uint32)
