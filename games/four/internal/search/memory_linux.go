//go:build !race

package search

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate maps the buckets outside Go's heap. There they can have huge pages,
// which spare most look-ups a walk of the page tables, and the collector does
// not take their size as leave to double everybody else's garbage.
//
// The memory goes with t, so whoever holds a bucket must keep t alive.
func (t *Table) allocate(buckets int) []bucket {
	memory, err := unix.Mmap(-1, 0, buckets*bucketBytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return make([]bucket, buckets)
	}
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // small pages are only slower
	runtime.AddCleanup(t, func(memory []byte) { _ = unix.Munmap(memory) }, memory)
	return unsafe.Slice((*bucket)(unsafe.Pointer(&memory[0])), buckets)
}
