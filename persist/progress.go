package persist

import (
	"context"
	"slices"
)

// Row is the latest results of an account in one variant, among the matches that began one way.
type Row struct {
	OnScreen bool
	// Results are oldest first, over all the account's histories. Wins too easy to rank have no place among them.
	Results []Result
}

// Rows returns both rows of an account in a variant, the screen's first, each with at most its last limit results.
func (s *Store) Rows(ctx context.Context, id AccountID, game, variant string, limit int) ([2]Row, error) {
	return read(ctx, s, func(q *session) [2]Row {
		rows := [2]Row{{OnScreen: true}, {}}
		// One history at a time is one run of an index.
		for _, history := range list(q, only[AccountID], `SELECT id FROM histories WHERE account_id = `+owner, id) {
			for i, row := range rows {
				rows[i].Results = append(rows[i].Results, q.results(`history_id = $1 AND kind = 'standard' AND game = $2 AND variant = $3
					AND began_on_screen = $4 AND `+inRowSQL+` ORDER BY at DESC LIMIT $5`, history, game, variant, row.OnScreen, limit)...)
			}
		}
		for i, row := range rows {
			slices.SortFunc(row.Results, func(a, b Result) int { return a.At.Compare(b.At) })
			rows[i].Results = row.Results[max(0, len(row.Results)-limit):]
		}
		return rows
	})
}

// WonInRow tells whether a result counts as a win in its row's averages.
func (r Result) WonInRow() bool { return r.won() && !r.turned() }

// OwnEntries returns an account's entry on each of some boards, without its rank and
// whether or not it is shown. Where there is none, the entry is zero.
func (s *Store) OwnEntries(ctx context.Context, id AccountID, boards ...Board) ([]Entry, error) {
	return read(ctx, s, func(q *session) []Entry {
		entries := make([]Entry, len(boards))
		for i, board := range boards {
			q.row(`SELECT `+entryColumns+` FROM entries WHERE account_id = `+owner+` AND board = $2`, id, board.key()).later(entries[i].fields()...)
		}
		q.wait()
		return entries
	})
}

// LastPlayed returns the variant of an account's latest standard result since its reset, among a game's or, with "", all.
func (s *Store) LastPlayed(ctx context.Context, id AccountID, of string) (game, variant string, err error) {
	err = s.view(ctx, func(q *session) {
		q.row(`SELECT game, variant FROM statistics WHERE history_id IN `+historiesOf+` AND $2 IN (game, '') ORDER BY at DESC LIMIT 1`, id, of).scan(&game, &variant)
	})
	return game, variant, err
}
