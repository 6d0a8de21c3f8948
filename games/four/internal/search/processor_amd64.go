package search

import (
	"golang.org/x/sys/cpu"

	"example.com/keycade/games/four/internal/board"
)

// prefetch asks for a bucket to be brought into the cache, and does not wait.
//
//go:noescape
func prefetch(b *bucket)

//go:noescape
func fillAVX2(s *sequels, discs, empty, drops board.Cells) board.Cells

func (s *sequels) fill(discs, empty, drops board.Cells) board.Cells {
	if cpu.X86.HasAVX2 {
		return fillAVX2(s, discs, empty, drops)
	}
	return s.fillPlainly(discs, empty, drops)
}
