package persist

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"golang.org/x/sync/semaphore"
)

const (
	postgresConnections = 16
	// lockSeekers is how many of them may hold or await the exclusive lock. The rest stay free for moves and reads.
	lockSeekers = 2
	// postgresPatience is how long a player waits for a database that has gone silent.
	postgresPatience = 5 * time.Second
	diskFull         = "53100"
)

// Advisory locks are numbered by these, "keyx" and "keym" in ASCII, above the schema's number.
const (
	exclusiveLock = 0x6b657978 << 32
	migrationLock = 0x6b65796d << 32
)

// A server that vanishes in mid-transaction must not hold the others' lock for
// ever. The rest keeps statements on the indexes that they were written for: a
// plan kept from when a table was small goes on reading all of it, and a bitmap
// scan reads a player's whole past for one page.
const sessionSettings = `SET idle_in_transaction_session_timeout = '10s'; SET plan_cache_mode = force_custom_plan;
	SET enable_seqscan = off; SET enable_bitmapscan = off; SET jit = off`

// OpenPostgres opens the database at a postgres:// URL, creating or upgrading
// its tables as needed. One from a newer version is refused untouched.
func OpenPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// The parser's own message may quote the password.
		return nil, errors.New("the database URL is malformed: write postgres://USER:PASSWORD@HOST:PORT/NAME")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresPatience
	}
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	}))
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	db := &postgresDB{pool: pool, config: config, origin: rand.Text(), outbox: make(chan string, 4096), seekers: semaphore.NewWeighted(lockSeekers)}
	if err := db.migrate(ctx); err != nil {
		_ = pool.Close()
		return nil, fmt.Errorf("database %s on %s: %s", config.Database, config.Host, causeOf(err, config.Port))
	}
	db.awaited, db.abandon = context.WithCancel(context.Background())
	var sending context.Context
	sending, db.stop = context.WithCancel(context.Background())
	db.sender.Go(func() { db.sendNotices(sending) })
	return newStore(ctx, db), nil
}

// causeOf is one line. The driver's own text repeats itself for each address, with TLS and without.
func causeOf(err error, port uint16) string {
	const advice = "; check that PostgreSQL is running, and the URL"
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		err = refusal
	} else if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return fmt.Sprintf("cannot reach port %d (%v)%s", port, failure.Err, advice)
	} else if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Sprintf("no answer on port %d%s", port, advice)
	}
	return strings.Join(strings.Fields(err.Error()), " ")
}

type postgresDB struct {
	pool    *sql.DB
	seekers *semaphore.Weighted
	config  *pgx.ConnConfig
	// schema numbers the arcade's locks and notices, so that several can share a database.
	schema int64
	// origin marks this store's own notices, which it need not hear.
	origin string
	outbox chan string
	stop   context.CancelFunc
	sender sync.WaitGroup
	// awaited ends when the database is given up on, and every statement with it.
	awaited context.Context
	abandon context.CancelFunc
}

func (db *postgresDB) migrate(ctx context.Context) error {
	pool := db.pool
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.QueryRowContext(ctx, `SELECT CAST(oid AS BIGINT) FROM pg_namespace WHERE nspname = current_schema()`).Scan(&db.schema); err != nil {
		return fmt.Errorf("no schema to keep the tables in: %w", err)
	}
	// Servers that start together take turns, also at creating the table of versions.
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockID(migrationLock|db.schema), lock.WithLockTimeout(1, 300))
	if err != nil {
		return err
	}
	if err := locker.SessionLock(ctx, conn); err != nil {
		return err
	}
	defer func() { _ = locker.SessionUnlock(context.WithoutCancel(ctx), conn) }()

	var versioned, clashes bool
	err = conn.QueryRowContext(ctx, `SELECT COALESCE(bool_or(tablename = $1), FALSE), COALESCE(bool_or(tablename = ANY ($2)), FALSE)
		FROM pg_tables WHERE schemaname = current_schema()`, versionTable, lastingTables).Scan(&versioned, &clashes)
	switch {
	case err != nil:
	case versioned:
		err = checkVersion(ctx, pool)
	case clashes:
		err = errors.New("it holds another program's data: choose another database or schema")
	}
	if err != nil {
		return err
	}
	return migrate(ctx, pool, goose.DialectPostgres, "")
}

// patient bounds the wait for the database. A hang-up does not cut a statement
// short, which would cost the pool a connection and leave a commit in doubt.
func (db *postgresDB) patient(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		deadline = time.Now().Add(postgresPatience)
	}
	return context.WithDeadline(db.awaited, deadline)
}

func (db *postgresDB) view(ctx context.Context, read func(*session)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := db.patient(ctx)
	defer cancel()
	q := session{ctx: ctx, db: db.pool}
	read(&q)
	return db.explain(q.err)
}

// explain gives a failure its name in this package, if it has one.
func (db *postgresDB) explain(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == diskFull {
		return fmt.Errorf("%w: %w", ErrFull, err)
	} else if err != nil && db.awaited.Err() != nil {
		return ErrClosed
	}
	return err
}

func (db *postgresDB) transact(ctx context.Context, exclusive bool, write func(*session)) error {
	ctx, cancel := db.patient(ctx)
	defer cancel()
	if exclusive {
		if err := db.seekers.Acquire(ctx, 1); err != nil {
			return db.explain(err)
		}
		defer db.seekers.Release(1)
	}
	tx, err := db.pool.BeginTx(ctx, nil)
	if err != nil {
		return db.explain(err)
	}
	defer func() { _ = tx.Rollback() }()
	q := session{ctx: ctx, db: tx}
	if exclusive {
		q.exec(`SELECT pg_advisory_xact_lock($1)`, exclusiveLock|db.schema)
	}
	write(&q)
	if q.err == nil {
		q.fail(tx.Commit())
	}
	return db.explain(q.err)
}

func (*postgresDB) writers() int { return 4 }

func (db *postgresDB) giveUp() { db.abandon() }

func (db *postgresDB) close() error {
	defer db.abandon()
	db.stop()
	db.sender.Wait()
	return db.pool.Close()
}
