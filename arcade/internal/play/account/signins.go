package account

import (
	"context"
	"time"

	"example.com/keycade/persist"
)

func (s *Service) signIn(account persist.AccountID, fingerprint string, now time.Time) {
	if account == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.signIns == nil {
		s.signIns = map[persist.SignIn]time.Time{}
	}
	s.signIns[persist.SignIn{Account: account, Fingerprint: fingerprint}] = now
}

// RecordSignIns stores who has signed in since it was last called, which is off the players' path.
func (s *Service) RecordSignIns(ctx context.Context) {
	s.mu.Lock()
	var signIns []persist.SignIn
	for signIn, at := range s.signIns {
		signIn.At = at
		signIns = append(signIns, signIn)
	}
	s.signIns = nil
	s.mu.Unlock()
	if len(signIns) > 0 {
		_ = s.Fault(s.Store.RecordSignIns(ctx, signIns))
	}
}

// guestLife is how long a guest with no result is kept after their last visit.
const guestLife = 90 * 24 * time.Hour

// Sweep removes absent guests, and what else has gone stale.
func (s *Service) Sweep() {
	now := s.Now()
	removed, err := s.Store.Sweep(s.Life, now.Add(-guestLife), now.Add(-24*time.Hour))
	if s.Fault(err) == nil && removed > 0 {
		s.Log.Info("removed absent guests", "guests", removed)
	}
}
