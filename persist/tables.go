package persist

import (
	"context"
	"slices"
	"time"
)

// Table gathers players for a shared match or a race.
type Table struct {
	Code string
	// Version counts the saves, so that two at once cannot both succeed.
	Version       int
	Game, Variant string
	Seats         int
	// WasListed stays set once Listed has been.
	Listed, WasListed bool
	// TimeControl is the [Match.TimeControl] of the table's matches.
	TimeControl string
	// Rematch is the code of the table that follows this one, if any.
	Rematch string
	Created time.Time
	// Starts is zero while the table is waiting.
	Starts time.Time
	// Members are in order of arrival.
	Members []Member
	// Invited is the player for whom a seat is kept, or 0. InvitedName is ignored when writing.
	Invited     AccountID
	InvitedName string
	// Club is the one whose members may sit down, or 0.
	Club ClubID
	// Lapses is set if the table waits until then, whether or not anybody is at it.
	Lapses time.Time

	// Items and Admission are only for writing. The items replace the table's [InvitationItem].
	Items     []Item
	Admission *Admission
}

// Declined is the Detail of the [ResultItem] that tells a host of a declined invitation.
const Declined = "declined"

// Admission is a condition on the player who takes a seat. It is checked under their account's lock.
type Admission struct {
	Account AccountID
	// Check's error fails the write.
	Check func(Commitments) error
}

// Commitments are what an [Admission] goes by.
type Commitments struct {
	// Waiting are the tables at which the player waits, and SlowMatches counts their matches that have a [NextTurn.Due].
	Waiting     []Table
	SlowMatches int
	// Unaccepted counts their invitations to the table's guest that were declined or withdrawn, and would not have lapsed yet.
	Unaccepted int
}

// closeInvitation takes an invitation out of sight. Its item stays until it would have lapsed, to count as unaccepted.
func (q *session) closeInvitation(code string) {
	q.changeInbox(`UPDATE inbox SET dismissed = TRUE WHERE subject = $1 AND kind = $2`, code, string(InvitationItem))
}

// closeInvitations closes those that wait for a guest: from one host or, with 0, from anybody.
func (q *session) closeInvitations(guest, host AccountID) {
	for _, code := range list(q, only[string], `UPDATE game_tables SET version = version + 1 WHERE starts_at + 0 = 0 AND code IN (
		SELECT code FROM inbox WHERE history_id IN `+historiesOf+` AND kind = $3 AND NOT dismissed
		AND CAST($2 AS BIGINT) IN (0, (SELECT account_id FROM histories WHERE id = sender_id))) RETURNING code`, guest, host, string(InvitationItem)) {
		q.exec(`DELETE FROM members WHERE table_code = $1`, code)
		q.closeInvitation(code)
	}
}

// mergeTables keeps two accounts that become one from playing against itself. At a table that waits for both, the
// first to come keeps their seat. An undecided match that nobody else plays in is deleted, with its deadline.
func (q *session) mergeTables(a, b AccountID) {
	for _, t := range q.waitingTables(a) {
		if first, second := slices.Index(t.Accounts(), a), slices.Index(t.Accounts(), b); second >= 0 {
			q.exec(`UPDATE game_tables SET version = version + 1 WHERE code = $1`, t.Code)
			q.exec(`DELETE FROM members WHERE history_id IN `+historiesOf+` AND table_code = $2`, t.Members[max(first, second)].Account, t.Code)
		}
	}
	// Adding 0 keeps the planner to the match's few seats.
	const seatHeldBy = `EXISTS (SELECT 1 FROM seats other JOIN histories h ON h.id = other.history_id + 0 WHERE other.match_id = own.match_id AND h.account_id + 0 `
	for _, match := range list(q, only[MatchID], `SELECT DISTINCT match_id FROM seats own JOIN matches m ON m.id = match_id
		WHERE history_id IN `+historiesOf+` AND open AND table_code <> '' AND `+seatHeldBy+`= $2) AND NOT `+seatHeldBy+`NOT IN ($1, $2))
		AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = own.match_id)`, a, b) {
		q.withdrawItems(TurnItem, string(match))
		q.exec(`DELETE FROM matches WHERE id = $1`, match)
	}
}

func (q *session) admit(t Table) {
	a := t.Admission
	unaccepted := value[int](q, `SELECT COUNT(*) FROM inbox WHERE history_id IN `+historiesOf+` AND kind = $3 AND dismissed AND lapses_at + 0 > $4
		AND (SELECT account_id FROM histories WHERE id = sender_id) = $2`, t.Invited, a.Account, string(InvitationItem), micros(t.Created))
	slowMatches := value[int](q, `SELECT COUNT(DISTINCT match_id) FROM seats JOIN deadlines USING (match_id) WHERE history_id IN `+historiesOf+` AND open`, a.Account)
	q.fail(a.Check(Commitments{q.waitingTables(a.Account), slowMatches, unaccepted}))
}

// Accounts lists who is at the table.
func (t Table) Accounts() []AccountID {
	return accountIDs(t.Members, func(m Member) AccountID { return m.Account })
}

// Member is a player at a table.
type Member struct {
	Account AccountID
	// Name is the one that they sat down with. Written empty, it is the account's.
	Name string
	// Match is empty until the table starts.
	Match MatchID
}

