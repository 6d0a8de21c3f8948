package search

import "example.com/keycade/games/four/internal/board"

// strikeMoves is the longest attack that is settled without the table: so near
// the end, a look-up costs more than the search that it might save.
const strikeMoves = 4

// parry returns one of the defender's drops after which the attacker cannot win
// within so many moves, or none. Those are at least two, and there is room for
// them. drops are the safe ones, and last is the attacker's last disc.
func (s *Search) parry(defender, attacker, empty, drops, last board.Cells, moves int) board.Cells {
	// The cell on top is the likeliest defense.
	for drop := drops & (last << 1); drops != 0; drops, drop = drops&^drop, 0 {
		if drop == 0 {
			drop = drops.First()
		}
		mine, empty := defender|drop, empty&^drop
		if moves == 2 && s.attacks[2].fill(attacker, empty, empty.Floor()) == 0 {
			return drop // whether or not the attacker's drops are safe
		}
		if !s.strikes(attacker, mine, empty, board.Safe(empty, mine.Threats(empty)), moves) {
			return drop
		}
	}
	return 0
}

// strikes reports whether one of the attacker's drops wins within so many moves.
func (s *Search) strikes(attacker, defender, empty, drops board.Cells, moves int) bool {
	after := &s.attacks[moves]
	if forks := after.fill(attacker, empty, drops); forks != 0 || moves == 2 {
		return forks != 0
	}
	for ; drops != 0; drops &= drops - 1 {
		drop := drops.First()
		if s.parry(defender, attacker|drop, empty&^drop, after.replies[drop.Column()&7], drop, moves-1) == 0 {
			return true
		}
	}
	return false
}
