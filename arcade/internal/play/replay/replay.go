// Package replay steps through stored matches, and has the coach review them.
//
// A [Replay]'s mutex guards its place in the log. There is no other state.
package replay

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"

	"example.com/keycade/arcade/internal/gamekit/figure"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/privacy"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Service opens replays. It is safe for concurrent use.
type Service struct {
	*core.Core
	logs     *matchlog.Service
	contests match.Contests
	coaches  *match.Coaches
	privacy  *privacy.Service
}

// New returns a service.
func New(c *core.Core, logs *matchlog.Service, contests match.Contests, coaches *match.Coaches, privacy *privacy.Service) *Service {
	return &Service{c, logs, contests, coaches, privacy}
}

// Replay is a stored match to step through. It is safe for concurrent use.
type Replay struct {
	service *Service
	// viewer is nil for the public.
	viewer   *account.Player
	stored   matchlog.Stored
	conceal  func(*matchlog.State)
	language *text.Language
	// frames is how many of the timeline's frames the viewer may see.
	frames int
	typed  bool
	struck bool
	mine   []games.Seat
	// ending is the last frame's.
	ending matchlog.Ending
	// steps, if set, counts the steps up to each move. The frames are then of steps.
	steps []int

	mu      sync.Mutex
	at      int
	current matchlog.Snapshot
	// kept, if set, holds the frame of each move that has been asked for.
	kept []*Frame
}

// Frame is a match after one move of a seat, and the dealer's answer to it.
// Frame 0 is the match before any.
type Frame struct {
	matchlog.State
	// Clock is the timer at that move.
	Clock time.Duration
	at    time.Time
}

