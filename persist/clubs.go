package persist

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"
)

// ClubID names a club for good, though its code may change. No club has the id 0.
type ClubID int64

// The refusals of a club's limits.
var (
	ErrClubFull     = errors.New("the club is full")
	ErrTooManyClubs = errors.New("in too many clubs")
)

// ClubLimits are the most members of a club, and the most clubs of an account.
type ClubLimits struct{ Members, Clubs int }

// Club is a group of players.
type Club struct {
	ID         ClubID
	Code, Name string
	Members    int
	// Founder is whoever has been a member longest.
	Founder AccountID
}

// ClubMember is a player in a club.
type ClubMember struct {
	Account AccountID
	Name    string
	Joined  time.Time
}

const (
	membersOfClub = `club_members m JOIN histories h ON h.id = m.history_id WHERE m.club_id = `
	clubsOf       = `(SELECT club_id FROM club_members WHERE history_id IN ` + historiesOf + `)`
)

func (q *session) clubs(where string, args ...any) []Club {
	return list(q, func(c *Club) []any { return []any{&c.ID, &c.Code, &c.Name, &c.Members, &c.Founder} },
		`SELECT id, code, name, (SELECT COUNT(*) FROM club_members WHERE club_id = clubs.id),
		COALESCE((SELECT h.account_id FROM `+membersOfClub+`clubs.id ORDER BY joined_at LIMIT 1), 0) FROM clubs WHERE `+where, args...)
}

// Club finds a club by its code.
func (s *Store) Club(ctx context.Context, code string) (Club, error) {
	return read(ctx, s, func(q *session) Club { return first(q, q.clubs(`code = $1`, code)) })
}

// Clubs lists an account's clubs by name.
func (s *Store) Clubs(ctx context.Context, id AccountID) ([]Club, error) {
	return read(ctx, s, func(q *session) []Club { return q.clubs(`id IN `+clubsOf+` ORDER BY name, id`, id) })
}

// AllClubs lists every club by name.
func (s *Store) AllClubs(ctx context.Context) ([]Club, error) {
	return read(ctx, s, func(q *session) []Club { return q.clubs(`TRUE ORDER BY name, id`) })
}

// ClubMembers lists a club's members, the founder first.
func (s *Store) ClubMembers(ctx context.Context, club ClubID) ([]ClubMember, error) {
	return readList(ctx, s, func(m *ClubMember) []any { return []any{&m.Account, &m.Name, instant{&m.Joined}} },
		`SELECT h.account_id, (SELECT name FROM accounts WHERE id = h.account_id), joined_at FROM `+membersOfClub+`$1 ORDER BY joined_at`, club)
}

func clubLock(club ClubID) string { return "club/" + strconv.FormatInt(int64(club), 10) }

// FoundClub makes a club of one member. A code that is in use gives ErrConflict.
func (s *Store) FoundClub(ctx context.Context, code, name string, founder AccountID, now time.Time, limits ClubLimits) error {
	id := ClubID(1 + rand.Int64N(1<<62))
	return s.writeAccount(ctx, founder, func(q *session) {
		if !q.changed(`INSERT INTO clubs VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, id, code, name, micros(now)) {
			q.fail(ErrConflict)
		}
		q.joinClub(id, founder, now, limits)
	})
}

// JoinClub makes an account a member, unless it is one.
func (s *Store) JoinClub(ctx context.Context, club ClubID, id AccountID, now time.Time, limits ClubLimits) error {
	return s.write(ctx, func(q *session) {
		q.lock(clubLock(club))
		q.lockAccounts(id)
		q.must(q.exists(`SELECT 1 FROM clubs WHERE id = $1`, club))
		if !q.exists(`SELECT 1 FROM club_members WHERE history_id IN `+historiesOf+` AND club_id = $2`, id, club) {
			q.joinClub(club, id, now, limits)
		}
	})
}

func (q *session) joinClub(club ClubID, id AccountID, now time.Time, limits ClubLimits) {
	q.refuse(ErrTooManyClubs, `SELECT 1 FROM accounts WHERE id = `+owner+` AND (SELECT COUNT(*) FROM `+clubsOf+` mine) >= $2`, id, limits.Clubs)
	q.refuse(ErrClubFull, `SELECT 1 FROM clubs WHERE id = $1 AND (SELECT COUNT(*) FROM club_members WHERE club_id = $1) >= $2`, club, limits.Members)
	q.exec(`INSERT INTO club_members VALUES ($1, $2, $3)`, club, id, micros(now))
	q.deriveClubResults(id, weekOf(dayOf(now)))
}

// LeaveClub takes a member out of a club, which ends with its last.
func (s *Store) LeaveClub(ctx context.Context, club ClubID, id AccountID) error {
	return s.write(ctx, func(q *session) {
		q.lock(clubLock(club))
		q.lockAccounts(id)
		q.must(q.changed(`DELETE FROM club_members WHERE history_id IN `+historiesOf+` AND club_id = $2`, id, club))
		q.exec(`DELETE FROM clubs WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM club_members WHERE club_id = $1)`, club)
	})
}

// RecodeClub gives a club another code. One that is in use gives ErrConflict.
func (s *Store) RecodeClub(ctx context.Context, club ClubID, code string) error {
	return s.write(ctx, func(q *session) {
		q.lock(clubLock(club))
		q.refuse(ErrConflict, `SELECT 1 FROM clubs WHERE code = $1`, code)
		q.must(q.changed(`UPDATE clubs SET code = $2 WHERE id = $1`, club, code))
	})
}

// mergeClubs leaves one membership of two, the older.
func (q *session) mergeClubs(from, into AccountID) {
	const theirs = `(SELECT id FROM histories WHERE account_id IN ($1, $2))`
	q.exec(`DELETE FROM club_members WHERE history_id IN `+theirs+` AND EXISTS (SELECT 1 FROM club_members older
		WHERE older.club_id = club_members.club_id AND older.history_id IN `+theirs+`
		AND (older.joined_at, older.history_id) < (club_members.joined_at, club_members.history_id))`, from, into)
}
