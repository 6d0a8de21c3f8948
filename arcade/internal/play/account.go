package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/keycade/persist"
)

// Key is one of a player's public keys.
type Key struct {
	Type        string    `json:"type"`
	Fingerprint string    `json:"fingerprint"`
	Added       time.Time `json:"added"`
	LastUsed    time.Time `json:"last_used"`
	// Current is true of the key that this connection came with.
	Current bool `json:"current"`
}

// Keys lists the player's keys, oldest first.
func (v *Visit) Keys() ([]Key, error) {
	s, mine := v.service, v.key()
	s.recordSignIns(v.ctx)
	stored, err := s.store.Keys(v.ctx, v.id())
	if err != nil {
		return nil, s.fault(err)
	}
	if v.id() == 0 && mine.Fingerprint != "" {
		mine.Added, mine.Used = v.since, v.since
		stored = append(stored, mine)
	}
	keys := make([]Key, len(stored))
	for i, key := range stored {
		keys[i] = Key{key.Type, key.Fingerprint, key.Added.Truncate(time.Second), key.Used.Truncate(time.Second), key.Fingerprint == mine.Fingerprint}
	}
	return keys, nil
}

// HasRecoveryCode tells whether a recovery code opens the account.
func (v *Visit) HasRecoveryCode() (bool, error) {
	has, err := v.service.store.HasRecovery(v.ctx, v.id())
	return has, v.service.fault(err)
}

// RemoveKey takes a key from the account and ends its connections; this one,
// if it is among them, when the visit closes. "SHA256:" may be left out.
func (v *Visit) RemoveKey(fingerprint string) error {
	id, err := v.current()
	if err != nil {
		return err
	}
	keys, err := v.Keys()
	if err != nil {
		return err
	}
	bare := func(fingerprint string) string {
		return strings.TrimRight(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(fingerprint)), "sha256:"), "=")
	}
	at := slices.IndexFunc(keys, func(key Key) bool { return bare(key.Fingerprint) == bare(fingerprint) })
	unknown := fmt.Errorf("your account has no key with the fingerprint %.60q", fingerprint)
	if at < 0 {
		return unknown
	}
	if err := v.service.store.RemoveKey(v.ctx, id, keys[at].Fingerprint); id == 0 || errors.Is(err, persist.ErrLastWayIn) {
		return errors.New("that key is the last way into your account: link another key or get a recovery code first")
	} else if err != nil {
		return v.service.faultOr(err, unknown)
	}
	if keys[at].Current {
		v.leaveAfter(errSignedOut)
	}
	v.service.tell(accountTopic(topicAccount, id))
	v.service.tell(topicScores)
	return nil
}

// DeleteAccount removes the account, if name is its name, and ends its
// connections; this one when the visit closes.
func (v *Visit) DeleteAccount(name string) error {
	id, err := v.current()
	if err != nil {
		return err
	}
	if me := v.Me(); NameKey(name) != NameKey(me.Name) {
		return fmt.Errorf("nothing was deleted: to delete your account, give its name, %s", me.Name)
	}
	if id != 0 {
		if err := v.service.store.DeleteAccount(v.ctx, id); err != nil {
			return v.service.faultOr(err, errSignedOut)
		}
	}
	v.leaveAfter(errSignedOut)
	v.service.tell(accountTopic(topicAccount, id))
	v.service.tell(topicScores)
	return nil
}
