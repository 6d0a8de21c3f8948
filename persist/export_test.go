package persist

import (
	"context"
	"database/sql"
	"maps"
	"slices"
)

// Exec runs statements on the connection that writes, as an operator's own tools might.
func (s *Store) Exec(ctx context.Context, script string) error {
	if db, ok := s.db.(*sqliteDB); ok {
		db.writing.Lock()
		defer db.writing.Unlock()
		_, err := db.conn.ExecContext(ctx, script)
		return err
	}
	return s.db.view(ctx, func(q *session) { q.exec(script) })
}

// Count runs a query of one number.
func (s *Store) Count(ctx context.Context, query string) (int, error) {
	return read(ctx, s, func(q *session) (n int) {
		q.must(q.row(query).scan(&n))
		return n
	})
}

// Recount derives an account's entries and best wins in a variant from its results alone.
func (s *Store) Recount(ctx context.Context, id AccountID, game, variant string) error {
	return s.write(ctx, func(q *session) {
		for _, history := range list(q, only[AccountID], `SELECT id FROM histories WHERE account_id = `+owner, id) {
			q.recount(Result{History: history, Game: game, Variant: variant})
		}
	})
}

// Plans returns SQLite's plan for every statement that the store has run so far.
func (s *Store) Plans(ctx context.Context) (map[string][]string, error) {
	db, _ := s.db.(*sqliteDB)
	q := session{ctx: ctx, db: db.pool}
	plans := map[string][]string{}
	unknown := slices.Repeat([]any{sql.NullString{}}, 16)
	for _, query := range slices.AppendSeq(slices.Collect(maps.Keys(db.readers.statements)), maps.Keys(db.writer.statements)) {
		plans[query] = list(&q, func(step *string) []any { return []any{new(int), new(int), new(int), step} }, `EXPLAIN QUERY PLAN `+query, unknown...)
	}
	return plans, q.err
}

// Connections is how many the store has open to PostgreSQL.
func (s *Store) Connections() int {
	db, _ := s.db.(*postgresDB)
	return db.pool.Stats().OpenConnections
}
