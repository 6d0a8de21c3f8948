//go:build unix

package operate_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestRootLeavesTheFolderToItsOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can write for another user")
	}
	const service = 54321
	_, backup := stopped(t)
	o := at(t.TempDir(), "")
	succeeds(t, os.Chown(o.Data, service, service))
	look := func(string) {
		succeeds(t, filepath.Walk(o.Data, func(path string, info fs.FileInfo, err error) error {
			if err == nil && info.Sys().(*syscall.Stat_t).Uid != service {
				t.Errorf("%s is not the service's", path)
			}
			return err
		}))
	}
	succeeds(t, o.Restore(t.Context(), backup, false))
	succeeds(t, o.Restore(t.Context(), backup, true))
	succeeds(t, o.Backup(t.Context(), backup, true))
	// These print while the database is open, when SQLite's side files exist.
	o.Out = terminal(look)
	succeeds(t, o.Announce(t.Context(), "hello"))
	succeeds(t, o.Check(t.Context()))
	look("")
}
