package play

import (
	"context"
	"errors"
	"sync"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// checkpointEvery trades the memory of a long replay against the cost of seeking in it.
const checkpointEvery = 64

// Replay is a stored match to step through. It is safe for concurrent use.
type Replay struct {
	service *Service
	log     []persist.Move
	// ends holds the length of the log at each frame.
	ends        []int
	checkpoints []record
	mine        []games.Seat
	// dealt is the first frame of the begun match.
	dealt int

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
	return s.replay(ctx, match, 0)
}

// Replay opens a finished match, or one of the player's own.
func (v *Visit) Replay(match string) (*Replay, error) { return v.service.replay(v.ctx, match, v.id()) }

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

func (s *Service) replay(ctx context.Context, match string, viewer persist.AccountID) (*Replay, error) {
	start, log, err := readLog(ctx, s.store, s.config.Games, matchID(match))
	if err != nil {
		return nil, s.matchFault(err)
	}
	p := &Replay{service: s, log: log, mine: start.seatsOf(viewer), dealt: -1}
	r := start
	for i := 0; i <= len(log); i++ {
		if i == len(log) || log[i].Seat != int(games.Dealer) {
			p.addFrame(r)
		}
		if i < len(log) {
			if err := r.fold(log[i]); err != nil {
				return nil, s.matchFault(damagedLog{r.header.ID, i + 1, err})
			}
		}
	}
	if err := s.sealed(ctx, &r, viewer); err != nil {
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
		for p.ends[len(p.ends)-2] >= r.results[len(r.results)-1].Seq {
			p.ends = p.ends[:len(p.ends)-1]
		}
	}
	p.current = p.checkpoints[0]
	return p, nil
}

func (p *Replay) addFrame(r record) {
	if len(p.ends)%checkpointEvery == 0 {
		p.checkpoints = append(p.checkpoints, r)
	}
	if p.dealt < 0 && r.match.Status().Begun {
		p.dealt = len(p.ends)
	}
	p.ends = append(p.ends, r.length)
}

// Len is the number of moves. The frames run from 0 to Len.
func (p *Replay) Len() int { return len(p.ends) - 1 }

// Frame returns the match after move n, which is brought into range.
func (p *Replay) Frame(n int) Frame {
	n = min(max(n, 0), p.Len())
	p.mu.Lock()
	defer p.mu.Unlock()
	if checkpoint := n / checkpointEvery; n < p.at || checkpoint*checkpointEvery > p.at {
		p.current = p.checkpoints[checkpoint]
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
	return consult(ctx, p.service, func(ctx context.Context) (games.Remark, error) { return coach.Remark(ctx, step) })
}

// Verdict returns the coach's summing up. It may take seconds.
func (p *Replay) Verdict(ctx context.Context) (games.Remark, error) {
	coach, err := p.coach()
	if err != nil {
		return games.Remark{}, err
	}
	dealt, last := p.Frame(p.dealt).View, p.step(p.Len())
	return consult(ctx, p.service, func(ctx context.Context) (games.Remark, error) { return coach.Verdict(ctx, dealt, last) })
}
