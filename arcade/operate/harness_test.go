package operate_test

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade"
	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/process"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/arcade/operate"
)

var (
	programFolder string
	buildProgram  = sync.OnceValues(func() (string, error) { return process.Build(context.Background(), programFolder) })
)

func TestMain(m *testing.M) {
	var err error
	if programFolder, err = os.MkdirTemp("", "keycade-operate"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(programFolder)
	m.Run()
}

// keycade returns the real program, to be run with args.
func keycade(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	path, err := buildProgram()
	must.Do(t, err)
	command := exec.Command(path, args...)
	command.Dir = t.TempDir()
	command.Env = append(process.Environ(), "XDG_DATA_HOME="+command.Dir)
	return command
}

// operator gives commands, and keeps what they print.
type operator struct {
	operate.Arcade
	out *strings.Builder
}

func at(data, database string) operator {
	out := new(strings.Builder)
	return operator{operate.Arcade{Data: data, Database: database, Out: out}, out}
}

func operatorOf(a *arcadetest.Arcade) operator { return at(a.Config.Data, a.Config.Database) }

// said returns what has been printed since it was last called.
func (o operator) said() string {
	defer o.out.Reset()
	return o.out.String()
}

// terminal calls a function at each line of progress, which is in the middle of a command.
type terminal func(line string)

func (f terminal) Write(p []byte) (int, error) {
	f(string(p))
	return len(p), nil
}

func onSQLite(config *arcade.Config) { config.Database = "" }

func living(data, database string) func(*arcade.Config) {
	return func(config *arcade.Config) { config.Data, config.Database = data, database }
}

// answer is a line of line mode's JSON.
type answer struct {
	Match, Table, Status, Error string
	Moves                       int
	Board                       struct {
		You, Turn int
		Awaits    string
		Seats     json.RawMessage
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return value
}

// champion is a new player who has won a match of Mastermind.
func champion(t *testing.T, a *arcadetest.Arcade, name string) (key ssh.Signer, match string) {
	t.Helper()
	key = sshtest.NewKey(t)
	client := a.Dial(key)
	defer client.HangUp()
	client.Output("name "+name, "")
	lines := client.Lines("play mastermind --json")
	lines.ReadLine()
	last := decode[answer](t, lines.Ask("guess 1122"))
	if last.Status == "playing" {
		last = decode[answer](t, lines.Ask(a.WinningMoves(last.Match)[0]))
	}
	if last.Status != "won" {
		t.Fatalf("%s did not win: %+v", name, last)
	}
	return key, last.Match
}

// files maps all that is under a folder to its content.
func files(t *testing.T, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must.Do(t, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		var content []byte
		if err == nil && !entry.IsDir() {
			content, err = os.ReadFile(path)
		}
		all[strings.TrimPrefix(path, folder)] = string(content)
		return err
	}))
	return all
}

func refused(t *testing.T, err error, words ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one that says %q", words)
	}
	says(t, err.Error(), words...)
}

func says(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("want %q in %q", word, text)
		}
	}
}
