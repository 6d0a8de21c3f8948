//go:build unix

package operate_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"example.com/keycade/arcade/internal/testkit/must"
)

func TestRootLeavesTheFolderToItsOwner(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can write for another user")
	}
	const service = 54321
	_, backup := stopped(t)
	o := at(t.TempDir(), "")
	must.Do(t, os.Chown(o.Data, service, service))
	look := func(string) {
		must.Do(t, filepath.Walk(o.Data, func(path string, info fs.FileInfo, err error) error {
			if err == nil && info.Sys().(*syscall.Stat_t).Uid != service {
				t.Errorf("%s is not the service's", path)
			}
			return err
		}))
	}
	must.Do(t, o.Restore(t.Context(), backup, false))
	must.Do(t, o.Restore(t.Context(), backup, true))
	must.Do(t, o.Backup(t.Context(), backup, true))
	// These print while the database is open, when SQLite's side files exist.
	o.Out = terminal(look)
	must.Do(t, o.Announce(t.Context(), "hello"))
	must.Do(t, o.Check(t.Context()))
	look("")
}
