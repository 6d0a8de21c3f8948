package persist

import (
	"context"
	"database/sql"
	"maps"
	"slices"
)

// Exec runs statements on the connection that writes, as an operator's own tools might.
func (s *Store) Exec(ctx context.Context, script string) (err error) {
	switch db := s.db.(type) {
	case *sqliteDB:
		db.writing <- struct{}{}
		defer func() { <-db.writing }()
		_, err = db.writer.conn.ExecContext(ctx, script)
	case *postgresDB:
		_, err = db.pool.Exec(ctx, script)
	}
	return err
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
	return s.writeAccount(ctx, id, func(q *session) {
		q.takeEntries(`account_id = `+owner+` AND substr(board, 1, length($2)) = $2`, id, game+"/"+variant+"/")
		q.exec(`DELETE FROM bests WHERE history_id IN `+historiesOf+` AND game = $2 AND variant = $3`, id, game, variant)
		q.addJob(job{history: id, task: recountTask, game: game, variant: variant})
	})
}

// Plans returns SQLite's plan for every statement that the store has run so far.
func (s *Store) Plans(ctx context.Context) (map[string][]string, error) {
	db, _ := s.db.(*sqliteDB)
	queries := maps.Clone(db.writer.prepared)
	var taken []*sqliteLink
	for range cap(db.readers.lent) {
		taken = append(taken, db.readers.take())
	}
	for _, reader := range taken {
		maps.Copy(queries, reader.prepared)
		db.readers.put(reader)
	}
	unknown := slices.Repeat([]any{sql.NullString{}}, 64)
	return read(ctx, s, func(q *session) map[string][]string {
		plans := map[string][]string{}
		for query := range queries {
			plans[query] = list(q, func(step *string) []any { return []any{new(int), new(int), new(int), step} }, `EXPLAIN QUERY PLAN `+query, unknown...)
		}
		return plans
	})
}

// Connections is how many the store has open to PostgreSQL.
func (s *Store) Connections() int {
	db, _ := s.db.(*postgresDB)
	return int(db.pool.Stat().TotalConns())
}

// SQLiteFile is where an SQLite store lies.
func (s *Store) SQLiteFile() string {
	db, _ := s.db.(*sqliteDB)
	return db.files.path
}
