package persist

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

type runner interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// session runs a series of statements. After the first failure the rest do
// nothing, so a series reads as its SQL and is checked once, at the end.
type session struct {
	ctx  context.Context
	db   runner
	err  error
	held held
}

func (q *session) fail(err error) {
	if q.err == nil {
		q.err = err
	}
}

// must fails with ErrNotFound unless found.
func (q *session) must(found bool) {
	if !found {
		q.fail(ErrNotFound)
	}
}

// exec runs a statement whose answer nobody needs.
func (q *session) exec(query string, args ...any) { q.changed(query, args...) }

// refuse fails with err if the query has a row.
func (q *session) refuse(err error, query string, args ...any) {
	if q.exists(query, args...) {
		q.fail(err)
	}
}

// changed tells whether the statement changed a row.
func (q *session) changed(query string, args ...any) bool {
	if q.err != nil {
		return false
	}
	result, err := q.db.ExecContext(q.ctx, query, args...)
	if err != nil {
		q.fail(err)
		return false
	}
	changed, err := result.RowsAffected()
	q.fail(err)
	return changed > 0
}

// each calls visit for every row. The rows hold the connection, so visit must not query.
func (q *session) each(query string, args []any, visit func(*sql.Rows) error) {
	if q.err != nil {
		return
	}
	rows, err := q.db.QueryContext(q.ctx, query, args...)
	if err != nil {
		q.fail(err)
		return
	}
	defer rows.Close()
	for q.err == nil && rows.Next() {
		q.fail(visit(rows))
	}
	q.fail(rows.Err())
}

type row struct {
	q     *session
	query string
	args  []any
}

func (q *session) row(query string, args ...any) row { return row{q, query, args} }

// scan tells whether there was a row.
func (r row) scan(into ...any) (found bool) {
	r.q.each(r.query, r.args, func(rows *sql.Rows) error {
		found = true
		return rows.Scan(into...)
	})
	return found && r.q.err == nil
}

func (q *session) exists(query string, args ...any) bool {
	return q.row(query+` LIMIT 1`, args...).scan(new(int))
}

// list reads every row into a T, whose fields for the columns are given by fields.
func list[T any](q *session, fields func(*T) []any, query string, args ...any) []T {
	var all []T
	q.each(query, args, func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return rows.Scan(fields(&all[len(all)-1])...)
	})
	return all
}

// only is the fields of a row with one column.
func only[T any](value *T) []any { return []any{value} }

// micros is a time as it is stored. The zero time is 0.
func micros(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMicro()
}

// instant scans a stored time.
type instant struct{ into *time.Time }

func (i instant) Scan(value any) error {
	n, ok := value.(int64)
	if !ok {
		return fmt.Errorf("stored time is %T, not a number", value)
	}
	*i.into = time.Time{}
	if n != 0 {
		*i.into = time.UnixMicro(n).UTC()
	}
	return nil
}

// millis scans a stored duration.
type millis struct{ into *time.Duration }

func (m millis) Scan(value any) error {
	n, ok := value.(int64)
	if !ok {
		return fmt.Errorf("stored duration is %T, not a number", value)
	}
	*m.into = time.Duration(n) * time.Millisecond
	return nil
}
