package play

import (
	"context"
	"errors"
	"time"

	"example.com/keycade/persist"
)

// Errors that screens and commands treat apart from the rest.
var (
	// ErrMovedElsewhere refuses a move made on an outdated board. The sitting has caught up.
	ErrMovedElsewhere = errors.New("the match has moved on elsewhere, so that move was not made: here it is now")
	// ErrUnavailable and ErrDiskFull mean that nothing was changed, and that a later try may work.
	ErrUnavailable = errors.New("the arcade cannot reach its storage just now, so nothing was changed: try again in a moment")
	ErrDiskFull    = errors.New("the arcade's disk is full, so that was not saved: try again in a moment")
	// ErrNoMatch means that no match has the id given.
	ErrNoMatch = errors.New("there is no match with that id")
	// ErrSealed is wrapped by refusals to show what would spoil a daily challenge or a race.
	ErrSealed = errors.New("no peeking")
)

// fault turns a failure of the store into words for a player. The cause is
// for the operator, and is logged at most once a second.
func (s *Service) fault(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	s.counters.faults.Add(1)
	if second := time.Now().Unix(); s.lastFault.Swap(second) != second {
		s.log.Error("the store failed", "error", err)
	}
	if errors.Is(err, persist.ErrFull) {
		return ErrDiskFull
	}
	return ErrUnavailable
}

// faultOr is fault, except that a thing not found gives missing.
func (s *Service) faultOr(err, missing error) error {
	if errors.Is(err, persist.ErrNotFound) {
		return missing
	}
	return s.fault(err)
}
