//go:build !linux

package solver

func newTable(size int) []uint8 { return make([]uint8, size) }
