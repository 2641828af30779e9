// Package memory keeps the whole process near the limit that its searches obey.
package memory

import (
	"runtime"
	"runtime/debug"
)

// Limit tells the garbage collector to stay within a quarter above what the
// process holds now plus what its searches may hold. Left alone, the collector
// lets the heap grow to twice what is in use.
func Limit(searchBytes int64) {
	var held runtime.MemStats
	runtime.ReadMemStats(&held)
	debug.SetMemoryLimit((int64(held.HeapAlloc) + searchBytes) / 4 * 5)
}

// CollectSooner is for a process that holds a long input to the end, which the collector would otherwise let double.
func CollectSooner() {
	debug.SetGCPercent(25)
	runtime.GC() // so that what reading left behind does not count as held
}
