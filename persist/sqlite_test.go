package persist

import (
	"errors"
	"path/filepath"
	"testing"
)

func TestACommitAsksTheDriveToEmptyItsCache(t *testing.T) {
	store, err := OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "keycade.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	var fullSync, synchronous int
	err = store.write(t.Context(), func(q *session) {
		q.row(`PRAGMA fullfsync`).scan(&fullSync)
		q.row(`PRAGMA synchronous`).scan(&synchronous)
	})
	if err != nil || fullSync != 1 || synchronous != 2 {
		t.Errorf("fullfsync is %d and synchronous %d: %v", fullSync, synchronous, err)
	}
}

func TestTheLogStartsOverOnceItIsLong(t *testing.T) {
	db, _, err := openSQLite(t.Context(), filepath.Join(t.TempDir(), "keycade.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.close()
	db.stop()
	db.checkpointer.Wait()
	logAfter := func(bytes int) (pages int) {
		err := errors.Join(db.transact(t.Context(), true, func(q *session) { q.exec(`INSERT INTO constants VALUES (random(), zeroblob($1))`, bytes) }),
			db.pool.QueryRow(`PRAGMA wal_checkpoint(NOOP)`).Scan(new(int), &pages, new(int)))
		if err != nil {
			t.Fatal(err)
		}
		return pages
	}
	logAfter(logPages * 4096)
	before := logAfter(1)
	db.checkpoint()
	if after := logAfter(1); before < logPages || after > lastPages {
		t.Errorf("the log has %d pages before a checkpoint, and %d after", before, after)
	}
}
