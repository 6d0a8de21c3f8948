package persist

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	sqlitelib "modernc.org/sqlite/lib"
)

// SnapshotSQLite writes the database at path, as it stands at one moment, to a
// new file that only its owner reads. A server may go on writing meanwhile.
// The database is not upgraded, so the copy still suits the version that wrote it.
func SnapshotSQLite(ctx context.Context, path, to string) error {
	if err := snapshotSQLite(ctx, path, to); err != nil {
		return fmt.Errorf("database %s: %w", path, err)
	}
	return nil
}

func snapshotSQLite(ctx context.Context, path, to string) error {
	if err := inspectSQLite(ctx, path, false); err != nil {
		return err
	}
	// SQLite would take a relative name that starts with "file:" for a URL.
	to, err := filepath.Abs(to)
	if err != nil {
		return err
	}
	// Only a connection that may write keeps a server that starts meanwhile from changing the file under it.
	err = snapshotWith(ctx, sqliteURL(path, "mode=rw&_pragma=busy_timeout(5000)"), to)
	if code := sqliteCode(err); code == sqlitelib.SQLITE_CANTOPEN || code == sqlitelib.SQLITE_READONLY {
		return snapshotWith(ctx, sqliteURL(path, readOnly(path)), to)
	}
	return err
}

func snapshotWith(ctx context.Context, url, to string) error {
	db, err := sql.Open("sqlite", url)
	if err != nil {
		return err
	}
	defer db.Close()
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return vacuumInto(ctx, conn, to)
}

// vacuumInto copies a connection's database to a new file, or leaves none.
func vacuumInto(ctx context.Context, conn *sql.Conn, to string) error {
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	// A disk that is handed the whole copy at once keeps the arcade's own syncs waiting.
	copying, done := context.WithCancel(ctx)
	var syncing sync.WaitGroup
	var synced error
	syncing.Go(func() {
		for ; copying.Err() == nil && synced == nil; time.Sleep(5 * time.Millisecond) {
			synced = file.Sync()
		}
	})
	_, err = conn.ExecContext(ctx, `VACUUM INTO $1`, to)
	done()
	syncing.Wait()
	if err = errors.Join(err, synced, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	return nil
}
