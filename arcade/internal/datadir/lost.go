package datadir

import (
	"fmt"
	"os"
	"path/filepath"
)

// MarkName is a file that says that an arcade has lived in its folder. Host
// keys cannot say so, since they may be put there beforehand. Its name is
// apart from the database's, so that "rm keycade.db*" leaves it.
const MarkName = "arcade-was-here"

const markText = "An arcade lives in this folder. While this file is here, Keycade refuses to start without its keycade.db.\n"

func (h Home) mark() error {
	path := filepath.Join(h.Folder, MarkName)
	if exists(path) {
		return nil
	}
	return os.WriteFile(path, []byte(markText), 0o600)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// CheckNotLost fails if the folder has had an SQLite database that is now missing or empty.
func (h Home) CheckNotLost() error {
	info, err := os.Stat(h.SQLiteFile())
	if h.Database != "" || (err == nil && info.Size() > 0) || (err != nil && !os.IsNotExist(err)) {
		return nil
	}
	// The first release left no mark, but it made its host keys only once it had a database.
	keys, _ := filepath.Glob(filepath.Join(h.Folder, "ssh_host_*_key"))
	emptied, state := err == nil, "missing"
	if emptied {
		state = "empty"
	}
	if exists(filepath.Join(h.Folder, MarkName)) || exists(h.SQLiteFile()+"-wal") || (emptied && len(keys) > 0) {
		return fmt.Errorf("the database %s is %s, though an arcade has lived there: bring it back with keycade restore --force FILE, "+
			"or start afresh by deleting %s and any keycade.db* in that folder", h.SQLiteFile(), state, MarkName)
	}
	return nil
}
