package persist

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// ItemKind is what an item of an inbox is about. It is a stored format.
type ItemKind string

// The kinds of item.
const (
	TurnItem       ItemKind = "turn"
	InvitationItem ItemKind = "invitation"
	ChallengeItem  ItemKind = "challenge"
	TournamentItem ItemKind = "tournament"
	PassedItem     ItemKind = "passed"
	ResultItem     ItemKind = "result"
)

// Item is something that waits for a player. An inbox holds one of each Kind and Subject.
type Item struct {
	// To is whom it is for. If Club is set instead, it is for whoever is a member when they look.
	To   AccountID
	Club ClubID
	Kind ItemKind
	// Subject is the id of the match, table or contest that it is about.
	Subject string
	// From is 0 if it is from nobody, or from an account that is gone. FromName is ignored when writing.
	From     AccountID
	FromName string
	// Match and Code are what takes it up. Detail is the caller's own text.
	Match              MatchID
	Code, Game, Detail string
	// It is shown from Due until Lapses. Due is kept to the second, since a move's time may be a little ahead of the clock.
	Due, Lapses time.Time
}

// Addressee is an account or else a club, whose inbox has changed.
type Addressee struct {
	Account AccountID
	Club    ClubID
}

// OnInbox has changed told, after each commit of this store, whose inboxes it changed. It must not block.
func (s *Store) OnInbox(changed func(Addressee)) { s.onInbox.Store(&changed) }

func (s *Store) tellInboxes(addressees []Addressee) {
	if changed := s.onInbox.Load(); changed != nil {
		for _, to := range slices.Compact(addressees) {
			(*changed)(to)
		}
	}
}

// changeInbox queues a change to the inbox table, and notes whose rows it changes.
func (q *session) changeInbox(query string, args ...any) {
	listLater(q, &q.addressees, func(to *Addressee) []any { return []any{&to.Account} },
		query+` RETURNING COALESCE((SELECT account_id FROM histories WHERE id = history_id), 0)`, args...)
}

const (
	itemColumns = `kind, subject, sender_id, match_id, code, game, detail, due_at, lapses_at`
	replaceItem = ` DO UPDATE SET sender_id = excluded.sender_id, match_id = excluded.match_id, code = excluded.code, game = excluded.game,
		detail = excluded.detail, due_at = excluded.due_at, lapses_at = excluded.lapses_at`
)

// putItems adds items, in place of any of the same kind and subject. It needs no lock, and passes over an addressee that is gone.
func (q *session) putItems(items ...Item) {
	for _, i := range items {
		values := []any{cmp.Or(int64(i.Club), int64(i.To)), string(i.Kind), i.Subject, i.From, i.Match, i.Code, i.Game, i.Detail, micros(i.Due.Truncate(time.Second)), micros(i.Lapses)}
		if i.Club != 0 {
			q.exec(`INSERT INTO club_inbox SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10 FROM clubs WHERE id = $1
				ON CONFLICT (club_id, kind, subject)`+replaceItem, values...)
			q.addressees = append(q.addressees, Addressee{Club: i.Club})
			continue
		}
		q.changeInbox(`INSERT INTO inbox SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10, FALSE FROM accounts WHERE id = `+owner+` AND NOT gone
			ON CONFLICT (history_id, kind, subject)`+replaceItem+`, dismissed = FALSE`, values...)
	}
}

// withdrawItems takes the items of a kind and subject out of every inbox. It needs no lock.
func (q *session) withdrawItems(kind ItemKind, subject string) {
	const these = ` WHERE subject = $1 AND kind = $2`
	q.changeInbox(`DELETE FROM inbox`+these, subject, string(kind))
	listLater(q, &q.addressees, func(to *Addressee) []any { return []any{&to.Club} }, `DELETE FROM club_inbox`+these+` RETURNING club_id`, subject, string(kind))
}

// dueItem is SQL for the items of the subject in $2 that are due at the time in $3, and of the kind in $4.
const dueItem = ` AND subject = $2 AND due_at <= $3 AND kind = $4`

