//go:build unix

package datadir

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

func writable(path string) error { return unix.Access(path, unix.W_OK) }

// lock locks the folder itself, which leaves no file behind and ends with the process.
func (s Site) lock(alone bool) (unlock func(), err error) {
	folder, err := os.Open(s.Folder)
	if err != nil {
		return nil, err
	}
	how, busy := unix.LOCK_SH, "the arcade in %s is being restored: wait until that is done"
	if alone {
		how, busy = unix.LOCK_EX, "a server is running on %s: stop it first"
	}
	// Any other failure means a file system without locks, which is no reason to stay shut.
	if err := unix.Flock(int(folder.Fd()), how|unix.LOCK_NB); errors.Is(err, unix.EWOULDBLOCK) {
		_ = folder.Close()
		return nil, fmt.Errorf(busy, s.Folder)
	}
	return func() { _ = folder.Close() }, nil
}
