package persist

import (
	"context"
	"errors"
	"fmt"
)

// Errors of a name that an account cannot have.
var (
	// ErrNameTaken means that another account has a name with the same key.
	ErrNameTaken = errors.New("name taken")
	// ErrNameAlike is the ErrNameTaken of a name that has another's skeleton.
	ErrNameAlike = fmt.Errorf("%w by one that looks the same", ErrNameTaken)
)

// Name is a player's name, with the key that must be unique among accounts.
type Name struct {
	Text, Key string
	// Skeleton, unless empty, is the same for names that look alike. Nobody can
	// take a name with another's skeleton, but who has one already keeps it.
	Skeleton string
}

func (n Name) locks() []string {
	if n.Skeleton == "" {
		return []string{"name/" + n.Key}
	}
	return []string{"name/" + n.Key, "skeleton/" + n.Skeleton}
}

// checkFree fails unless the name is free for an account.
func (q *session) checkFree(name Name, id AccountID) {
	q.refuse(ErrNameTaken, `SELECT 1 FROM accounts WHERE name_key = $1 AND id <> $2`, name.Key, id)
	if name.Skeleton != "" {
		q.refuse(ErrNameAlike, `SELECT 1 FROM accounts WHERE skeleton = $1
			AND NOT EXISTS (SELECT 1 FROM accounts WHERE id = $2 AND skeleton = $1)`, name.Skeleton, id)
	}
}

// Rename gives an account a chosen name. A guest's results rank from then on.
func (s *Store) Rename(ctx context.Context, id AccountID, name Name) error {
	return s.writeAndTidy(ctx, func(q *session) { q.rename(id, name) })
}

func (q *session) rename(id AccountID, name Name) {
	q.lock(name.locks()...)
	q.lockAccounts(id)
	account := q.accountByID(id)
	q.checkFree(name, account.ID)
	q.exec(`UPDATE accounts SET name = $2, name_key = $3, skeleton = $4, named = TRUE WHERE id = $1`, account.ID, name.Text, name.Key, name.Skeleton)
	if !account.ranks() {
		q.addChore(chore{history: id, task: tidyTask})
	}
}

// FillSkeletons gives a [Name.Skeleton] to each stored name that has none. If all have one, it costs one query.
func (s *Store) FillSkeletons(ctx context.Context, skeleton func(name string) string) error {
	for {
		bare, err := read(ctx, s, func(q *session) []Account {
			return list(q, func(a *Account) []any { return []any{&a.ID, &a.Name} }, `SELECT id, name FROM accounts WHERE skeleton = '' LIMIT $1`, rowsAtOnce)
		})
		if err != nil || len(bare) == 0 {
			return err
		}
		err = s.write(ctx, func(q *session) {
			var ids []AccountID
			for _, a := range bare {
				ids = append(ids, a.ID)
			}
			q.lockAccounts(ids...)
			for _, a := range bare {
				// A space is nobody's skeleton, and marks the name as done.
				q.exec(`UPDATE accounts SET skeleton = COALESCE(NULLIF($3, ''), ' ') WHERE id = $1 AND name = $2 AND skeleton = ''`, a.ID, a.Name, skeleton(a.Name))
			}
		})
		if err != nil {
			return err
		}
	}
}
