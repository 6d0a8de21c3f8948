package metrics

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"example.com/keycade/persist"
)

const (
	// patience is shorter than a load balancer's, so that it hears a reason rather than silence.
	patience = 2 * time.Second
	// verdictLife keeps those who ask whether the server is ready from making it write without end.
	verdictLife = 250 * time.Millisecond
)

// A cause could name the database's host and user, so an answer gives only its kind.
const (
	unanswered = "the database does not answer"
	unwritable = "the database takes no writes"
	diskFull   = "the disk is full"
)

func (s Sources) handleHealth(mux *http.ServeMux) {
	mux.Handle("GET /livez", verdict(func(context.Context) string { return "" }))
	mux.Handle("GET /readyz", verdict((&readiness{sources: s}).fault))
	mux.Handle("GET /healthz", verdict(func(ctx context.Context) string {
		if s.Ping(ctx) != nil {
			return unanswered
		}
		return ""
	}))
}

// verdict answers with what is wrong, or with "ok" if fault finds nothing.
func verdict(fault func(context.Context) string) http.Handler {
	return http.TimeoutHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if words := fault(r.Context()); words != "" {
			http.Error(w, words, http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	}), patience, unanswered+"\n")
}

type readiness struct {
	sources Sources
	mu      sync.Mutex
	last    string
	at      time.Time
}

func (r *readiness) fault(ctx context.Context) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.at) < verdictLife {
		return r.last
	} else if ctx.Err() != nil {
		return unanswered
	}
	// The verdict is for others too, so it must not depend on this asker's patience.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	switch err := r.sources.Ready(ctx); {
	case ctx.Err() != nil:
		r.last = unanswered
	case err == nil:
		r.last = ""
	case errors.Is(err, persist.ErrFull):
		r.last = diskFull
	case r.sources.Ping(ctx) == nil:
		r.last = unwritable
	default:
		r.last = unanswered
	}
	r.at = time.Now()
	return r.last
}
