// Package datadir knows where an arcade lives: its data folder, its database and its host keys.
package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/keycade/persist"
)

// Home is a data folder, and the PostgreSQL URL if the database is not the SQLite file in it.
type Home struct {
	Folder   string
	Database string
}

// Find fills in the default folder, and checks the URL's form.
func Find(folder, database string) (Home, error) {
	database = strings.TrimSpace(database)
	if database != "" && !strings.HasPrefix(database, "postgres://") && !strings.HasPrefix(database, "postgresql://") {
		return Home{}, errors.New("--database takes a postgres:// URL; leave it out for SQLite in the data folder")
	}
	if folder == "" {
		base := os.Getenv("XDG_DATA_HOME")
		if !filepath.IsAbs(base) {
			home, err := os.UserHomeDir()
			if err != nil {
				return Home{}, fmt.Errorf("no data folder (%w): name one with --data", err)
			}
			base = filepath.Join(home, ".local", "share")
		}
		folder = filepath.Join(base, "keycade")
	}
	folder, err := filepath.Abs(folder)
	return Home{folder, database}, err
}

// SQLiteFile is where the database is, unless it is PostgreSQL.
func (h Home) SQLiteFile() string { return filepath.Join(h.Folder, "keycade.db") }

// CacheFolder holds what can be made again.
func (h Home) CacheFolder() string { return filepath.Join(h.Folder, "cache") }

// Open opens the arcade's database. It refuses to make an SQLite one.
func (h Home) Open(ctx context.Context) (*persist.Store, error) {
	if _, err := os.Stat(h.SQLiteFile()); h.Database == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no arcade in %s: name its folder with --data, or its database with --database", h.Folder)
	}
	return h.open(ctx)
}

func (h Home) open(ctx context.Context) (*persist.Store, error) {
	if h.Database != "" {
		return persist.OpenPostgres(ctx, h.Database)
	}
	return persist.OpenSQLite(ctx, h.SQLiteFile())
}
