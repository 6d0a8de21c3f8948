package persist_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/keycade/persist"
	"example.com/keycade/persist/persisttest"
)

var (
	rushSeed  = flag.Uint64("rush.seed", 1, "seed of the test of concurrent writes")
	rushSteps = flag.Int("rush.steps", 40, "steps of each of its workers")
)

// rush is a few accounts, which workers on several servers all use at once.
type rush struct {
	t     *testing.T
	ctx   context.Context
	ticks atomic.Int64

	mu       sync.Mutex
	accounts []persist.AccountID
	finished []persist.MatchID
}

// tick is a clock that passes a month's end.
func (r *rush) tick() time.Time {
	return time.Date(2026, 3, 31, 0, 0, 0, 0, time.UTC).Add(time.Duration(r.ticks.Add(1)) * 5 * time.Minute)
}

// went tells whether a write was made. It may meet another's, or find its account gone, but fail in no other way.
func (r *rush) went(err error) bool {
	if err != nil && !errors.Is(err, persist.ErrConflict) && !errors.Is(err, persist.ErrNotFound) {
		r.t.Errorf("a player was told: %v", err)
	}
	return err == nil
}

func (r *rush) arrive(server *persist.Store, place int) {
	called := fmt.Sprint("p", r.ticks.Add(1))
	held := key(called)
	if place%3 == 0 {
		held = persist.Key{}
	}
	if account, err := server.CreateAccount(r.ctx, name(called), held, r.tick()); r.went(err) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.accounts[place] = account.ID
	}
}

func (r *rush) play(server *persist.Store, rng *rand.Rand, id persist.AccountID) {
	now := r.tick()
	match := persist.Match{ID: persist.MatchID(fmt.Sprint("m", now.Unix())), Game: "puzzle", Variant: "small", Created: now, Seats: []persist.Seat{{Account: id}}}
	result := persist.Result{Match: match.ID, Seat: 1, Seq: 2, History: id, Kind: persist.Standard, Outcome: persist.Won,
		Time: time.Duration(1+rng.IntN(1<<rng.IntN(20))) * time.Millisecond, Scoring: persist.FastestWin, AverageOf: 5}
	switch rng.IntN(6) {
	case 0:
		match.Game, result.Scoring, result.AverageOf, result.Time = "dice", persist.MostWins, 0, 0
	case 1:
		match.Day, result.Kind = now.Format(time.DateOnly), persist.Daily
	}
	match.Slot, result.Game, result.Variant, result.Day = match.Game+match.Day, match.Game, match.Variant, match.Day
	way := rng.IntN(10)
	result.Typed, result.BeganOnScreen = way < 2, way > 0
	if rng.IntN(8) == 0 {
		result.Outcome = persist.Lost
	}
	if !r.went(server.Append(r.ctx, persist.Change{Match: match, New: true, Begins: true, Moves: []persist.Move{{Seat: 1, Text: "first", At: now}}})) {
		return
	}
	if result.At = r.tick(); match.Day != "" {
		result.At = now
	}
	if r.went(server.Append(r.ctx, persist.Change{Match: match, After: 1, Moves: lastMove(result), Results: []persist.Result{result}, Finished: []int{1}})) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.finished = append(r.finished, match.ID)
	}
}

func (r *rush) step(server, another *persist.Store, rng *rand.Rand) {
	r.mu.Lock()
	place := rng.IntN(len(r.accounts))
	id, other, finished := r.accounts[place], r.accounts[rng.IntN(len(r.accounts))], slices.Clip(r.finished)
	r.mu.Unlock()
	switch n := rng.IntN(50); {
	case n == 0:
		r.went(server.DeleteAccount(r.ctx, id, r.tick()))
		r.arrive(server, place)
	case n < 4:
		code := persist.Code{Hash: fmt.Sprint(r.ticks.Add(1)), Account: other, Kind: persist.LinkCode}
		if r.went(server.AddCode(r.ctx, code)) {
			_, err := server.Redeem(r.ctx, code.Hash, persist.Key{}, id, r.tick())
			r.went(err)
		}
		r.arrive(server, place)
	case n < 8 && len(finished) > 0:
		match := finished[rng.IntN(len(finished))]
		r.went(server.Give(r.ctx, persist.Order{Action: persist.OrderStrike, Match: match, Target: string(match)}))
	case n == 8:
		if err := server.Rename(r.ctx, id, name(fmt.Sprint("n", r.ticks.Add(1))), time.Now()); !errors.As(err, new(*persist.NameLockedError)) {
			r.went(err)
		}
	case n == 9:
		r.went(server.FinishJobs(r.ctx))
	case n < 16:
		r.round(server, rng, id)
	case n < 22 && id != other:
		r.race(server, another, id, other)
	default:
		r.play(server, rng, id)
	}
}

func TestWritesFromSeveralServersAtOnceLeaveWhatTheLogsGive(t *testing.T) {
	open := persisttest.Opener(t)
	servers := []*persist.Store{open()}
	if os.Getenv("KEYCADE_TEST_POSTGRES") != "" {
		servers = append(servers, open(), open())
	}
	// A slow machine is no failure.
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Minute)
	defer cancel()
	r := &rush{t: t, ctx: ctx, accounts: make([]persist.AccountID, 8)}
	for place := range r.accounts {
		r.arrive(servers[0], place)
	}
	contest := contestOf(6, r.tick().AddDate(10, 0, 0))
	r.went(servers[0].CreateContest(ctx, contest))
	var workers sync.WaitGroup
	for worker := range 9 {
		workers.Go(func() {
			rng := rand.New(rand.NewPCG(*rushSeed, uint64(worker)))
			for range *rushSteps {
				r.step(servers[worker%len(servers)], servers[(worker+1)%len(servers)], rng)
			}
		})
	}
	workers.Wait()
	h := hallOn(t, servers[0])
	h.equal("enough was played", len(r.finished) > *rushSteps, true)
	h.equal("chores left", must(h.Count(ctx, `SELECT COUNT(*) FROM chores WHERE task <> 'passed'`)), 0)
	h.equal("accounts half gone", must(h.Count(ctx, `SELECT COUNT(*) FROM accounts WHERE gone`)), 0)
	h.agreesWithLogs()
	h.rivalsAgreeWithLogs(contest)
}
