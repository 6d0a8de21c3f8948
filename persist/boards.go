package persist

import (
	"context"
	"fmt"
	"time"
)

// Board names one hall of fame.
type Board struct {
	Game, Variant string
	// Period is empty for all time, a month as 2006-01, or the day of a daily challenge as 2006-01-02.
	Period string
	Typed  bool
	// Average ranks the best average of results in a row.
	Average bool
	// Fastest ranks a game of fewest moves by time alone.
	Fastest bool
}

// key is a stored format.
func (b Board) key() string {
	flags := ""
	for i, set := range []bool{b.Typed, b.Average, b.Fastest} {
		if set {
			flags += "taf"[i : i+1]
		}
	}
	return b.Game + "/" + b.Variant + "/" + b.Period + "/" + flags
}

// Entry is a player's best on a board.
type Entry struct {
	Rank    int
	Account AccountID
	Name    string
	// Score is moves, milliseconds or wins. Only an average has a fraction.
	Score float64
	Time  time.Duration
	// Match set the score, or completed the average.
	Match MatchID
	At    time.Time

	// Entries are ordered by sortKey, then by which came first.
	sortKey int64
}

const entryColumns = `account_id, (SELECT name FROM accounts WHERE id = account_id), score, ms, match_id, at, sort_key`

func (e *Entry) fields() []any {
	return []any{&e.Account, &e.Name, &e.Score, millis{&e.Time}, &e.Match, instant{&e.At}, &e.sortKey}
}

// Top returns the first entries of a board.
func (s *Store) Top(ctx context.Context, board Board, limit int) ([]Entry, error) {
	return read(ctx, s, func(q *session) []Entry {
		entries := list(q, (*Entry).fields, `SELECT `+entryColumns+` FROM entries
			WHERE board = $1 AND shown ORDER BY sort_key, at, account_id LIMIT $2`, board.key(), limit)
		for i := range entries {
			entries[i].Rank = i + 1
		}
		return entries
	})
}

// Standing returns an account's entry on a board, with its place.
func (s *Store) Standing(ctx context.Context, board Board, id AccountID) (Entry, error) {
	return read(ctx, s, func(q *session) (e Entry) {
		q.must(q.row(`SELECT `+entryColumns+` FROM entries
			WHERE account_id = `+owner+` AND board = $2 AND shown`, id, board.key()).scan(e.fields()...))
		q.row(placeQuery, board.key(), e.sortKey, micros(e.At), e.Account).scan(&e.Rank)
		return e
	})
}

// A sort key is read as digits of tierBits each, and tallies counts the entries
// under every prefix of them. Those ahead of an entry are then a short sum in
// each tier, however many players the board has.
const (
	tierBits = 6
	tiers    = 9
	keyBits  = tierBits * (tiers + 1)
)

var placeQuery, tallyQuery = func() (place, tally string) {
	const key = `CAST($2 AS BIGINT)`
	place = fmt.Sprintf(`SELECT CAST(1 + (SELECT COUNT(*) FROM entries WHERE board = $1 AND shown
		AND sort_key >= (%[1]s >> %[2]d) << %[2]d AND sort_key <= $2 AND (sort_key < $2 OR at < $3 OR (at = $3 AND account_id < $4)))`, key, tierBits)
	tally = `INSERT INTO tallies VALUES `
	for tier := 1; tier <= tiers; tier++ {
		shift := tier * tierBits
		place += fmt.Sprintf(` + (SELECT COALESCE(SUM(players), 0) FROM tallies WHERE board = $1 AND tier = %[2]d
			AND prefix >= (%[1]s >> %[3]d) << %[4]d AND prefix < %[1]s >> %[5]d)`, key, tier, shift+tierBits, tierBits, shift)
		tally += fmt.Sprintf(`($1, %d, %s >> %d, $3),`, tier, key, shift)
	}
	return place + ` AS BIGINT)`, tally[:len(tally)-1] + ` ON CONFLICT (board, tier, prefix) DO UPDATE SET players = tallies.players + excluded.players`
}()

func (q *session) tally(board string, sortKey int64, players int) {
	q.exec(tallyQuery, board, sortKey, players)
}
