package persist

import (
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
