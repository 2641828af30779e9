//go:build amd64 || arm64

package pages

// Prefetch starts to bring a word, and the dozen after it, into the processor's cache, and does not wait for it.
//
//go:noescape
func Prefetch(word *uint32)
