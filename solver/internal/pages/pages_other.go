//go:build !linux || race

package pages

// New returns words from Go's heap. Linux does so too under the race detector, which watches no other memory.
func New(words int) ([]uint64, error) { return make([]uint64, words), nil }

// Free leaves the words to the garbage collector.
func Free([]uint64) {}

// AdviseHuge does nothing here.
func AdviseHuge[T any]([]T) {}
