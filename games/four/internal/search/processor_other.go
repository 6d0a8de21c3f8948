//go:build !amd64

package search

import "example.com/keycade/games/four/internal/board"

func prefetch(*bucket) {}

func (s *sequels) fill(discs, empty, drops board.Cells) board.Cells {
	return s.fillPlainly(discs, empty, drops)
}
