package mulan

import (
	"cmp"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/screen/cabinet"
	rules "example.com/keycade/games/mulan"
)

// phase is how far the acting of a step has come.
type phase int

const (
	resting     phase = iota // all is acted out
	tumbling                 // the die is in the air
	aiming                   // the square to go to is lit
	walking                  // the piece hops there
	aimingHorse              // the next horse is lit
	riding                   // the piece gallops there
	choosing                 // somebody else's pick at a dragon is shown
	settling                 // a pause to see what came of it
)

// How long each phase, or each hop in it, lasts when no child is waited for.
var lasts = [...]time.Duration{
	tumbling:    tumbleFrames * tumbleFrame,
	aiming:      700 * time.Millisecond,
	walking:     170 * time.Millisecond,
	aimingHorse: 600 * time.Millisecond,
	riding:      70 * time.Millisecond,
	choosing:    1200 * time.Millisecond,
	settling:    450 * time.Millisecond,
}

const (
	tumbleFrames = 7
	tumbleFrame  = 90 * time.Millisecond
	// longestBacklog is two rounds. A watcher further behind than that skips ahead.
	longestBacklog = 16
	nothingLit     = -2
)

// stage is the match as far as the screen has told it.
type stage struct {
	pieces []rules.Piece
	die    int
	// steps are yet to be acted out; the first is under way.
	steps []rules.Step
	// taken is the number of the last step taken from the view.
	taken int
	phase phase
	since time.Time
	// rolled is set from the child's roll to the end of its step, which they walk themselves.
	rolled bool
	guard  time.Time
}

func (b *board) catchUp() {
	b.stage = stage{pieces: slices.Clone(b.view.Seats), die: b.view.Die}
	if count := len(b.view.Recent); count > 0 {
		b.taken = b.view.Recent[count-1].Number
	}
	b.choice = len(b.pieces)
}

// take queues the steps that are new in the view.
func (b *board) take(now time.Time) {
	for _, step := range b.view.Recent {
		if step.Number <= b.taken {
			continue
		}
		if step.Number != b.taken+1 || len(b.steps) >= longestBacklog {
			b.catchUp()
			return
		}
		b.steps, b.taken = append(b.steps, step), step.Number
	}
	for i, seat := range b.view.Seats {
		piece := &b.pieces[i]
		piece.Name, piece.Color, piece.Face, piece.Computer = seat.Name, seat.Color, seat.Face, seat.Computer
	}
	if b.phase == resting {
		b.rolled = b.rolled && len(b.steps) > 0
		if len(b.steps) > 0 {
			b.begin(now)
		}
	}
}

func (b *board) waitsForChild() bool {
	return b.rolled && (b.phase == aiming || b.phase == aimingHorse)
}

// lit returns the square that the piece is bound for, or nothingLit.
func (b *board) lit() int {
	switch b.phase {
	case aiming, walking:
		return b.steps[0].Landed
	case aimingHorse, riding:
		return b.steps[0].To
	}
	return nothingLit
}

// due returns when the next thing happens by itself, if anything does.
func (b *board) due() (time.Time, bool) {
	return b.since.Add(lasts[b.phase]), b.Acting() && !b.waitsForChild()
}

func (b *board) tick(now time.Time) {
	if due, ok := b.due(); ok && !now.Before(due) {
		b.next(now)
	}
}

func (b *board) begin(now time.Time) {
	step := b.steps[0]
	b.since = now
	switch {
	case step.Die > 0:
		b.phase, b.die = tumbling, step.Die
	case slices.Contains(b.scene.Seats, step.Seat) && !b.pieces[step.Seat-1].Computer:
		b.phase = choosing
		b.next(now)
	default:
		b.phase, b.choice = choosing, len(b.pieces)
		if step.Flipped != 0 {
			b.choice = (int(step.Flipped-step.Seat) + len(b.pieces)) % len(b.pieces)
		}
	}
}

// next goes on to whatever follows the present phase.
func (b *board) next(now time.Time) {
	step := b.steps[0]
	piece := &b.pieces[step.Seat-1]
	b.since = now
	switch b.phase {
	case tumbling:
		b.phase = aiming
	case aiming, aimingHorse, walking, riding:
		if b.phase == aiming || b.phase == aimingHorse {
			b.phase++
		}
		if piece.Square += cmp.Compare(b.lit(), piece.Square); b.scene.Still {
			piece.Square = b.lit()
		}
		if piece.Square == step.To && b.lit() == step.To {
			b.phase, piece.Soldier = settling, step.Soldier
		} else if piece.Square == b.lit() {
			b.phase = aimingHorse
		}
	case choosing:
		if b.phase = settling; step.Flipped != 0 {
			b.pieces[step.Flipped-1].Soldier = step.Soldier
		}
	case settling:
		b.steps, b.rolled = b.steps[1:], false
		if len(b.steps) > 0 {
			b.begin(now)
			return
		}
		b.catchUp()
		b.guard = now.Add(cabinet.KeyGuard)
	}
}
