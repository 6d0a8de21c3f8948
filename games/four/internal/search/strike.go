package search

import "example.com/keycade/games/four/internal/board"

// strikeMoves is the longest attack that is settled without the table: so near
// the end, a look-up costs more than the search that it might save.
const strikeMoves = 4

// parry returns one of the defender's drops after which the attacker cannot win
// within so many moves, or none. Those are at least two, and there is room for
// them. drops are the safe ones, and last is the attacker's last disc.
func parry(defender, attacker, empty, drops, last board.Cells, moves int) board.Cells {
	// The cell on top is the likeliest defense.
	for drop := drops & (last << 1); drops != 0; drops, drop = drops&^drop, 0 {
		if drop == 0 {
			drop = drops.First()
		}
		mine, empty := defender|drop, empty&^drop
		if moves == 2 && !forks(attacker, empty, empty.Floor()) {
			return drop // whether or not the attacker's drops are safe
		}
		if !strikes(attacker, mine, empty, board.Safe(empty, mine.Threats(empty)), moves) {
			return drop
		}
	}
	return 0
}

// strikes reports whether one of the attacker's drops wins within so many moves.
func strikes(attacker, defender, empty, drops board.Cells, moves int) bool {
	if moves == 2 {
		return forks(attacker, empty, drops)
	}
	for ; drops != 0; drops &= drops - 1 {
		drop := drops.First()
		mine, empty := attacker|drop, empty&^drop
		if parry(defender, mine, empty, board.Safe(empty, mine.Threats(empty)), drop, moves-1) == 0 {
			return true
		}
	}
	return false
}

// forks reports whether one of drops makes two threats that no one disc stops.
// It looks at all columns at once for the few drops that could.
func forks(attacker, empty, drops board.Cells) bool {
	floor := empty.Floor()
	near := attacker | floor
	// If the defender is sure of a harmless drop, a fork must help a slanted or
	// level line that lacks only cells of the floor, or lie just under a threat.
	if harmless := floor &^ (near.Threats(empty) >> 1); harmless&(harmless-1) != 0 {
		threats := attacker.Threats(empty)
		drops &= threats>>1 | threats>>2 | pairs(attacker, near, board.Across) | pairs(attacker, near, board.Rising) | pairs(attacker, near, board.Falling)
	}
	for ; drops != 0; drops &= drops - 1 {
		drop := drops.First()
		if empty := empty &^ drop; board.Safe(empty, (attacker|drop).Threats(empty)) == 0 {
			return true
		}
	}
	return false
}

// pairs returns the lines in one direction that lie within near and hold two discs or more.
func pairs(discs, near board.Cells, step int) board.Cells {
	both, either := discs&(discs>>step), discs|discs>>step
	starts := near.Starts(step) & (both | both>>(2*step) | either&(either>>(2*step)))
	starts |= starts << step
	return starts | starts<<(2*step)
}