func (q *session) tables(where string, args ...any) []Table {
	const guest = `histories h JOIN accounts a ON a.id = h.account_id WHERE h.id = invited_id AND NOT a.gone)`
	tables := list(q, func(t *Table) []any {
		return []any{&t.Code, &t.Version, &t.Game, &t.Variant, &t.Seats, &t.Listed, &t.WasListed, &t.Rematch, instant{&t.Created}, instant{&t.Starts}, &t.TimeControl,
			&t.Invited, &t.InvitedName, &t.Club, instant{&t.Lapses}}
	}, `SELECT code, version, game, variant, seats, listed, was_listed, rematch, created_at, starts_at, time_control,
		COALESCE((SELECT a.id FROM `+guest+`, 0), COALESCE((SELECT a.name FROM `+guest+`, ''), club_id, lapses_at FROM game_tables WHERE `+where, args...)
	for i, table := range tables {
		listLater(q, &tables[i].Members, func(m *Member) []any { return []any{&m.Account, &m.Name, &m.Match} },
			`SELECT a.id, COALESCE(NULLIF(members.name, ''), a.name), match_id FROM members JOIN histories h ON h.id = history_id JOIN accounts a ON a.id = h.account_id
			WHERE table_code = $1 ORDER BY arrival`, table.Code)
	}
	q.wait()
	return tables
}

// Table finds a table by its code.
func (s *Store) Table(ctx context.Context, code string) (Table, error) {
	return read(ctx, s, func(q *session) Table { return first(q, q.tables(`code = $1`, code)) })
}

// attended is SQL for a table that waits with someone present, or waits until after the time in $3. The servers were alive at $1.
const attended = `(code IN (SELECT subject FROM ` + present + ` WHERE activity = $2)
		OR (lapses_at > $3 AND EXISTS (SELECT 1 FROM members WHERE table_code = code)))`

// ListedTables returns the newest listed tables that are waiting: with someone present, or until they lapse.
func (s *Store) ListedTables(ctx context.Context, now time.Time, limit int) ([]Table, error) {
	return read(ctx, s, func(q *session) []Table {
		return q.tables(`starts_at = 0 AND club_id = 0 AND listed AND `+attended+` ORDER BY created_at DESC LIMIT $4`, aliveSince(now), string(Waiting), micros(now), limit)
	})
}

// ClubTables is [Store.ListedTables] for the tables that are open to a club.
func (s *Store) ClubTables(ctx context.Context, club ClubID, now time.Time, limit int) ([]Table, error) {
	return read(ctx, s, func(q *session) []Table {
		// The host of a new table is not reported present until the next tick.
		return q.tables(`starts_at = 0 AND club_id = $5 AND (`+attended+` OR (created_at > $1 AND version = 1)) ORDER BY created_at DESC LIMIT $4`,
			aliveSince(now), string(Waiting), micros(now), limit, club)
	})
}

// WaitingTables returns the tables at which an account waits for the start.
func (s *Store) WaitingTables(ctx context.Context, id AccountID) ([]Table, error) {
	return read(ctx, s, func(q *session) []Table { return q.waitingTables(id) })
}

func (q *session) waitingTables(id AccountID) []Table {
	return q.tables(`starts_at = 0 AND code IN (SELECT table_code FROM members WHERE history_id IN `+historiesOf+` AND match_id = '')
		ORDER BY created_at DESC`, id)
}

// SaveTables stores tables and the matches that they start, in one
// transaction. Each table must have the Version that was read, or 0 if it is
// new; otherwise the error is ErrConflict.
func (s *Store) SaveTables(ctx context.Context, tables []Table, matches []Change) error {
	return s.write(ctx, func(q *session) {
		var names []string
		var players []AccountID
		for _, t := range tables {
			names = append(names, "table/"+t.Code)
			players = append(players, t.Accounts()...)
		}
		for _, change := range matches {
			players = append(players, change.Match.Accounts()...)
		}
		q.lock(names...)
		q.lockAccounts(players...)
		for _, t := range tables {
			if t.Admission != nil {
				q.admit(t)
			}
			if !q.changed(`INSERT INTO game_tables VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14) ON CONFLICT (code) DO UPDATE
				SET version = $2, listed = $6, rematch = $7, starts_at = $9, was_listed = $11 WHERE game_tables.version + 1 = $2`,
				t.Code, t.Version+1, t.Game, t.Variant, t.Seats, t.Listed, t.Rematch, micros(t.Created), micros(t.Starts), t.TimeControl, t.Listed || t.WasListed,
				t.Invited, t.Club, micros(t.Lapses)) {
				q.fail(ErrConflict)
			}
			q.exec(`DELETE FROM members WHERE table_code = $1`, t.Code)
			for arrival, m := range t.Members {
				q.exec(`INSERT INTO members VALUES ($2, $3, $1, $4, COALESCE(NULLIF($5, ''), (SELECT name FROM accounts WHERE id = `+owner+`), ''))`,
					m.Account, t.Code, arrival, m.Match, m.Name)
			}
			if t.Invited != 0 && len(t.Members) == 0 {
				q.closeInvitation(t.Code)
			} else if t.Invited != 0 {
				q.withdrawItems(InvitationItem, t.Code)
				q.putItems(t.Items...)
			}
			if len(matches) > 0 && !t.Listed && !t.WasListed {
				q.acquaint(t.Code)
			}
		}
		for _, change := range matches {
			q.apply(change)
			q.keepNames(change.Match)
		}
	})
}
