// Package operate is what an operator does to an arcade from outside: backups,
// the move to PostgreSQL, checks and moderation. It talks to the database and
// never to a server, so there is no admin port to guard.
package operate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"example.com/keycade/arcade/internal/datadir"
	"example.com/keycade/persist"
)

// Arcade names an arcade, running or not. Only [Arcade.Restore] and
// [Arcade.CopyTo] ever make one.
type Arcade struct {
	// Data and Database are as the server's flags of those names.
	Data, Database string
	// Out receives each command's answer.
	Out io.Writer
	// Progress, if not nil, is a terminal on which long commands keep one line up to date.
	Progress io.Writer
}

// packagedFolder is where the Debian package keeps its arcade.
const packagedFolder = "/var/lib/keycade"

// find returns the site of an arcade that exists.
func (a Arcade) find(ctx context.Context) (datadir.Site, error) {
	s, err := datadir.Find(a.Data, a.Database)
	if err != nil {
		return s, err
	}
	if s.Database != "" {
		if persist.VacantPostgres(ctx, s.Database) {
			return s, errors.New("there is no arcade in that database: check the name in --database")
		}
		return s, nil
	}
	info, err := os.Stat(s.SQLiteFile())
	if errors.Is(err, fs.ErrPermission) {
		return s, fmt.Errorf("cannot read %s: run this as the folder's owner, or as root", s.Folder)
	} else if err == nil && info.Size() > 0 {
		return s, nil
	}
	advice := "name its folder with --data, or its database with --database"
	if _, err := os.Stat(packagedFolder); err == nil && a.Data == "" {
		advice += "; for the installed service, use keycadectl"
	}
	return s, fmt.Errorf("there is no arcade in %s: %s", s.Folder, advice)
}

// with calls use with the arcade's database.
func (a Arcade) with(ctx context.Context, use func(datadir.Site, *persist.Store) error) error {
	s, err := a.find(ctx)
	if err != nil {
		return err
	}
	store, err := s.Open(ctx)
	if err != nil {
		return err
	}
	return errors.Join(use(s, store), store.Close())
}

func (a Arcade) say(format string, args ...any) error {
	_, err := fmt.Fprintf(a.Out, format+"\n", args...)
	return err
}

// cause drops the name of a temporary file from an error, since the operator never chose it.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
