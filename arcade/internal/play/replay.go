package play

import (
	"context"
	"errors"
	"net/netip"
	"sync"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Replay is a stored match to step through. It is safe for concurrent use.
type Replay struct {
	service *Service
	// viewer is nil for the public.
	viewer *Player
	reel
	// frames is how many of the film's frames the viewer may see.
	frames int
	mine   []games.Seat

	mu      sync.Mutex
	at      int
	current record
}

// Frame is a match after one move of a seat, and the dealer's answer to it.
// Frame 0 is the match before any.
type Frame struct {
	State
	// Clock is the timer at that move.
	Clock time.Duration
}

// Replay opens a match for the public.
func (s *Service) Replay(ctx context.Context, match string) (*Replay, error) {
	return s.replay(ctx, match, nil)
}

// Replay opens a finished match, or one of the player's own.
func (v *Visit) Replay(match string) (*Replay, error) {
	return v.service.replay(v.ctx, match, v.Player)
}

// Review opens a finished match that has a coach, for its remarks.
func (v *Visit) Review(match string) (*Replay, error) {
	replay, err := v.Replay(match)
	if err != nil {
		return nil, err
	}
	if _, err := replay.coach(); err != nil {
		return nil, err
	}
	return replay, nil
}

func (s *Service) replay(ctx context.Context, match string, viewer *Player) (*Replay, error) {
	var account persist.AccountID
	var address netip.Addr
	if viewer != nil {
		account, address = viewer.id(), viewer.client.Address
	}
	reel, err := s.readReel(ctx, matchID(match), address)
	if err != nil {
		return nil, s.matchFault(err)
	}
	r := reel.final()
	p := &Replay{service: s, viewer: viewer, reel: reel, frames: len(reel.ends), mine: r.seatsOf(account)}
	if err := s.sealed(ctx, r, account); err != nil {
		return nil, err
	}
	if r.race() && s.Now().Before(r.began) {
		return nil, errors.New("the race has not started yet")
	}
	if !r.match.Status().Over && len(p.mine) == 0 {
		if len(r.results) == 0 {
			return nil, errors.New("that match is still being played: watch it instead")
		}
		// What made a result is public. What came after it is its player's business.
		for p.ends[p.frames-2] >= r.results[len(r.results)-1].Seq {
			p.frames--
		}
	}
	p.rewind(0)
	return p, nil
}

func (p *Replay) rewind(checkpoint int) {
	p.current = p.checkpoints[checkpoint]
	p.current.header = p.header
}

// Len is the number of moves. The frames run from 0 to Len.
func (p *Replay) Len() int { return p.frames - 1 }

// Frame returns the match after move n, which is brought into range.
func (p *Replay) Frame(n int) Frame {
	n = min(max(n, 0), p.Len())
	p.mu.Lock()
	defer p.mu.Unlock()
	if checkpoint := n / checkpointEvery; n < p.at || checkpoint*checkpointEvery > p.at {
		p.rewind(checkpoint)
	}
	// These moves were accepted when the replay was opened.
	_ = p.current.fold(p.log[p.current.length:p.ends[n]]...)
	p.at = n
	frame := Frame{p.current.state(p.mine), p.current.last.Clock}
	frame.MyTurn, frame.CanUndo = false, false
	return frame
}

// Reviewable tells whether Remark and Verdict have anything to say.
func (p *Replay) Reviewable() bool {
	_, err := p.coach()
	return err == nil
}

func (p *Replay) coach() (games.Coach, error) {
	last := p.Frame(p.Len())
	coach := p.service.config.Coaches[last.Game.Name]
	switch {
	case coach == nil:
		return nil, errors.New(last.Game.Title + " has no coach")
	case !last.Status.Over:
		return nil, errors.New("a match is reviewed once it is finished")
	case p.dealt < 0:
		return nil, errors.New("that match never began, so there is nothing to review")
	}
	return coach, nil
}

func (p *Replay) step(n int) games.Step {
	before, after := p.Frame(n-1), p.Frame(n)
	return games.Step{Move: after.Last.Text, Before: before.View, After: after.View}
}

// Remark returns the coach's comment on move n, from 1. It may take seconds.
func (p *Replay) Remark(ctx context.Context, n int) (games.Remark, error) {
	coach, err := p.coach()
	if err != nil {
		return games.Remark{}, err
	}
	step := p.step(n)
	return consult(ctx, p.service, p.viewer, func(ctx context.Context) (games.Remark, error) { return coach.Remark(ctx, step) })
}

// Verdict returns the coach's summing up. It may take seconds.
func (p *Replay) Verdict(ctx context.Context) (games.Remark, error) {
	coach, err := p.coach()
	if err != nil {
		return games.Remark{}, err
	}
	dealt, last := p.Frame(p.dealt).View, p.step(p.Len())
	return consult(ctx, p.service, p.viewer, func(ctx context.Context) (games.Remark, error) { return coach.Verdict(ctx, dealt, last) })
}
