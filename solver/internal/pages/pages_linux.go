//go:build !race

package pages

import (
	"fmt"
	"syscall"
	"unsafe"
)

// New returns words from outside Go's heap, so that they do not count against a search's memory limit.
func New(words int) ([]uint64, error) {
	whole := (8*words + hugePage - 1) / hugePage * hugePage // a last part of a huge page would get small ones
	memory, err := syscall.Mmap(-1, 0, whole, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		return nil, fmt.Errorf("no room in memory for %d MB of tables: %w", 8*words/1e6, err)
	}
	AdviseHuge(memory)
	return unsafe.Slice((*uint64)(unsafe.Pointer(&memory[0])), whole/8)[:words], nil
}

// Free gives back what New returned.
func Free(words []uint64) {
	_ = syscall.Munmap(Bytes(words[:cap(words)])) // it fails only for memory that New did not return
}

// AdviseHuge asks for huge pages, which spare each random read a walk of the page tables. A refusal only costs time.
func AdviseHuge[T any](array []T) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&array[0])), len(array)*int(unsafe.Sizeof(array[0])))
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE)
}
