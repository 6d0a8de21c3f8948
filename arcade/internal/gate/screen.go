package gate

import (
	"context"
	"errors"
	"time"

	"example.com/keycade/arcade/internal/screen/term"
)

// How long last words wait to be read. At a shutdown, others wait for the arcade to come back.
const (
	lastWordsTime       = 2 * time.Minute
	lastWordsAtShutdown = 3 * time.Second
)

// Show runs model on the session's Terminal, which must not be nil, and returns an exit status.
// It takes over the session's input for good. A panic in the model is logged, and the player told.
func (s *Session) Show(ctx context.Context, model term.Model) (status int) {
	err := term.Run(ctx, &s.inbox, s, model, term.Options{
		Term:      s.Terminal.Name,
		Size:      s.Terminal.Size,
		Limits:    s.conn.limits.Screen,
		Pacer:     s,
		RoundTrip: s.conn.roundTrip,
	})
	if panicked, ok := errors.AsType[*term.PanicError](err); ok {
		s.conn.server.tally.panicked(panicked.Value, panicked.Stack)
		s.say(apology)
	}
	if err != nil {
		return 1
	}
	return 0
}

// Linger shows a session's last words, even after a [Farewell], since some clients close their
// window on whatever is printed at the end. It returns when the model quits or the client leaves,
// and at the latest after two minutes, or three seconds into a shutdown. The model's context ends then.
func (s *Session) Linger(model func(context.Context) term.Model) {
	if cause := context.Cause(s.ctx); errors.Is(cause, ErrHangUp) || errors.Is(cause, ErrStalled) {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(s.ctx), lastWordsTime)
	defer cancel()
	defer context.AfterFunc(s.conn.server.ctx, func() { time.AfterFunc(lastWordsAtShutdown, cancel) })()
	s.conn.holdOpen(1)
	context.AfterFunc(ctx, func() { s.conn.holdOpen(-1) })
	s.inbox.Discard() // Keys meant for the last screen must not dismiss this one.
	s.Show(ctx, model(ctx))
}
