package persisttest

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"testing"

	"example.com/keycade/persist"
	"example.com/keycade/persist/internal/seam"
)

// Moment is when a test steps into a store's call.
type Moment bool

// A call of many transactions, such as DeleteAccount, has both moments for each.
const (
	// Before is when the call has not touched the database yet.
	Before Moment = false
	// After is when it has succeeded, and its caller does not know yet.
	After Moment = true
)

// Calls lets a test pause or fail a store's calls, by the names of their
// methods. A paused call holds no lock, so all others go on.
type Calls struct {
	t     testing.TB
	mu    sync.Mutex
	hooks []*hook
}

type hook struct {
	call   string
	moment Moment
	run    func() error
}

// NewCalls returns Calls that leave every call alone until told otherwise.
func NewCalls(t testing.TB) *Calls { return &Calls{t: t} }

// Context returns a context that puts the stores opened with it under c.
func (c *Calls) Context(ctx context.Context) context.Context {
	return seam.With(ctx, func(call string, after bool) error {
		c.mu.Lock()
		hooks := slices.Clone(c.hooks)
		c.mu.Unlock()
		for _, h := range hooks {
			if (h.call == call || h.call == "") && h.moment == Moment(after) {
				if err := h.run(); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// Opener is like [Opener], with each store under c.
func (c *Calls) Opener() func() *persist.Store { return opener(c.Context(c.t.Context()), c.t) }

// On runs a function at every such call, or at any call if the name is empty,
// until stop. Its error, if any, becomes the call's.
func (c *Calls) On(call string, moment Moment, run func() error) (stop func()) {
	c.t.Helper()
	if _, found := reflect.TypeFor[*persist.Store]().MethodByName(call); !found && call != "" {
		c.t.Fatalf("a store has no method %s", call)
	}
	added := &hook{call, moment, run}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hooks = append(c.hooks, added)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.hooks = slices.DeleteFunc(c.hooks, func(h *hook) bool { return h == added })
	}
}

// Fail makes the next such call return err.
func (c *Calls) Fail(call string, moment Moment, err error) {
	c.t.Helper()
	c.once(call, moment, func() error { return err })
}

// Pause holds up the next such call until resume, or the test's end. reached is closed once it waits.
func (c *Calls) Pause(call string, moment Moment) (reached <-chan struct{}, resume func()) {
	c.t.Helper()
	waiting := make(chan struct{})
	paused, resume := context.WithCancel(c.t.Context())
	c.once(call, moment, func() error {
		close(waiting)
		<-paused.Done()
		return nil
	})
	return waiting, resume
}

func (c *Calls) once(call string, moment Moment, run func() error) {
	c.t.Helper()
	turn := make(chan struct{}, 1)
	c.On(call, moment, func() error {
		select {
		case turn <- struct{}{}:
			return run()
		default:
			return nil
		}
	})
}
