//go:build !linux

package pages

// New returns words from Go's heap.
func New(words int) ([]uint64, error) { return make([]uint64, words), nil }

// Free leaves the words to the garbage collector.
func Free([]uint64) {}

// Huge does nothing: only Linux takes such advice.
func Huge[T any]([]T) {}
