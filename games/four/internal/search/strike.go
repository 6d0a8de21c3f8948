package search

import "example.com/keycade/games/four/internal/board"

// strikeMoves is the longest attack that is settled without the table: so near
// the end, a look-up costs more than the search that it might save.
const strikeMoves = 4

// parry returns one of the defender's drops after which the attacker cannot win
// within so many moves, or none. Those are at least two, and there is room for
// them. drops are the safe ones, and last is the attacker's last disc.
func (s *Search) parry(defender, attacker, empty, drops, last board.Cells, moves int) board.Cells {
	if moves == 2 {
		return s.parryFork(defender, attacker, empty, drops, last)
	}
	after := &s.defenses[moves]
	if forks := after.fill(defender, empty, drops); forks != 0 {
		return forks.First()
	}
	// A threat of one's own costs the attacker a move, and leaves only one to look at.
	var forcing board.Cells
	for column := range board.Columns {
		if after.threats[column]&after.replies[column] != 0 {
			forcing |= board.Column(column)
		}
	}
	for drops != 0 {
		drop := likeliest(drops, forcing, last<<1)
		if !s.strikes(attacker, defender|drop, empty&^drop, after.replies[drop.Column()&7], moves) {
			return drop
		}
		drops &^= drop
	}
	return 0
}

// parryFork is parry for two moves.
func (s *Search) parryFork(defender, attacker, empty, drops, last board.Cells) board.Cells {
	for drops != 0 {
		drop := likeliest(drops, 0, last<<1)
		empty := empty &^ drop
		// Only if there is a fork does it matter which of the attacker's drops are safe.
		forks := s.attacks[2].fill(attacker, empty, empty.Floor())
		if forks == 0 || forks&board.Safe(empty, (defender|drop).Threats(empty)) == 0 {
			return drop
		}
		drops &^= drop
	}
	return 0
}

// likeliest returns one of drops: of the best if there is any, else of the good.
func likeliest(drops, best, good board.Cells) board.Cells {
	if drops&best != 0 {
		drops &= best
	}
	if drops&good != 0 {
		drops &= good
	}
	return drops.First()
}

// strikes reports whether one of the attacker's drops wins within so many moves.
func (s *Search) strikes(attacker, defender, empty, drops board.Cells, moves int) bool {
	after := &s.attacks[moves]
	if forks := after.fill(attacker, empty, drops); forks != 0 {
		return true
	}
	for ; drops != 0; drops &= drops - 1 {
		drop := drops.First()
		if s.parry(defender, attacker|drop, empty&^drop, after.replies[drop.Column()&7], drop, moves-1) == 0 {
			return true
		}
	}
	return false
}
