package search

import "example.com/keycade/games/four/internal/board"

// follow returns a score that the player who has just moved is sure of, with
// no search, by answering each disc with one on top of it. It gives up, with
// -beyond, as soon as that cannot be more than alpha.
//
// Following shares out the empty cells: the follower gets the even rows and
// the leader the odd. A column with an odd number left has a single cell at
// the bottom; when the leader takes one single, the follower takes another.
// That needs an even number of cells, which the second player always has. The
// first player needs a threat on an odd row, where that column then ends.
func follow(follower, leader, empty, threats board.Cells, discs, alpha int) int {
	threats &^= empty.Floor()
	reach := empty &^ (threats & board.EvenRows).Above()
	if discs%2 == 0 {
		return share(follower, leader, reach, board.EvenRows, discs, alpha)
	}
	for odd := threats & board.OddRows & reach; odd != 0; odd &= odd - 1 {
		threat := odd.First()
		rows := board.EvenRows ^ board.Column(threat.Column())
		if score := share(follower, leader, reach&^threat.Above(), rows, discs, alpha); score > alpha {
			return score
		}
	}
	return -beyond
}

var steps = [...]int{board.Across, board.Rising, board.Falling, board.Up}

// share scores the game in which the follower gets the cells of reach that lie
// in rows, but for the singles.
func share(follower, leader, reach, rows board.Cells, discs, alpha int) int {
	singles := reach.Floor() & rows
	claimed := reach & rows &^ singles
	left := reach &^ claimed
	hopes := leader | left
	starts := [...]board.Cells{hopes.Starts(board.Across), hopes.Starts(board.Rising), hopes.Starts(board.Falling), hopes.Starts(board.Up)}
	wins := (follower | claimed).HasFour()

	score := 0
	if wins { // at the latest with the last cell in reach
		score = (board.Size - discs - reach.Count() + 2) / 2
	}
	if score <= alpha {
		return -beyond
	}
	var paired board.Cells
	for i, step := range steps {
		for rest := starts[i]; rest != 0; rest &= rest - 1 {
			line := board.Line(rest.First(), step)
			if pair := line & singles; pair&(pair-1) != 0 {
				if shared := pair & paired; shared == 0 && pair.Count() == 2 {
					paired |= pair // the leader gets only one of the two
					continue
				} else if shared == paired && shared != 0 {
					continue
				}
			}
			needed := line.AndBelow() & reach
			if wins && (follower | needed&claimed).HasFour() {
				continue // the follower's four comes first
			}
			// The leader gets this line, but only after so many discs.
			drops := (needed&left&^singles | line&singles).Count()
			if score = min(score, drops-1-board.WinScore(discs), -1); score <= alpha {
				return -beyond
			}
		}
	}
	return score
}