// Open opens a finished match, or one of the viewer's own. The viewer is nil for the public.
func (s *Service) Open(ctx context.Context, id string, viewer *account.Player) (*Replay, error) {
	var account persist.AccountID
	var address netip.Addr
	if viewer != nil {
		account, address = viewer.ID(), viewer.Address()
	}
	stored, err := s.logs.Read(ctx, matchlog.ParseID(id), address)
	if err != nil {
		return nil, s.logs.ReadFault(err)
	}
	stored.Header = s.privacy.Introduce(ctx, account, stored.Header)
	r := stored.Final()
	p := &Replay{service: s, viewer: viewer, stored: stored, at: -1, language: s.Language, frames: len(stored.Ends), mine: r.SeatsOf(account)}
	if err := s.contests.Sealed(ctx, r, account); err != nil {
		return nil, err
	}
	if r.Terms.Race && s.Now().Before(r.Began) {
		return nil, text.New("play.not_started")
	}
	if !r.Match.Status().Over && len(p.mine) == 0 {
		if len(r.Results) == 0 {
			return nil, text.New("play.not_finished-replay")
		}
		// What made a result is public. What came after it is its player's business.
		for stored.Ends[p.frames-2] >= r.Results[len(r.Results)-1].Seq {
			p.frames--
		}
	}
	p.typed = slices.ContainsFunc(stored.Results, func(result persist.Result) bool {
		return result.Typed && (len(p.mine) == 0 || slices.Contains(p.mine, games.Seat(result.Seat)))
	})
	p.struck = slices.ContainsFunc(stored.Results, func(result persist.Result) bool { return result.Struck })
	p.conceal = s.contests.Conceal(ctx, r, account)
	if p.ending = r.Ending(nil); r.Terms.Race && r.Match.Variant().IsPuzzle() && r.Match.Status().Over {
		raced := matchlog.Raced{Match: string(r.Header.ID), Round: r.Terms.Round, Result: p.Frame(p.Len()).Result, Ending: &p.ending}
		if err := s.logs.Settle(ctx, 0, address, raced); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Len is the number of moves. The frames run from 0 to Len.
func (p *Replay) Len() int {
	if p.steps != nil {
		return p.steps[p.frames-1]
	}
	return p.frames - 1
}

// Frame returns the match after move n, which is brought into range.
func (p *Replay) Frame(n int) Frame {
	n = min(max(n, 0), p.Len())
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.steps != nil {
		return p.stepFrame(n)
	}
	return p.moveFrame(n)
}

func (p *Replay) seek(n int) { p.current, p.at = p.stored.Seek(p.current, p.at, n), n }

func (p *Replay) moveFrame(n int) Frame {
	if p.kept != nil && p.kept[n] != nil {
		return *p.kept[n]
	}
	p.seek(n)
	frame := p.frameOf(&p.current, n == len(p.stored.Ends)-1)
	if p.kept != nil {
		p.kept[n] = new(frame)
	}
	return frame
}

// KeepFrames spends memory to make each frame only once, for a reader that goes through them twice and changes none.
func (p *Replay) KeepFrames() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.kept = make([]*Frame, p.frames)
}

func (p *Replay) frameOf(r *matchlog.Snapshot, last bool) Frame {
	frame := Frame{r.State(p.mine, p.language), r.Last.Clock, r.Latest}
	if p.conceal != nil {
		p.conceal(&frame.State)
	}
	frame.Struck, frame.Typed = p.struck, frame.Typed || p.typed
	// A replay tells its ending as an onlooker would, even to those who played.
	if frame.Ending = p.ending; !last {
		frame.Ending = r.Ending(nil)
	}
	frame.MyTurn, frame.CanUndo = false, false
	return frame
}

// Reviewable tells whether Remark and Verdict have anything to say.
func (p *Replay) Reviewable() bool {
	_, err := p.Coach()
	return err == nil
}

// In has the seats that are no player's named in a language.
func (p *Replay) In(language *text.Language) *Replay {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.language = language
	clear(p.kept)
	return p
}

// SharesLogWith tells whether two replays hold one copy of their log.
func (p *Replay) SharesLogWith(other *Replay) bool { return p.stored.Timeline == other.stored.Timeline }

// Coach returns who reviews the match, or why nobody does.
func (p *Replay) Coach() (games.Coach, error) {
	last := p.Frame(p.Len())
	coach := p.service.Coaches[last.Game.Name]
	switch {
	case coach == nil:
		return nil, text.New("play.no_coach", text.Arg("game", last.Game.Called()))
	case !last.Status.Over:
		return nil, text.New("play.not_finished-review")
	case last.Sealed:
		return nil, match.Seal(text.New("contest.still_open"))
	case p.stored.Dealt < 0:
		return nil, text.New("play.never_began")
	}
	return coach, nil
}

func (p *Replay) step(n int) games.Step {
	before, after := p.Frame(n-1), p.Frame(n)
	return games.Step{Move: after.Last.Text, Before: before.View, After: after.View}
}

// Remark returns the coach's comment on move n, from 1. It may take seconds.
func (p *Replay) Remark(ctx context.Context, n int) (games.Remark, error) {
	teacher, err := p.Coach()
	if err != nil {
		return games.Remark{}, err
	}
	step := p.step(n)
	return match.Consult(ctx, p.service.coaches, p.viewer, func(ctx context.Context) (games.Remark, error) { return teacher.Remark(ctx, step) })
}

// Verdict returns the coach's summing up. It may take seconds.
func (p *Replay) Verdict(ctx context.Context) (games.Remark, error) {
	teacher, err := p.Coach()
	if err != nil {
		return games.Remark{}, err
	}
	dealt, last := p.Frame(p.stored.Dealt).View, p.step(p.Len())
	return match.Consult(ctx, p.service.coaches, p.viewer, func(ctx context.Context) (games.Remark, error) { return teacher.Verdict(ctx, dealt, last) })
}

// Figures measures the match. The sheet is empty unless it has begun and ended, and its game has figures.
func (p *Replay) Figures() figure.Sheet {
	last := p.Frame(p.Len())
	measure := p.service.Scales[last.Game.Name].Measure
	if measure == nil || !last.Status.Over || !last.Status.Begun {
		return figure.Sheet{}
	}
	began := p.stored.Final().Began
	step := func(n int) figure.Step {
		frame := p.Frame(n)
		at := frame.Clock
		// A ranked time runs on while its player is away.
		if !last.Status.Practice {
			at = max(at, frame.at.Sub(began).Round(time.Millisecond))
		}
		return figure.Step{Move: frame.Last.Text, View: frame.View, At: at}
	}
	return measure(figure.Run{End: step(p.Len()), Status: last.Status, Steps: func(yield func(figure.Step) bool) {
		for n := 1; n <= p.Len() && yield(step(n)); {
			n++
		}
	}})
}

// Measure returns a match's figures for an operator, from whom no match is hidden.
func (s *Service) Measure(ctx context.Context, id persist.MatchID) (figure.Sheet, error) {
	stored, err := s.logs.Read(ctx, id, netip.Addr{})
	if err != nil {
		return figure.Sheet{}, err
	}
	return (&Replay{service: s, stored: stored, at: -1, frames: len(stored.Ends)}).Figures(), nil
}
