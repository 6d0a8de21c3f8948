package search

import "example.com/keycade/games/four/internal/board"

// sequels is what follows a player's drop in each column. The eighth place fills up a vector.
type sequels struct {
	// threats are that player's, and replies the rival's safe drops.
	threats, replies [board.Columns + 1]board.Cells
}

// fillPlainly works out the columns of some drops, and returns those drops that
// leave the rival no reply. Most of a search's time goes here, so where the
// processor can, fill does the same for all columns at once.
func (s *sequels) fillPlainly(discs, empty, drops board.Cells) (forks board.Cells) {
	for ; drops != 0; drops &= drops - 1 {
		drop := drops.First()
		column, empty := drop.Column()&7, empty&^drop
		s.threats[column] = (discs | drop).Threats(empty)
		if s.replies[column] = board.Safe(empty, s.threats[column]); s.replies[column] == 0 {
			forks |= drop
		}
	}
	return forks
}
