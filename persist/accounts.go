package persist

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"
)

// AccountID names an account. One that was merged away goes on naming the
// account that it joined. No account has the id 0.
type AccountID int64

// Account is a player.
type Account struct {
	ID   AccountID
	Name string
	// Named is true once the name was chosen rather than generated.
	Named bool
	// Guest is true while the account has no key.
	Guest bool
	// Private accounts cannot be watched.
	Private bool
	// Settings is the caller's own text.
	Settings        string
	Created, SeenAt time.Time
}

// owner and historiesOf are SQL for what the AccountID in $1 stands for today.
const (
	owner       = `(SELECT account_id FROM histories WHERE id = $1)`
	historiesOf = `(SELECT id FROM histories WHERE account_id = ` + owner + `)`
)

func (q *session) account(where string, arg any) (a Account) {
	q.must(q.row(`SELECT id, name, named, NOT EXISTS (SELECT 1 FROM public_keys WHERE account_id = accounts.id),
		private, settings, created_at, seen_at FROM accounts WHERE `+where, arg).
		scan(&a.ID, &a.Name, &a.Named, &a.Guest, &a.Private, &a.Settings, instant{&a.Created}, instant{&a.SeenAt}))
	return a
}

func (q *session) accountByID(id AccountID) Account { return q.account(`id = `+owner, id) }

// Account finds an account by its id.
func (s *Store) Account(ctx context.Context, id AccountID) (Account, error) {
	return read(ctx, s, func(q *session) Account { return q.accountByID(id) })
}

// AccountByKey finds the account that holds a public key.
func (s *Store) AccountByKey(ctx context.Context, fingerprint string) (Account, error) {
	return read(ctx, s, func(q *session) Account {
		return q.account(`id = (SELECT account_id FROM public_keys WHERE fingerprint = $1)`, fingerprint)
	})
}

// AccountByName finds an account by its [Name.Key].
func (s *Store) AccountByName(ctx context.Context, key string) (Account, error) {
	return read(ctx, s, func(q *session) Account { return q.account(`name_key = $1`, key) })
}

// CreateAccount makes an account under a generated name, holding key unless
// that is the zero Key. If the key has an account already, that one is returned.
func (s *Store) CreateAccount(ctx context.Context, name Name, key Key, now time.Time) (Account, error) {
	var account Account
	// Newcomers arrive in crowds, so they share transactions as moves do.
	err := s.batched(ctx, true, func(q *session) bool {
		id := AccountID(1 + rand.Int64N(1<<62))
		if !q.row(`SELECT account_id FROM public_keys WHERE fingerprint = $1`, key.Fingerprint).scan(&id) {
			q.checkFree(name, id)
			q.exec(`INSERT INTO accounts VALUES ($1, $2, $3, FALSE, FALSE, '', $4, $4, $5)`, id, name.Text, name.Key, micros(now), name.Skeleton)
			q.exec(`INSERT INTO histories VALUES ($1, $1, 0)`, id)
			q.addKey(id, key, now)
		}
		account = q.accountByID(id)
		return true
	})
	if err != nil {
		return Account{}, err
	}
	return account, nil
}

// ranks tells whether the account appears in halls of fame.
func (a Account) ranks() bool { return a.Named || !a.Guest }

// SaveSettings replaces [Account.Settings] and [Account.Private].
func (s *Store) SaveSettings(ctx context.Context, id AccountID, settings string, private bool) error {
	return s.write(ctx, func(q *session) {
		q.must(q.changed(`UPDATE accounts SET settings = $2, private = $3 WHERE id = `+owner, id, settings, private))
	})
}

// SignIn is one arrival of an account, by a key or as a guest.
type SignIn struct {
	Account     AccountID
	Fingerprint string
	At          time.Time
}

// RecordSignIns notes when accounts and keys were last used.
func (s *Store) RecordSignIns(ctx context.Context, signIns []SignIn) error {
	for some := range slices.Chunk(signIns, rowsAtOnce) {
		err := s.write(ctx, func(q *session) {
			for _, in := range some {
				q.exec(`UPDATE accounts SET seen_at = $2 WHERE id = `+owner, in.Account, micros(in.At))
				q.exec(`UPDATE public_keys SET used_at = $2 WHERE fingerprint = $1`, in.Fingerprint, micros(in.At))
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// merge moves all that from has to into, and removes from.
func (q *session) merge(from, into Account) {
	var nameKey, skeleton string
	q.row(`SELECT name_key, skeleton FROM accounts WHERE id = $1`, from.ID).scan(&nameKey, &skeleton)
	for _, table := range []string{"histories", "public_keys", "codes"} {
		q.exec(`UPDATE `+table+` SET account_id = $2 WHERE account_id = $1`, from.ID, into.ID)
	}
	q.mergeEntries(from, into)
	q.exec(`DELETE FROM accounts WHERE id = $1`, from.ID)
	if from.Named && !into.Named {
		q.exec(`UPDATE accounts SET name = $2, name_key = $3, skeleton = $4, named = TRUE WHERE id = $1`, into.ID, from.Name, nameKey, skeleton)
	}
	if into.Settings == "" {
		into.Settings = from.Settings
	}
	q.exec(`UPDATE accounts SET settings = $2, private = $3 WHERE id = $1`, into.ID, into.Settings, into.Private || from.Private)
}
