package play

import (
	"cmp"
	"context"
	crand "crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"weak"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Config is what a Service is made of. Only Store and Games are required.
type Config struct {
	Store *persist.Store
	Games []*games.Game
	// Coaches are by game name. The service closes those that can be closed.
	Coaches map[string]games.Coach
	// Language is the arcade's default. Nil is English.
	Language *text.Language
	Limits   Limits
	Log      *slog.Logger
	// Now and Seed replace the clock and the dealer's chance, for tests.
	Now  func() time.Time
	Seed func() [32]byte
	// Tick is how often orders, presence and absent players are seen to. The default is a second.
	Tick time.Duration
}

// Service is one server's part of an arcade. It is safe for concurrent use.
type Service struct {
	config Config
	store  *persist.Store
	log    *slog.Logger
	ctx    context.Context
	stop   context.CancelFunc
	work   sync.WaitGroup

	hub     hub
	players registry
	lives   lives
	floor   floor
	fame    fame
	orders  orders
	coaches coachPool
	films   films

	newAccounts, wrongCodes, recoveries, moves *allowance

	lastNow   atomic.Int64
	lastFault atomic.Int64
	counters  counters
}

// New starts a service. Close it before its store.
func New(ctx context.Context, config Config) (*Service, error) {
	config.Limits = config.Limits.withDefaults()
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Tick = cmp.Or(config.Tick, time.Second)
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Seed == nil {
		config.Seed = randomSeed
	}
	s := &Service{
		config: config, store: config.Store, log: config.Log,
		newAccounts: newAllowance(config.Limits.NewAccounts, 24*time.Hour),
		wrongCodes:  newAllowance(config.Limits.WrongCodes, 10*time.Minute),
		recoveries:  newAllowance(1, time.Second),
		moves:       newAllowance(config.Limits.AddressMoves, 24*time.Hour),
	}
	s.floor.server = strings.ToLower(crand.Text()[:8])
	s.films.long = map[persist.MatchID]weak.Pointer[film]{}
	s.ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.hub.ctx = s.ctx
	if err := s.startOrders(); err != nil {
		s.stop()
		return nil, err
	}
	s.work.Go(func() { s.store.Listen(s.ctx, func(topic string) { s.guard(func() { s.hear(topic) }) }) })
	s.work.Go(func() { s.every(config.Tick, s.tick) })
	s.work.Go(func() { s.guard(s.sweep); s.every(3600*config.Tick, s.sweep) })
	return s, nil
}

// Close stops the service's own work. End the visits first.
func (s *Service) Close() {
	s.stop()
	s.work.Wait()
	s.hub.wait()
	s.report(context.WithoutCancel(s.ctx), true)
	for _, coach := range s.config.Coaches {
		if closer, ok := coach.(io.Closer); ok {
			_ = closer.Close()
		}
	}
}

func (s *Service) every(period time.Duration, do func()) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			s.guard(do)
		case <-s.ctx.Done():
			return
		}
	}
}

func (s *Service) tick() {
	s.guard(s.obeyOrders)
	s.guard(func() { s.report(s.ctx, false) })
	s.guard(s.surveyFloor)
	s.guard(s.tendMatches)
	s.guard(s.announceRecords)
}

// guard keeps a bug in background work, such as in one game's computer player, from ending everyone's game.
func (s *Service) guard(work func()) {
	defer func() {
		if value := recover(); value != nil {
			s.counters.panics.Add(1)
			s.log.Error("panic", "value", fmt.Sprint(value), "stack", string(debug.Stack()))
		}
	}()
	work()
}

// guestLife is how long a guest with no result is kept after their last visit.
const guestLife = 90 * 24 * time.Hour

func (s *Service) sweep() {
	now := s.Now()
	removed, err := s.store.Sweep(s.ctx, now.Add(-guestLife), now.Add(-24*time.Hour))
	if s.fault(err) == nil && removed > 0 {
		s.log.Info("removed absent guests", "guests", removed)
	}
}

// Games lists the games in menu order.
func (s *Service) Games() []*games.Game { return s.config.Games }

// Limits returns the limits in force.
func (s *Service) Limits() Limits { return s.config.Limits }

// Game finds a game by its name as a person typed it.
func (s *Service) Game(name string) (*games.Game, error) { return findGame(s.config.Games, name) }

func findGame(all []*games.Game, name string) (*games.Game, error) {
	names := make([]string, len(all))
	for i, game := range all {
		if strings.EqualFold(game.Name, strings.TrimSpace(name)) {
			return game, nil
		}
		names[i] = game.Name
	}
	return nil, fmt.Errorf("there is no game %.40q: use %s", name, strings.Join(names, ", "))
}

// Now is the arcade's time.
func (s *Service) Now() time.Time { return s.config.Now().UTC() }

// stamp is a time to store. No two are equal, so "which came first" always has an answer.
func (s *Service) stamp() time.Time {
	for {
		last, now := s.lastNow.Load(), s.config.Now().UnixMicro()
		if now <= last && last-now < time.Second.Microseconds() {
			now = last + 1
		}
		if s.lastNow.CompareAndSwap(last, now) {
			return time.UnixMicro(now).UTC()
		}
	}
}

func randomSeed() (seed [32]byte) {
	_, _ = crand.Read(seed[:]) // It never fails.
	return seed
}

// chance seeds itself at first use, since most moves need none.
type chance struct {
	seed   func() [32]byte
	source *rand.ChaCha8
}

func (c *chance) Uint64() uint64 {
	if c.source == nil {
		c.source = rand.NewChaCha8(c.seed())
	}
	return c.source.Uint64()
}

func (s *Service) rng() *rand.Rand { return rand.New(&chance{seed: s.config.Seed}) }

type counters struct{ moves, results, faults, panics, commitNanos atomic.Int64 }

// Counts are a server's figures, for metrics. Those from Moves on only grow.
type Counts struct {
	Players, OpenMatches, WaitingForCoach int
	Moves, Results, StoreFailures, Panics int64
	// CommitTime is how long all Moves together waited for the store.
	CommitTime time.Duration
}

// Counts returns the server's figures.
func (s *Service) Counts() Counts {
	return Counts{
		Players: s.players.count(), OpenMatches: s.lives.count(), WaitingForCoach: int(s.coaches.waiting.Load()),
		Moves: s.counters.moves.Load(), Results: s.counters.results.Load(), StoreFailures: s.counters.faults.Load(),
		Panics: s.counters.panics.Load(), CommitTime: time.Duration(s.counters.commitNanos.Load()),
	}
}
