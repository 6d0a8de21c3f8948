package operate

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"example.com/keycade/arcade/internal/datadir"
	"example.com/keycade/hostkeys"
	"example.com/keycade/persist"
)

// CopyTo copies an SQLite arcade, host keys included, into the empty PostgreSQL
// database at url: all of it or nothing. The original stays as it is.
func (a Arcade) CopyTo(ctx context.Context, url string) error {
	if a.Database != "" {
		return errors.New("copy-to reads the SQLite arcade in --data: leave out --database and KEYCADE_DATABASE")
	}
	to, err := datadir.Find(a.Data, url)
	if err != nil || to.Database == "" {
		return errors.New("copy-to takes a URL such as postgres://USER@HOST/NAME")
	}
	return a.reading(ctx, func(home datadir.Home, store *persist.Store) error {
		rows, err := a.copyRows(ctx, home, store, to.Database)
		if errors.Is(err, persist.ErrNotEmpty) {
			return errors.New("nothing was copied: that database holds an arcade, or a server has started on it; name a new one")
		} else if err != nil {
			return fmt.Errorf("nothing was copied: %w", cmp.Or(ctx.Err(), err))
		}
		if unlock, err := home.LockOut(); err == nil {
			unlock()
		} else {
			_ = a.say("A server is still running on %s: what is played there from now on is not in the copy.", home.Folder)
		}
		return a.say("Copied %s rows and the host keys. Start the servers with that URL as --database.", humanize.Comma(rows))
	})
}

func (a Arcade) copyRows(ctx context.Context, home datadir.Home, store *persist.Store, url string) (rows int64, err error) {
	files, err := hostKeysOf(home)
	if err != nil {
		return 0, err
	}
	keys, err := json.Marshal(files)
	if err != nil {
		return 0, err
	}
	target, err := persist.OpenPostgres(ctx, url)
	if err != nil {
		return 0, err
	}
	defer target.Close()
	m := meter{terminal: a.Progress}
	defer m.wipe()
	err = store.CopyTo(ctx, target, map[string]string{datadir.HostKeysConstant: string(keys)}, func(done, total int64) {
		if rows = done; done < total {
			m.show("Copying", done, total)
		} else {
			m.show("Checking the copy", 0, 0)
		}
	})
	return rows, err
}

// hostKeysOf insists on keys, since an arcade that moved without them would warn every player off.
func hostKeysOf(home datadir.Home) (map[string][]byte, error) {
	files, err := hostkeys.Export(home.Folder)
	if err == nil && files[publishedKey] == nil {
		err = fmt.Errorf("%s has no %s: put it back, or start the server once to make a new one", home.Folder, publishedKey)
	}
	return files, err
}
