package datadir

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/keycade/hostkeys"
	"example.com/keycade/persist"
)

// Occupied is a site that a server is using.
type Occupied struct {
	Store *persist.Store
	// HostKeys has first the key whose fingerprint is the one to publish.
	HostKeys []ssh.Signer
	// Unverified is true if the time ran out before all of the SQLite file was searched for damage.
	Unverified bool
	unlock     func()
}

// Occupy opens a site for a server, making whatever a first start needs.
// All that is there is checked before anything is made, so a refusal changes nothing.
func (s Site) Occupy(ctx context.Context, verifyTime time.Duration) (*Occupied, error) {
	if err := s.inspect(); err != nil {
		return nil, err
	}
	whole, err := s.verify(ctx, verifyTime)
	if err != nil {
		return nil, err
	}
	o := &Occupied{Unverified: !whole, unlock: func() {}}
	if s.Database == "" {
		if err := os.MkdirAll(s.Folder, 0o700); err != nil {
			return nil, s.unwritable(err)
		}
		if o.unlock, err = s.lock(false); err != nil {
			return nil, err
		}
	}
	if o.Store, err = s.open(ctx); err != nil {
		o.unlock()
		return nil, err
	}
	if s.Database == "" {
		o.HostKeys, err = hostkeys.Load(s.Folder)
	} else {
		o.HostKeys, err = s.ShareHostKeys(ctx, o.Store)
	}
	if err != nil {
		_ = o.Close()
		return nil, err
	}
	return o, nil
}

// Close closes the database and lets go of the folder.
func (o *Occupied) Close() error {
	defer o.unlock()
	return o.Store.Close()
}

// LockOut keeps servers out of the folder until unlock is called. It fails while one is running there.
func (s Site) LockOut() (unlock func(), err error) { return s.lock(true) }

func (s Site) inspect() error {
	if info, err := os.Stat(s.Folder); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return s.unwritable(err)
	} else if !info.IsDir() {
		return s.unwritable(errors.New("it is a file"))
	}
	if _, err := hostkeys.Export(s.Folder); err != nil || s.Database != "" {
		return err
	}
	if err := writable(s.Folder); err != nil {
		return s.unwritable(err)
	}
	if err := writable(s.SQLiteFile()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write to the database %s: %w", s.SQLiteFile(), err)
	}
	return nil
}

// verify searches the SQLite file for damage, but keeps the players of a large arcade waiting only so long.
func (s Site) verify(ctx context.Context, patience time.Duration) (whole bool, err error) {
	if s.Database != "" {
		return true, nil
	}
	bounded, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err = persist.VerifySQLite(bounded, s.SQLiteFile()); err != nil && bounded.Err() != nil {
		return false, ctx.Err()
	}
	return true, err
}

func (s Site) unwritable(cause error) error {
	if path, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = path.Err
	}
	return fmt.Errorf("cannot write to the data folder %s: %w; fix that, or name another with --data", s.Folder, cause)
}

// HostKeysConstant names the stored value through which the servers of one
// PostgreSQL present the same host keys: JSON of hostkeys.Export.
const HostKeysConstant = "host-keys"

// ShareHostKeys returns the host keys that a shared database holds. If it
// holds none yet, it is given the folder's, which are made if need be.
func (s Site) ShareHostKeys(ctx context.Context, store *persist.Store) ([]ssh.Signer, error) {
	text, err := store.Constant(ctx, HostKeysConstant, func() (string, error) {
		if _, err := hostkeys.Load(s.Folder); err != nil {
			return "", err
		}
		files, err := hostkeys.Export(s.Folder)
		if err != nil {
			return "", err
		}
		text, err := json.Marshal(files)
		return string(text), err
	})
	if err != nil {
		return nil, err
	}
	var files map[string][]byte
	if err := json.Unmarshal([]byte(text), &files); err != nil {
		return nil, fmt.Errorf("the host keys in the database are damaged: %w", err)
	}
	var keys []ssh.Signer
	for _, name := range slices.Sorted(maps.Keys(files)) {
		key, err := ssh.ParsePrivateKey(files[name])
		if err != nil {
			return nil, fmt.Errorf("the host key %s in the database is damaged: %w", name, err)
		}
		if key.PublicKey().Type() == ssh.KeyAlgoED25519 {
			keys = slices.Insert(keys, 0, key)
		} else {
			keys = append(keys, key)
		}
	}
	return keys, nil
}
