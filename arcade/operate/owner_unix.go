//go:build unix

package operate

import (
	"io/fs"
	"os"
	"syscall"
)

// handOver gives a file that root made to the owner of like, so that a service
// can open it. SQLite does the same for its own side files.
func handOver(file *os.File, like fs.FileInfo) error {
	owner, ok := like.Sys().(*syscall.Stat_t)
	if !ok || os.Geteuid() != 0 {
		return nil
	}
	return file.Chown(int(owner.Uid), int(owner.Gid))
}
