package core

import (
	"context"
	"errors"
	"time"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// Errors that screens and commands treat apart from the rest.
var (
	// ErrMovedElsewhere refuses a move made on an outdated board. The sitting has caught up.
	ErrMovedElsewhere = text.New("play.moved_elsewhere")
	// ErrUnavailable and ErrDiskFull mean that nothing was changed, and that a later try may work.
	ErrUnavailable = text.New("play.unavailable")
	ErrDiskFull    = text.New("play.disk_full")
	// ErrOutcomeUnknown means that a change may have been stored, or may yet be.
	ErrOutcomeUnknown = text.New("play.outcome_unknown")
	// ErrNoMatch means that no match has the id given.
	ErrNoMatch = text.New("play.unknown_match")
)

// Fault turns a failure of the store into words for a player. The cause is
// for the operator, and is logged at most once a second.
func (c *Core) Fault(err error) error {
	if err == nil || (errors.Is(err, context.Canceled) && !errors.Is(err, persist.ErrOutcomeUnknown)) {
		return err
	}
	c.Counters.Faults.Add(1)
	if second := time.Now().Unix(); c.lastFault.Swap(second) != second {
		c.Log.Error("the store failed", "error", err)
	}
	switch {
	case errors.Is(err, persist.ErrOutcomeUnknown):
		return ErrOutcomeUnknown
	case errors.Is(err, persist.ErrFull):
		return ErrDiskFull
	}
	return ErrUnavailable
}

// FaultOr is fault, except that a thing not found gives missing.
func (c *Core) FaultOr(err, missing error) error {
	if errors.Is(err, persist.ErrNotFound) {
		return missing
	}
	return c.Fault(err)
}
