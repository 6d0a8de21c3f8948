package persist

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlitelib "modernc.org/sqlite/lib"
)

// OpenSQLite opens the database file at path, creating or upgrading it as
// needed. One that is not an arcade's, or is from a newer version, is refused untouched.
func OpenSQLite(ctx context.Context, path string) (*Store, error) {
	db, upgraded, err := openSQLite(ctx, path)
	if err != nil {
		return nil, inFile(path, err)
	}
	return newStore(ctx, db, upgraded)
}

// VerifySQLite reads the whole database file at path, if there is one, and
// reports damage and whatever else OpenSQLite would refuse. It changes nothing.
func VerifySQLite(ctx context.Context, path string) error {
	return inFile(path, inspectSQLite(ctx, path, true))
}

// inFile adds the database's path to an error, if there is one.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("database %s: %w", path, err)
}

// sqliteDB has one connection that writes, and a few that read beside it.
type sqliteDB struct {
	pool    *sql.DB
	readers *readerPool

	// writing serves in order of arrival, which a mutex does not: a job would take two turns to a move's one.
	writing chan struct{}
	writer  sqliteLink
	files   sqliteFiles
	// queue is lent to each transaction in turn.
	queue []statement

	erasing sync.Mutex

	committed    chan struct{}
	stop         context.CancelFunc
	checkpointer sync.WaitGroup
}

// On macOS a plain fsync leaves a commit in the drive's cache, which fullfsync empties.
const sqliteSettings = "mode=rw&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)" +
	"&_pragma=secure_delete(1)&_pragma=foreign_keys(1)&_pragma=journal_size_limit(16777216)&_pragma=wal_autocheckpoint(0)&_txlock=immediate"

func openSQLite(ctx context.Context, path string) (db *sqliteDB, upgraded bool, err error) {
	if err := inspectSQLite(ctx, path, false); err != nil {
		return nil, false, err
	}
	if err := createPrivately(path); err != nil {
		return nil, false, err
	}
	pool, err := sql.Open("sqlite", sqliteURL(path, sqliteSettings))
	if err != nil {
		return nil, false, err
	}
	db = &sqliteDB{pool: pool, writing: make(chan struct{}, 1), committed: make(chan struct{}, 1)}
	if err = vacuumOldFormat(ctx, pool); err == nil {
		upgraded, err = migrate(ctx, pool, goose.DialectSQLite3, "WITHOUT ROWID")
	}
	if err == nil {
		db.files, err = findSQLiteFiles(path)
	}
	if err == nil {
		db.writer.conn, err = pool.Conn(ctx)
	}
	if err != nil {
		return nil, false, errors.Join(err, pool.Close())
	}
	db.readers = newReaderPool(max(4, runtime.GOMAXPROCS(0)))
	ctx, db.stop = context.WithCancel(context.WithoutCancel(ctx))
	db.checkpointer.Go(func() { db.checkpoints(ctx) })
	return db, upgraded, nil
}

// createPrivately makes sure of a writable file that only its owner reads;
// SQLite gives its side files the same mode. An existing file is not opened,
// since closing it would drop the locks that SQLite holds on it in this process.
func createPrivately(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

func sqliteURL(path, query string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: query}).String()
}

// readOnly is the settings for reading a file without a write to its folder.
// Even a reader creates side files, unless told that nobody is writing.
func readOnly(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if _, err := os.Stat(path + "-wal"); err != nil {
		return "mode=ro&immutable=1"
	} else if _, err := os.Stat(path + "-shm"); err != nil {
		// The log's index is then kept in memory.
		return "mode=ro&vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
	}
	return "mode=ro&_pragma=busy_timeout(5000)"
}

func inspectSQLite(ctx context.Context, path string, whole bool) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	db, err := sql.Open("sqlite", sqliteURL(path, readOnly(path)))
	if err != nil {
		return err
	}
	defer db.Close()

	var tables, ours int
	err = db.QueryRowContext(ctx, `SELECT COUNT(*), COUNT(*) FILTER (WHERE name = $1) FROM sqlite_schema`, versionTable).Scan(&tables, &ours)
	switch {
	case err != nil || tables == 0:
	case ours == 0:
		return errors.New("it holds another program's data: choose another folder")
	default:
		err = checkVersion(ctx, db)
	}
	verdict := "ok"
	if err == nil && whole {
		err = db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict)
	}
	if code := sqliteCode(err); code == sqlitelib.SQLITE_CORRUPT || code == sqlitelib.SQLITE_NOTADB {
		verdict = err.Error()
	}
	if verdict != "ok" {
		return fmt.Errorf("it is damaged (%s): restore a backup", strings.Join(strings.Fields(verdict), " "))
	}
	return err
}

