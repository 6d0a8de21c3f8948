package persist

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
)

// sqliteFiles notices when a database is deleted, replaced or emptied under its
// server. SQLite would go on committing to a file that nobody can open again.
type sqliteFiles struct {
	path      string
	data, log os.FileInfo
	lost      error
}

func findSQLiteFiles(path string) (f sqliteFiles, err error) {
	// SQLite keeps the log beside the file that a link leads to.
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return f, err
	}
	if f.path, err = filepath.Abs(path); err != nil {
		return f, err
	}
	if f.data, err = os.Stat(f.path); err != nil {
		return f, err
	}
	f.log, err = os.Stat(f.path + "-wal")
	return f, err
}

// check fails for good once the files are lost. It first rescues what conn can still read.
func (f *sqliteFiles) check(conn *sql.Conn) error {
	if f.lost != nil {
		return f.lost
	}
	data, dataErr := os.Stat(f.path)
	log, logErr := os.Stat(f.path + "-wal")
	if dataErr == nil && logErr == nil && os.SameFile(data, f.data) && os.SameFile(log, f.log) && data.Size() > 0 {
		return nil
	}
	for _, err := range []error{dataErr, logErr} {
		if err != nil && !os.IsNotExist(err) {
			return fmt.Errorf("%w: %w", errUnreachable, err)
		}
	}
	advice := "stop the server and restore a backup"
	if rescued := f.path + ".rescued"; vacuumInto(context.Background(), conn, rescued) == nil {
		advice = fmt.Sprintf("all of it is saved in %s: stop the server, remove what is left of %s and its -wal and -shm files, and give the saved file that name",
			rescued, filepath.Base(f.path))
	}
	f.lost = fmt.Errorf("%w: %s was deleted, replaced or emptied while in use; %s", errUnreachable, f.path, advice)
	return f.lost
}
