package matchlog

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// More board-changing key presses than this, in this time, are not a person's.
const (
	burstPresses = 200
	burstTime    = 5 * time.Second
)

// Snapshot is a match's header with its log folded in. It is never changed once
// shared, and holds no list of moves, so a move costs the same however late it comes.
// Results are derived here alone, for playing and for checking alike.
type Snapshot struct {
	Header persist.Match
	Terms  Terms
	Match  games.Match
	// Length counts the moves folded in. Until the match is stored, unsaved holds them.
	Length  int
	Stored  bool
	unsaved []persist.Move
	// Last is the latest move of a seat.
	Last persist.Move
	// Began is zero until the match's time runs.
	Began time.Time
	// typed has a bit for each seat that ranks on the typed boards.
	typed   uint
	presses []int64
	Results []persist.Result
}

// SoloSlot holds the match that a player has against nobody, or the computer. Slots are a stored format.
func SoloSlot(game, variant string) string { return game + "/" + variant }

// SharedSlot holds the match of some people at one keyboard.
func SharedSlot(game, variant string, people int) string {
	return fmt.Sprintf("%s%s/%s/%d", SharedPrefix, game, variant, people)
}

// SharedPrefix begins every SharedSlot.
const SharedPrefix = "keyboard/"

// Start returns a match before any move.
func (s *Service) Start(header persist.Match) (Snapshot, error) {
	game, err := s.Game(header.Game)
	if err != nil {
		return Snapshot{}, err
	}
	match, err := game.Start(header.Variant)
	r := Snapshot{Header: header, Terms: s.terms(header), Match: match}
	if err == nil && len(header.Seats) != match.Variant().Seats {
		err = fmt.Errorf("match %s has %d seats, not %d", header.ID, len(header.Seats), match.Variant().Seats)
	}
	if r.Terms.Contest {
		r.Began = header.Created
	}
	return r, err
}

// Shared tells whether several people play from one keyboard.
func (r *Snapshot) Shared() bool { return strings.HasPrefix(r.Header.Slot, SharedPrefix) }

// Running tells whether the timer runs, given that a player is there.
func (r *Snapshot) Running() bool { return !r.Began.IsZero() && !r.Match.Status().Over }

// SeatsOf returns the seats that an account holds.
func (r *Snapshot) SeatsOf(account persist.AccountID) (seats []games.Seat) {
	for i, seat := range r.Header.Seats {
		if account != 0 && seat.Account == account {
			seats = append(seats, games.Seat(i+1))
		}
	}
	return seats
}

// Abandoned tells whether all who played a stored match have deleted their accounts.
func (r *Snapshot) Abandoned() bool {
	return !slices.ContainsFunc(r.Header.Seats, func(seat persist.Seat) bool { return seat.Account != 0 })
}

// Automatic tells whether the computer plays a seat for good.
func (r *Snapshot) Automatic(seat games.Seat) bool {
	held := r.Header.Seats[seat-1]
	return held.Computer || r.Match.HasLeft(seat) || (r.Stored && held.Account == 0)
}

func (r *Snapshot) isTyped(seat games.Seat) bool { return seat > 0 && r.typed&(1<<seat) != 0 }

// Result returns a seat's result, if it has one.
func (r *Snapshot) Result(seat games.Seat) (persist.Result, bool) {
	for _, result := range r.Results {
		if result.Seat == int(seat) {
			return result, true
		}
	}
	return persist.Result{}, false
}

// Fold adds moves to the snapshot. After an error the snapshot is of no use.
func (r *Snapshot) Fold(moves ...persist.Move) error {
	for _, move := range moves {
		next, err := r.Match.Apply(games.Move{Seat: games.Seat(move.Seat), Text: move.Text})
		if err != nil {
			return err
		}
		r.Match = next
		r.Length++
		if move.Seat != int(games.Dealer) {
			r.Last = move
			r.notePress(move)
		}
		if r.Began.IsZero() && next.Status().Begun {
			r.Began = move.At
		}
		r.noteResults(move)
	}
	return nil
}

func (r *Snapshot) notePress(move persist.Move) {
	if r.isTyped(games.Seat(move.Seat)) || r.Header.Seats[move.Seat-1].Computer {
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

func (r *Snapshot) noteResults(move persist.Move) {
	for i, held := range r.Header.Seats {
		seat := games.Seat(i + 1)
		decided := r.Match.Result(seat)
		if _, known := r.Result(seat); known || !decided.Decided || held.Computer || r.Shared() {
			continue
		}
		game := r.Match.Game()
		result := persist.Result{
			Match: r.Header.ID, Seat: int(seat), Seq: r.Length, Game: game.Name, Variant: r.Header.Variant,
			Kind: persist.Standard, Day: r.Header.Day, Outcome: persist.Lost, Typed: r.isTyped(seat), Moves: decided.Moves,
			// The timer is a floor, should the server's clock have been set back.
			Time: max(move.At.Sub(r.Began).Round(time.Millisecond), move.Clock),
			At:   move.At, Scoring: persist.Scoring(game.Scoring), AverageOf: game.Average,
		}
		if r.Terms.Kind != "" {
			result.Kind = r.Terms.Kind
		} else if r.Match.Variant().Custom {
			result.Kind = persist.Casual
		}
		if decided.TooEasy && result.Kind == persist.Standard {
			result.Outcome = persist.WonTooEasily
		} else if decided.Won {
			result.Outcome = persist.Won
		}
		r.Results = append(slices.Clip(r.Results), result)
	}
}

// readStart returns a stored match's snapshot before any move.
func (s *Service) readStart(ctx context.Context, id persist.MatchID) (Snapshot, error) {
	header, err := s.Store.Match(ctx, id)
	if err != nil {
		return Snapshot{}, err
	}
	r, err := s.Start(header)
	r.Stored = true
	return r, err
}

// ReadNow returns a stored match as it stands. It waits for nobody, so
// whatever a player can ask for at will uses Read.
func (s *Service) ReadNow(ctx context.Context, id persist.MatchID) (*Snapshot, error) {
	r, err := s.readStart(ctx, id)
	if err != nil {
		return nil, err
	}
	moves, err := s.Store.Moves(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	if err := r.Fold(moves...); err != nil {
		return nil, damagedLog{id, r.Length + 1, err}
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

// Watchable returns why the match may not be watched, or nil.
func (r *Snapshot) Watchable() error {
	for _, seat := range r.Header.Seats {
		if seat.Private {
			return text.New("play.private", text.Arg("name", seat.Name))
		}
	}
	if r.Abandoned() {
		return text.New("play.player_gone")
	}
	return nil
}

// OthersPlayOn tells whether a person holds a seat other than these.
func (r *Snapshot) OthersPlayOn(mine []games.Seat) bool {
	for i := range r.Header.Seats {
		if seat := games.Seat(i + 1); !r.Automatic(seat) && !slices.Contains(mine, seat) {
			return true
		}
	}
	return false
}
