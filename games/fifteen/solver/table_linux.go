package solver

import "golang.org/x/sys/unix"

// newTable asks for huge pages, since a search reads all over its tables and
// would otherwise wait for the page table as well as for the entry.
func newTable(size int) []uint8 {
	table := make([]uint8, size)
	if size >= 16<<20 {
		_ = unix.Madvise(table, unix.MADV_HUGEPAGE) // It is only advice.
	}
	return table
}
