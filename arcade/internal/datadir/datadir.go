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

// Site is a data folder, and the PostgreSQL URL if the database is not the SQLite file in it.
type Site struct {
	Folder   string
	Database string
}

// Find fills in the default folder, and checks the URL's form.
func Find(folder, database string) (Site, error) {
	database = strings.TrimSpace(database)
	if database != "" && !strings.HasPrefix(database, "postgres://") && !strings.HasPrefix(database, "postgresql://") {
		return Site{}, errors.New("--database takes a postgres:// URL; leave it out for SQLite in the data folder")
	}
	if folder == "" {
		base := os.Getenv("XDG_DATA_HOME")
		if !filepath.IsAbs(base) {
			home, err := os.UserHomeDir()
			if err != nil {
				return Site{}, fmt.Errorf("no data folder (%w): name one with --data", err)
			}
			base = filepath.Join(home, ".local", "share")
		}
		folder = filepath.Join(base, "keycade")
	}
	folder, err := filepath.Abs(folder)
	return Site{folder, database}, err
}

// SQLiteFile is where the database is, unless it is PostgreSQL.
func (s Site) SQLiteFile() string { return filepath.Join(s.Folder, "keycade.db") }

// CacheFolder holds what can be made again.
func (s Site) CacheFolder() string { return filepath.Join(s.Folder, "cache") }

// Open opens the arcade's database. It refuses to make an SQLite one.
func (s Site) Open(ctx context.Context) (*persist.Store, error) {
	if _, err := os.Stat(s.SQLiteFile()); s.Database == "" && errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no arcade in %s: name its folder with --data, or its database with --database", s.Folder)
	}
	return s.open(ctx)
}

func (s Site) open(ctx context.Context) (*persist.Store, error) {
	if s.Database != "" {
		return persist.OpenPostgres(ctx, s.Database)
	}
	return persist.OpenSQLite(ctx, s.SQLiteFile())
}
