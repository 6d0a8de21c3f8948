package play

import (
	"cmp"
	"context"
	"maps"
	"net/netip"
	"runtime"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"example.com/keycade/arcade/internal/addresses"
)

// Limits bound what one player can take. A zero field has its default.
type Limits struct {
	// AccountConnections is for one server. Past it the oldest connection ends,
	// so that dead ones never lock their owner out.
	AccountConnections int
	// NewAccounts is for an address in a day.
	NewAccounts int
	// WrongCodes is for an address in ten minutes.
	WrongCodes int
	// Moves is the length of a match's log.
	Moves int
	// AddressMoves is how many moves an address may store in a day before it is slowed.
	AddressMoves int
	// LineLength is in bytes, for line mode.
	LineLength int
	// SolverCores is how many coaches think at once, and SolverTime for how long each may.
	SolverCores int
	SolverTime  time.Duration
}

// DefaultLimits returns the limits that apply where none is given.
func DefaultLimits() Limits { return Limits{}.withDefaults() }

func (l Limits) withDefaults() Limits {
	return Limits{
		AccountConnections: cmp.Or(l.AccountConnections, 32),
		NewAccounts:        cmp.Or(l.NewAccounts, 1000),
		WrongCodes:         cmp.Or(l.WrongCodes, 10),
		Moves:              cmp.Or(l.Moves, 50_000),
		AddressMoves:       cmp.Or(l.AddressMoves, 5_000_000),
		LineLength:         cmp.Or(l.LineLength, 1024),
		SolverCores:        cmp.Or(l.SolverCores, max(1, runtime.GOMAXPROCS(0)/2)),
		SolverTime:         cmp.Or(l.SolverTime, 2*time.Second),
	}
}

// allowance lets each address do a thing so many times in a period.
type allowance struct {
	times int
	rate  rate.Limit

	mu      sync.Mutex
	buckets map[netip.Prefix]*rate.Limiter
	pruneAt int
}

func newAllowance(times int, period time.Duration) *allowance {
	return &allowance{times: times, rate: rate.Limit(float64(times) / period.Seconds()), buckets: map[netip.Prefix]*rate.Limiter{}}
}

// of returns an address's bucket.
func (a *allowance) of(address netip.Addr, now time.Time) *rate.Limiter {
	network := addresses.Network(address)
	a.mu.Lock()
	defer a.mu.Unlock()
	if bucket, ok := a.buckets[network]; ok {
		return bucket
	}
	if len(a.buckets) >= a.pruneAt {
		maps.DeleteFunc(a.buckets, func(_ netip.Prefix, bucket *rate.Limiter) bool { return bucket.TokensAt(now) >= float64(a.times) })
		a.pruneAt = 1024 + 2*len(a.buckets)
	}
	a.buckets[network] = rate.NewLimiter(a.rate, a.times)
	return a.buckets[network]
}

// take uses up one time, if there is one, and returns the way to give it back.
func (a *allowance) take(address netip.Addr, now time.Time) (giveBack func(), ok bool) {
	reservation := a.of(address, now).ReserveN(now, 1)
	giveBack = func() { reservation.CancelAt(now) }
	if reservation.DelayFrom(now) > 0 {
		giveBack()
		return func() {}, false
	}
	return giveBack, true
}

// spend uses up so many times, on credit if need be. It goes by the real clock, as await does.
func (a *allowance) spend(address netip.Addr, times int) {
	now := time.Now()
	a.of(address, now).ReserveN(now, min(times, a.times))
}

// await returns once the address has paid off what it spent on credit.
func (a *allowance) await(ctx context.Context, address netip.Addr) error {
	return a.of(address, time.Now()).WaitN(ctx, 0)
}