// dismissItems takes the items of a subject that are due out of one account's inbox, its clubs' too. It needs no lock.
func (q *session) dismissItems(id AccountID, subject string, now time.Time, kinds ...ItemKind) {
	for _, kind := range kinds {
		args := []any{id, subject, micros(now), string(kind)}
		q.changeInbox(`UPDATE inbox SET dismissed = TRUE WHERE history_id IN `+historiesOf+dueItem+` AND NOT dismissed`, args...)
		q.changeInbox(`INSERT INTO inbox SELECT `+owner+`, `+itemColumns+`, TRUE FROM club_inbox WHERE club_id IN `+clubsOf+dueItem+` ON CONFLICT DO NOTHING`, args...)
	}
}

// PutItems adds items, in place of any of the same addressee, kind and subject.
func (s *Store) PutItems(ctx context.Context, items ...Item) error {
	return s.putItemsThen(ctx, items, func(*session) {})
}

// putItemsThen adds items, a few in each transaction, and makes one more write in the last.
func (s *Store) putItemsThen(ctx context.Context, items []Item, last func(*session)) error {
	// Two transactions that write the same rows do so in the same order.
	items = slices.SortedFunc(slices.Values(items), func(a, b Item) int { return cmp.Compare(a.To, b.To) })
	for ; len(items) > rowsAtOnce; items = items[rowsAtOnce:] {
		if err := s.write(ctx, func(q *session) { q.putItems(items[:rowsAtOnce]...) }); err != nil {
			return err
		}
	}
	return s.writeShared(ctx, func(q *session) {
		q.putItems(items...)
		last(q)
	})
}

// DismissItems takes an account's items of a subject and some kinds as opened. It writes nothing if none is due.
func (s *Store) DismissItems(ctx context.Context, id AccountID, subject string, now time.Time, kinds ...ItemKind) error {
	if id == 0 {
		return nil
	}
	// The expression keeps the planner to the account's items, rather than those of every entrant.
	due, err := readList(ctx, s, only[ItemKind], `SELECT kind FROM `+itemsOf+` WHERE subject || '' = $3 AND due_at <= $2`, id, micros(now), subject)
	if due = slices.DeleteFunc(due, func(kind ItemKind) bool { return !slices.Contains(kinds, kind) }); len(due) == 0 {
		return err
	}
	return s.write(ctx, func(q *session) { q.dismissItems(id, subject, now, due...) })
}

// itemsOf is SQL for the items of the account in $1 and of its clubs that have not lapsed at the time in $2.
const itemsOf = `(SELECT 0 AS club_id, ` + itemColumns + ` FROM inbox WHERE history_id IN ` + historiesOf + ` AND lapses_at + 0 > $2 AND NOT dismissed
	UNION ALL SELECT club_id, ` + itemColumns + ` FROM club_inbox c WHERE club_id IN ` + clubsOf + ` AND lapses_at > $2
		AND NOT EXISTS (SELECT 1 FROM inbox own WHERE own.history_id IN ` + historiesOf + ` AND own.kind = c.kind AND own.subject = c.subject)) items`

// Inbox lists an account's items that have not lapsed, with those that are not due yet, the latest first.
// Nothing is listed from itself, or from a player whom it blocks or is blocked by. From a delisted player, only turns are.
func (s *Store) Inbox(ctx context.Context, id AccountID, now time.Time) ([]Item, error) {
	items, err := readList(ctx, s, func(i *Item) []any {
		i.To = id
		return []any{&i.Club, &i.Kind, &i.Subject, &i.From, &i.FromName, &i.Match, &i.Code, &i.Game, &i.Detail, instant{&i.Due}, instant{&i.Lapses}}
	}, `SELECT club_id, kind, subject, COALESCE(a.id, 0), COALESCE(a.name, ''), match_id, code, game, detail, due_at, lapses_at FROM `+itemsOf+`
		LEFT JOIN histories sender ON sender.id = sender_id LEFT JOIN accounts a ON a.id = sender.account_id AND NOT a.gone
		WHERE CASE WHEN a.id IS NULL THEN sender_id = 0 OR kind NOT IN ('invitation', 'passed')
			ELSE a.id NOT IN `+blockedWith+` AND a.id <> `+owner+` AND (kind = 'turn' OR NOT `+delisted(`a.id`)+`) END
		ORDER BY due_at DESC, subject, kind`, id, micros(now))
	// Two accounts that were merged may each have had the item.
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(items, func(i Item) (again bool) {
		key := [2]string{string(i.Kind), i.Subject}
		again, seen[key] = seen[key], true
		return again
	}), err
}
