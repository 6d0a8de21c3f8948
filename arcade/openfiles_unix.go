//go:build unix

package arcade

import (
	"math"
	"os"
	"syscall"
)

// descriptors returns how many files this process may have open, and how many it has.
func descriptors() (limit, open int) {
	var files syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &files) != nil {
		return math.MaxInt32, 0
	}
	// Not every system lists them, and a fresh server has about this many.
	const usual = 12
	listed, _ := os.ReadDir("/dev/fd")
	return int(min(files.Cur, math.MaxInt32)), max(len(listed), usual)
}
