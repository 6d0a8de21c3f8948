package persist

import "context"

// ClockedMatches lists the unfinished matches that have a [Match.TimeControl].
func (s *Store) ClockedMatches(ctx context.Context) ([]MatchID, error) {
	return read(ctx, s, func(q *session) []MatchID {
		return list(q, only[MatchID], `SELECT DISTINCT match_id FROM seats JOIN matches m ON m.id = match_id WHERE open AND time_control <> ''`)
	})
}

// LastRankedSeat returns the seat that an account had in the newest of a slot's matches that has a result, or 0.
func (s *Store) LastRankedSeat(ctx context.Context, id AccountID, slot string) (int, error) {
	return read(ctx, s, func(q *session) (seat int) {
		q.row(`SELECT s.seat FROM seats s JOIN results r ON r.match_id = s.match_id AND r.seat = s.seat
			WHERE s.history_id IN `+historiesOf+` AND slot = $2 ORDER BY s.created_at DESC LIMIT 1`, id, slot).scan(&seat)
		return seat
	})
}
