package persist

import (
	"context"
	"time"
)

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
	if length < logPages || left == 0 || db.alone(func() error { return db.files.check(db.writer.conn) }) != nil {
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
	_ = db.alone(func() error {
		_, err := db.writer.conn.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
		return err
	})
}

func (db *sqliteDB) alone(work func() error) error {
	db.writing <- struct{}{}
	defer func() { <-db.writing }()
	return work()
}
