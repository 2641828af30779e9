// Package pages provides large zeroed arrays for tables that are read at random.
package pages

import "unsafe"

// Bytes returns the memory of an array of words.
func Bytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}
