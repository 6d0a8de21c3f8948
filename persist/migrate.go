package persist

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
)

// A released migration is never edited: add the next one instead.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

const versionTable = "schema_versions"

func migrationNames() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	return names
}

// checkVersion refuses a database that this program would misread.
func checkVersion(ctx context.Context, db *sql.DB) error {
	var version int
	err := db.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable).Scan(&version)
	if known := len(migrationNames()); err == nil && version > known {
		return fmt.Errorf("it is from a newer Keycade (format %d, and this one knows %d): upgrade the program", version, known)
	}
	return err
}

// migrate brings a database up to date. clustered is the dialect's spelling of
// a table that is stored in the order of its primary key.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, clustered string) (upgraded bool, err error) {
	var steps []*goose.Migration
	for i, name := range migrationNames() {
		script, err := migrationFiles.ReadFile(name)
		if err != nil {
			return false, err
		}
		up := &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, strings.ReplaceAll(string(script), "/* clustered */", clustered))
			return err
		}}
		steps = append(steps, goose.NewGoMigration(int64(i+1), up, nil))
	}
	provider, err := goose.NewProvider(dialect, db, nil,
		goose.WithGoMigrations(steps...), goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return false, err
	}
	applied, err := provider.Up(ctx)
	return len(applied) > 0 && len(applied) < len(steps), err
}
