package operate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/datadir"
	"example.com/keycade/hostkeys"
	"example.com/keycade/persist"
)

// Restore puts a backup into the data folder, once all of it has been read and
// found sound. It refuses a folder that a server is using. Only force replaces
// an arcade, whose files are then kept in a folder beside the new ones.
func (a Arcade) Restore(ctx context.Context, file string, force bool) error {
	if a.Database != "" {
		return errors.New("a backup restores into a data folder: leave out --database, then move it with copy-to; for a pg_dump file, use pg_restore")
	}
	home, err := datadir.Find(a.Data, "")
	if err != nil {
		return err
	}
	backup, err := os.Open(file)
	if err != nil {
		return fmt.Errorf("cannot read %s: %w", file, cause(err))
	}
	defer backup.Close()

	m := &meter{terminal: a.Progress}
	r := restoring{home: home, force: force, backup: &metered{ctx: ctx, from: backup, meter: m, step: "Unpacking", total: sizeOf(file)}}
	err = r.run(ctx)
	m.wipe()
	if err != nil {
		return fmt.Errorf("%s was not restored: %w", file, cmp.Or(ctx.Err(), err))
	}
	if r.aside != "" {
		_ = a.say("The arcade that was there is in %s. Delete that when you are sure.", r.aside)
	}
	return a.say("Restored %s into %s. Host key: %s", file, home.Folder, r.fingerprint)
}

type restoring struct {
	home   datadir.Home
	backup *metered
	force  bool

	fingerprint string
	// aside is the folder that the replaced arcade went to.
	aside string
}

func (r *restoring) run(ctx context.Context) error {
	folder := r.home.Folder
	// Remove takes only empty folders, so this tidies up after a failure and does nothing after a success.
	for _, missing := range slices.Backward(missingFolders(folder)) {
		defer os.Remove(missing)
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	unlock, err := r.home.LockOut()
	if err != nil {
		return err
	}
	defer unlock()
	old, err := arcadeFiles(folder)
	if err != nil {
		return err
	} else if len(old) > 0 && !r.force {
		return fmt.Errorf("%s holds an arcade: name an empty folder with --data, or replace it with --force", folder)
	}
	owner, err := os.Stat(folder)
	if err != nil {
		return err
	}
	staged, err := os.MkdirTemp(folder, ".restoring-")
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", folder, cause(err))
	}
	defer os.RemoveAll(staged)
	if err := unpack(r.backup, staged, owner); err != nil {
		return err
	}
	if err := r.verify(ctx, staged); err != nil {
		return err
	}
	return r.swap(old, staged, owner)
}

// missingFolders lists those that making a folder would make, deepest first.
func missingFolders(folder string) []string {
	if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) || folder == filepath.Dir(folder) {
		return nil
	}
	return append([]string{folder}, missingFolders(filepath.Dir(folder))...)
}

// arcadeFiles names an arcade's files in a folder, the database first.
func arcadeFiles(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if owned.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (r *restoring) verify(ctx context.Context, staged string) error {
	r.backup.meter.show("Verifying", 0, 0)
	database := filepath.Join(staged, archivedDatabase)
	files, err := hostkeys.Export(staged)
	if err != nil {
		return errors.New("a host key in it is damaged")
	}
	published, err := ssh.ParsePrivateKey(files[publishedKey])
	if err != nil || sizeOf(database) == 0 {
		return errNotABackup
	}
	r.fingerprint = ssh.FingerprintSHA256(published.PublicKey())
	// The outer error would name the staged file.
	return errors.Unwrap(persist.VerifySQLite(ctx, database))
}

// swap only renames, so even a power cut halfway leaves every file in one folder or another.
func (r *restoring) swap(old []string, staged string, owner fs.FileInfo) error {
	folder := r.home.Folder
	fresh, err := arcadeFiles(staged)
	if err != nil {
		return err
	}
	var moves []move
	if len(old) > 0 {
		if r.aside, err = os.MkdirTemp(folder, time.Now().UTC().Format("replaced-2006-01-02-")); err != nil {
			return err
		}
		defer os.Remove(r.aside) // It is empty if all was moved back.
		aside, err := os.Open(r.aside)
		if err != nil {
			return err
		}
		defer aside.Close()
		if err := handOver(aside, owner); err != nil {
			return err
		}
	}
	for _, name := range old {
		moves = append(moves, move{filepath.Join(folder, name), filepath.Join(r.aside, name)})
	}
	// The database leaves first and comes last, so it is never there with the wrong keys or side files.
	for _, name := range slices.Backward(fresh) {
		moves = append(moves, move{filepath.Join(staged, name), filepath.Join(folder, name)})
	}
	defer syncFolder(folder)
	return moveAll(moves)
}

type move struct{ from, to string }

// moveAll makes every move, or takes back those that it made.
func moveAll(moves []move) error {
	for i, m := range moves {
		if err := os.Rename(m.from, m.to); err != nil {
			for _, made := range slices.Backward(moves[:i]) {
				err = errors.Join(err, os.Rename(made.to, made.from))
			}
			return err
		}
	}
	return nil
}