// sqliteCode is the primary result code in err, or 0.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// Statements are short, and the driver would start a goroutine for each one
// that can be cancelled, so view and transact let them run to their end.

func (db *sqliteDB) view(ctx context.Context, read func(*session)) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	reader := db.readers.take()
	defer db.readers.put(reader)
	q := session{ctx: context.Background(), link: reader}
	if reader.conn == nil {
		if reader.conn, err = db.pool.Conn(q.ctx); err != nil {
			return err
		}
	}
	read(&q)
	q.wait()
	return q.err
}

func (db *sqliteDB) snapshot(ctx context.Context, read func(*session)) error {
	return db.view(ctx, func(q *session) {
		defer func() { _ = q.link.send(q.ctx, []statement{{query: `ROLLBACK`}}) }()
		q.exec(`BEGIN`)
		read(q)
		q.wait()
	})
}

func (db *sqliteDB) transact(_ context.Context, _ bool, write func(*session)) error {
	db.writing <- struct{}{}
	defer func() { <-db.writing }()
	if err := db.files.check(db.writer.conn); err != nil {
		return err
	}
	q := session{ctx: context.Background(), link: &db.writer, queue: db.queue}
	committed := false
	defer func() {
		if !committed {
			// This fails harmlessly where SQLite has rolled back already.
			_, _ = db.writer.conn.ExecContext(q.ctx, `ROLLBACK`)
		}
	}()
	q.exec(`BEGIN IMMEDIATE`)
	q.refuse(errUpgraded, `SELECT 1 FROM `+versionTable+` WHERE version_id > $1`, knownFormat)
	write(&q)
	q.commit()
	committed, db.queue = q.err == nil, q.queue
	select {
	case db.committed <- struct{}{}:
	default:
	}
	return q.err
}

func (db *sqliteDB) beat(ctx context.Context, write func(*session)) error {
	return db.transact(ctx, false, write)
}

func (*sqliteDB) writers() int { return 1 }

// An SQLite arcade has one server, so there is nobody to tell.
func (*sqliteDB) notify(string) {}

func (*sqliteDB) listen(ctx context.Context, _ func(string)) { <-ctx.Done() }

func (*sqliteDB) confirm(context.Context) error { return nil }

// A local file cannot be unreachable.
func (*sqliteDB) giveUp() {}

func (db *sqliteDB) close() error {
	db.stop()
	db.checkpointer.Wait()
	db.writing <- struct{}{}
	defer func() { <-db.writing }()
	return errors.Join(db.readers.close(), db.writer.close(), db.pool.Close())
}

// SQLite would have a commit move the log into the database, with every move
// waiting behind it: for long after a backup, during which the log only grows.
const (
	checkpointPause = 100 * time.Millisecond
	// logPages is how long the log gets before it is moved.
	logPages = 1000
	// lastPages is how much of it may be moved while writers wait.
	lastPages = 50
)

// checkpoints moves the log beside the writer, until ctx ends.
func (db *sqliteDB) checkpoints(ctx context.Context) {
	for {
		select {
		case <-db.committed:
		case <-ctx.Done():
			return
		}
		select {
		case <-time.After(checkpointPause):
			db.checkpoint()
		case <-ctx.Done():
			return
		}
	}
}

// checkpoint reports no failure: the log stays whole, and a write will meet the cause too.
func (db *sqliteDB) checkpoint() {
	ctx := context.Background()
	pending := func(mode string) (length, left int) {
		var moved int
		_ = db.pool.QueryRowContext(ctx, `PRAGMA wal_checkpoint(`+mode+`)`).Scan(new(int), &length, &moved)
		return length, length - moved
	}
	length, left := pending(`NOOP`)
	// Writing to a file that has been emptied would hide that.
	if length < logPages || left == 0 || db.exclusively(func() error { return db.files.check(db.writer.conn) }) != nil {
		return
	}
	for tries := 0; left > lastPages && tries < 3; tries++ {
		// What a long read still needs cannot be moved, and must not be left to the writers when that ends.
		if _, held := pending(`PASSIVE`); held > logPages {
			return
		}
		_, left = pending(`NOOP`)
	}
	// The log starts over only if a write finds all of it moved.
	_ = db.exclusively(func() error {
		_, err := db.writer.conn.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
		return err
	})
}

func (db *sqliteDB) exclusively(work func() error) error {
	db.writing <- struct{}{}
	defer func() { <-db.writing }()
	return work()
}
