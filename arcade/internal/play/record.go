package play

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// More board-changing key presses than this, in this time, are not a person's.
const (
	burstPresses = 200
	burstTime    = 5 * time.Second
)

// record is a match's header with its log folded in. It is never changed once
// shared, and holds no list of moves, so a move costs the same however late it comes.
// Results are derived here alone, for playing and for checking alike.
type record struct {
	header persist.Match
	match  games.Match
	// length counts the moves folded in. Until the match is stored, unsaved holds them.
	length  int
	stored  bool
	unsaved []persist.Move
	// last is the latest move of a seat.
	last persist.Move
	// began is zero until the match's time runs.
	began time.Time
	// typed has a bit for each seat that ranks on the typed boards.
	typed   uint
	presses []int64
	results []persist.Result
}

// Slots are a stored format.
func soloSlot(game, variant string) string { return game + "/" + variant }
func sharedSlot(game, variant string, people int) string {
	return fmt.Sprintf("%s%s/%s/%d", sharedPrefix, game, variant, people)
}
func dailySlot(game, day string) string { return "daily/" + day + "/" + game }
func tableSlot(code string) string      { return "table/" + code }

const sharedPrefix = "keyboard/"

func newRecord(all []*games.Game, header persist.Match) (record, error) {
	game, err := findGame(all, header.Game)
	if err != nil {
		return record{}, err
	}
	match, err := game.Start(header.Variant)
	r := record{header: header, match: match}
	if err == nil && len(header.Seats) != match.Variant().Seats {
		err = fmt.Errorf("match %s has %d seats, not %d", header.ID, len(header.Seats), match.Variant().Seats)
	}
	if r.daily() || r.race() {
		r.began = header.Created
	}
	return r, err
}

func (r *record) daily() bool  { return r.header.Day != "" }
func (r *record) race() bool   { return r.header.Table != "" && len(r.header.Seats) == 1 }
func (r *record) shared() bool { return strings.HasPrefix(r.header.Slot, sharedPrefix) }

// running tells whether the timer runs, given that a player is there.
func (r *record) running() bool { return !r.began.IsZero() && !r.match.Status().Over }

func (r *record) seatsOf(account persist.AccountID) (seats []games.Seat) {
	for i, seat := range r.header.Seats {
		if account != 0 && seat.Account == account {
			seats = append(seats, games.Seat(i+1))
		}
	}
	return seats
}

// abandoned tells whether all who played a stored match have deleted their accounts.
func (r *record) abandoned() bool {
	return !slices.ContainsFunc(r.header.Seats, func(seat persist.Seat) bool { return seat.Account != 0 })
}

// automatic tells whether the computer plays a seat for good.
func (r *record) automatic(seat games.Seat) bool {
	held := r.header.Seats[seat-1]
	return held.Computer || r.match.HasLeft(seat) || (r.stored && held.Account == 0)
}

func (r *record) isTyped(seat games.Seat) bool { return seat > 0 && r.typed&(1<<seat) != 0 }

func (r *record) result(seat games.Seat) (persist.Result, bool) {
	for _, result := range r.results {
		if result.Seat == int(seat) {
			return result, true
		}
	}
	return persist.Result{}, false
}

// fold adds moves to the record. After an error the record is of no use.
func (r *record) fold(moves ...persist.Move) error {
	for _, move := range moves {
		next, err := r.match.Apply(games.Move{Seat: games.Seat(move.Seat), Text: move.Text})
		if err != nil {
			return err
		}
		r.match = next
		r.length++
		if move.Seat != int(games.Dealer) {
			r.last = move
			r.notePress(move)
		}
		if r.began.IsZero() && next.Status().Begun {
			r.began = move.At
		}
		r.noteResults(move)
	}
	return nil
}

func (r *record) notePress(move persist.Move) {
	if r.isTyped(games.Seat(move.Seat)) || r.header.Seats[move.Seat-1].Computer {
		return
	}
	at := move.At.UnixMicro()
	first, _ := slices.BinarySearch(r.presses, at-burstTime.Microseconds())
	r.presses = append(slices.Clip(r.presses[first:]), at)
	if move.Typed || len(r.presses) > burstPresses {
		r.typed |= 1 << move.Seat
		r.presses = nil
	}
}

func (r *record) noteResults(move persist.Move) {
	for i, held := range r.header.Seats {
		seat := games.Seat(i + 1)
		decided := r.match.Result(seat)
		if _, known := r.result(seat); known || !decided.Decided || held.Computer || r.shared() {
			continue
		}
		game := r.match.Game()
		result := persist.Result{
			Match: r.header.ID, Seat: int(seat), Seq: r.length, Game: game.Name, Variant: r.header.Variant,
			Kind: persist.Standard, Day: r.header.Day, Outcome: persist.Lost, Typed: r.isTyped(seat), Moves: decided.Moves,
			// The timer is a floor, should the server's clock have been set back.
			Time: max(move.At.Sub(r.began).Round(time.Millisecond), move.Clock),
			At:   move.At, Scoring: persist.Scoring(game.Scoring), AverageOf: game.Average,
		}
		if r.daily() {
			result.Kind = persist.Daily
		} else if r.race() || r.match.Variant().Custom {
			result.Kind = persist.Casual
		}
		if decided.TooEasy && result.Kind == persist.Standard {
			result.Outcome = persist.WonTooEasily
		} else if decided.Won {
			result.Outcome = persist.Won
		}
		r.results = append(slices.Clip(r.results), result)
	}
}

// readStart returns a stored match's record before any move.
func readStart(ctx context.Context, store *persist.Store, all []*games.Game, id persist.MatchID) (record, error) {
	header, err := store.Match(ctx, id)
	if err != nil {
		return record{}, err
	}
	r, err := newRecord(all, header)
	r.stored = true
	return r, err
}

// readRecord returns a stored match as it stands. It waits for nobody, so
// whatever a player can ask for at will uses readReel.
func readRecord(ctx context.Context, store *persist.Store, all []*games.Game, id persist.MatchID) (*record, error) {
	r, err := readStart(ctx, store, all, id)
	if err != nil {
		return nil, err
	}
	moves, err := store.Moves(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	if err := r.fold(moves...); err != nil {
		return nil, damagedLog{id, r.length + 1, err}
	}
	return &r, nil
}

// damagedLog is a stored move that the rules refuse.
type damagedLog struct {
	match persist.MatchID
	seq   int
	cause error
}

func (d damagedLog) Error() string {
	return fmt.Sprintf("match %s is damaged at move %d: %v", d.match, d.seq, d.cause)
}
