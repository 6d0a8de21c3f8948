//go:build !unix

package operate

import (
	"io/fs"
	"os"
)

// Here a new file takes its permissions from its folder.
func handOver(*os.File, fs.FileInfo) error { return nil }
