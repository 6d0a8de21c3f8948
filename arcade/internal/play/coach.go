package play

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"strconv"
	"sync/atomic"
	"time"

	"example.com/keycade/arcade/internal/addresses"
	"example.com/keycade/games"
)

// coachPool keeps solvers to a few cores, and off the players' path. A request
// queues behind those of its own player, then of its address, and only then with
// everyone's, so that whoever asks a hundred times keeps mostly themselves waiting.
type coachPool struct {
	players   queues[string]
	addresses queues[netip.Prefix]
	everyone  queues[struct{}]
	waiting   atomic.Int64
}

// leastThought is the smallest share of the budget, however long the queue.
const leastThought = 100 * time.Millisecond

// consult waits its turn for a core. The longer the queues behind it, the less
// time it gets, so that a crowd receives estimates rather than nothing.
func consult[T any](ctx context.Context, s *Service, asker *Player, think func(context.Context) (T, error)) (T, error) {
	pool, limits := &s.coaches, s.config.Limits
	var who string
	var from netip.Prefix
	if asker != nil {
		who, from = cmp.Or(asker.topic(), strconv.FormatInt(asker.arrival, 10)), addresses.Network(asker.client.Address)
	}
	pool.waiting.Add(1)
	own, leave := pool.players.join(ctx, who, 1)
	defer leave()
	near, leave := pool.addresses.join(ctx, from, limits.SolverCores)
	defer leave()
	others, leave := pool.everyone.join(ctx, struct{}{}, limits.SolverCores)
	defer leave()
	pool.waiting.Add(-1)
	if err := ctx.Err(); err != nil {
		return *new(T), err
	}
	share := limits.SolverTime / time.Duration(1+own()+(near()+others())/limits.SolverCores)
	ctx, cancel := context.WithTimeout(ctx, max(share, min(limits.SolverTime, leastThought)))
	defer cancel()
	return think(ctx)
}

// Hint asks the coach for a move, and makes the match practice before
// returning it. It may take seconds, during which the sitting stays usable;
// if the board changes meanwhile, the error is ErrMovedElsewhere.
func (s *Sitting) Hint(ctx context.Context) (games.Hint, error) {
	service, state := s.visit.service, s.State()
	coach := service.config.Coaches[state.Game.Name]
	switch {
	case coach == nil:
		return games.Hint{}, errors.New(state.Game.Title + " has no hints: the die decides")
	case state.Watching():
		return games.Hint{}, errors.New("hints are for the player")
	case state.Over():
		return games.Hint{}, games.ErrOver
	case !state.CanHint:
		return games.Hint{}, errors.New("there are no hints in a race")
	}
	hint, err := consult(ctx, service, s.visit.Player, func(ctx context.Context) (games.Hint, error) { return coach.Hint(ctx, state.View) })
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return games.Hint{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state.Match != state.Match || s.state.Length != state.Length {
		return games.Hint{}, ErrMovedElsewhere
	}
	if !state.Status.Practice {
		if err := s.move(games.Hinted); err != nil {
			return games.Hint{}, err
		}
	}
	return hint, nil
}

// Verdict returns the coach's summing up of a finished match. It may take seconds.
func (s *Sitting) Verdict(ctx context.Context) (games.Remark, error) {
	replay, err := s.visit.Review(s.State().Match)
	if err != nil {
		return games.Remark{}, err
	}
	return replay.Verdict(ctx)
}
