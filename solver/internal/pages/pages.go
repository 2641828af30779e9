// Package pages provides large zeroed arrays for tables that are read at random.
package pages

import "unsafe"

// Bytes returns the memory of an array of words.
func Bytes(words []uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

const hugePage = 2 << 20

// Aligned returns an array from Go's heap that begins on a huge page, and asks for such pages.
func Aligned(length int) []uint16 {
	room := make([]uint16, length+hugePage/2)
	skip := -uintptr(unsafe.Pointer(&room[0])) % hugePage / 2
	array := room[skip:][:length]
	AdviseHuge(array)
	return array
}
