package main

import (
	"context"
	"os"
	"regexp"

	"github.com/charmbracelet/x/term"

	"example.com/keycade/arcade/operate"
)

// Flags that say what one command does have env:"-", so that no forgotten variable says it for the next.

type whereFlags struct {
	Data     string `placeholder:"DIR" help:"The arcade's folder (default: keycade in the user's data folder)."`
	Database string `placeholder:"URL" help:"The arcade's postgres:// URL, if it is not in SQLite."`
}

func (w whereFlags) arcade() operate.Arcade {
	a := operate.Arcade{Data: w.Data, Database: w.Database, Out: os.Stdout}
	if term.IsTerminal(os.Stderr.Fd()) {
		a.Progress = os.Stderr
	}
	return a
}

type backupCommand struct {
	File  string `arg:"" help:"The file to write, a .tar.gz."`
	Force bool   `env:"-" help:"Replace the file if it exists."`
	whereFlags
}

func (c backupCommand) Run(ctx context.Context) error { return c.arcade().Backup(ctx, c.File, c.Force) }

type restoreCommand struct {
	File  string `arg:"" help:"A file that backup wrote."`
	Force bool   `env:"-" help:"Replace the arcade in the folder; its files are moved aside."`
	whereFlags
}

func (c restoreCommand) Run(ctx context.Context) error {
	return c.arcade().Restore(ctx, c.File, c.Force)
}

type copyToCommand struct {
	URL string `arg:"" help:"The postgres:// URL of an empty database."`
	whereFlags
}

func (c copyToCommand) Run(ctx context.Context) error { return c.arcade().CopyTo(ctx, c.URL) }

type checkCommand struct{ whereFlags }

func (c checkCommand) Run(ctx context.Context) error { return c.arcade().Check(ctx) }

var password = regexp.MustCompile(`(?i)(postgres\w*:/+[^:/\s]*:).*(@)|(password=)[^&\s]+`)

// withoutPasswords is for errors, which quote a database's URL that was typed in the wrong place.
func withoutPasswords(err error) string {
	return password.ReplaceAllString(err.Error(), "${1}${3}***${2}")
}
