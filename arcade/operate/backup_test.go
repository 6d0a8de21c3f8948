package operate_test

import (
	"archive/tar"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/persist"
)

// resigner plays short matches until its connection ends, and reports each once it is shown as over.
func resigner(client *sshtest.Client, over func(match string)) {
	session, err := client.SSH.NewSession()
	if err != nil {
		return
	}
	moves, _ := session.StdinPipe()
	answers, _ := session.StdoutPipe()
	_ = session.Start("play mastermind --json")
	for lines := bufio.NewScanner(answers); lines.Scan(); {
		var a answer
		switch _ = json.Unmarshal(lines.Bytes(), &a); {
		case a.Status != "playing":
			over(a.Match)
			fmt.Fprintln(moves, "new")
		case a.Moves == 0:
			fmt.Fprintln(moves, "guess 1122")
		default:
			fmt.Fprintln(moves, "resign")
		}
	}
}

func TestABackupUnderLoadRestoresTheHostKeyAndEveryResult(t *testing.T) {
	a := arcadetest.Start(t, onSQLite)
	ada, _ := champion(t, a, "ada")
	var (
		mu      sync.Mutex
		shown   []string
		players sync.WaitGroup
	)
	finished := func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(shown)
	}
	for range 8 {
		client := a.Dial(sshtest.NewKey(t))
		players.Go(func() {
			resigner(client, func(match string) {
				mu.Lock()
				defer mu.Unlock()
				shown = append(shown, match)
			})
		})
	}
	must.Eventually(t, "100 matches are over", func() bool { return len(finished()) >= 100 })
	before, file := finished(), filepath.Join(t.TempDir(), "my arcade.tar.gz")
	must.Do(t, operatorOf(a).Backup(t.Context(), file, false))
	after := len(finished())
	must.Eventually(t, "play has gone on", func() bool { return len(finished()) > after })
	stats := a.Dial(ada).Output("stats --json", "")
	a.Stop()
	players.Wait()
	if info, err := os.Stat(file); err != nil || info.Mode() != 0o600 || len(files(t, filepath.Dir(file))) != 2 {
		t.Errorf("want one private file, got %v, %v", info, err)
	}

	elsewhere := at(filepath.Join(t.TempDir(), "new", "home"), "")
	must.Do(t, elsewhere.Restore(t.Context(), file, false))
	says(t, elsewhere.said(), a.Fingerprint())
	must.Do(t, elsewhere.Check(t.Context()))
	b := arcadetest.Start(t, living(elsewhere.Data, ""))
	if got := b.Dial(ada).Output("stats --json", ""); got != stats || b.Fingerprint() != a.Fingerprint() {
		t.Errorf("restored %s with %s, want %s with %s", b.Fingerprint(), got, a.Fingerprint(), stats)
	}
	for _, match := range before {
		if results, err := b.Store.MatchResults(t.Context(), persist.MatchID(match)); len(results) != 1 {
			t.Fatalf("match %s has the results %v: %v", match, results, err)
		}
	}
}

// stopped returns the folder of an arcade that has run, and a backup of it.
func stopped(t *testing.T) (o operator, backup string) {
	t.Helper()
	a := arcadetest.Start(t, onSQLite)
	a.Stop()
	must.Do(t, a.Store.Close())
	backup = filepath.Join(t.TempDir(), "backup")
	must.Do(t, operatorOf(a).Backup(t.Context(), backup, false))
	return operatorOf(a), backup
}

func TestBackupReplacesAFileOnlyWhenTold(t *testing.T) {
	o, _ := stopped(t)
	folder := t.TempDir()
	file := filepath.Join(folder, "notes")
	o.Progress = terminal(func(string) { _ = os.WriteFile(file, []byte("mine"), 0o644) })
	refused(t, o.Backup(t.Context(), file, false), "appeared meanwhile")
	o.Progress = nil
	refused(t, o.Backup(t.Context(), file, false), "exists", "--force")
	refused(t, o.Backup(t.Context(), folder, true), "not a plain file")
	refused(t, o.Backup(t.Context(), filepath.Join(file, "x"), true), "cannot write")
	refused(t, o.Backup(t.Context(), filepath.Join(o.Data, "keycade.db"), true), "arcade's own")

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	o.Progress = terminal(func(string) { interrupt() })
	if err := o.Backup(ctx, file, true); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted backup gave %v", err)
	}
	if got := files(t, folder); !maps.Equal(got, map[string]string{"": "", "/notes": "mine"}) {
		t.Errorf("the folder now holds %q", got)
	}

	var progress string
	o.Progress = terminal(func(line string) { progress += line })
	must.Do(t, o.Backup(t.Context(), file, true))
	says(t, progress, "Copying the database: 0%", "Packing")
	must.Do(t, at(t.TempDir(), "").Restore(t.Context(), file, false))
}

func TestRestoreReplacesAnArcadeOnlyWhenToldAndKeepsIt(t *testing.T) {
	source, backup := stopped(t)
	a := arcadetest.Start(t, onSQLite)
	o := operatorOf(a)
	refused(t, o.Restore(t.Context(), backup, true), "a server is running")
	// The store stays open, so the side files are there as a crash leaves them.
	a.Stop()
	old := files(t, o.Data)
	refused(t, o.Restore(t.Context(), backup, false), "holds an arcade", "--force")
	if !maps.Equal(files(t, o.Data), old) {
		t.Error("a refusal changed the folder")
	}

	must.Do(t, o.Restore(t.Context(), backup, true))
	aside, _ := filepath.Glob(filepath.Join(o.Data, "replaced-*"))
	if len(aside) != 1 || !maps.Equal(files(t, aside[0]), old) {
		t.Fatalf("the old arcade is not whole in %q", aside)
	}
	says(t, o.said(), aside[0])
	const key = "/ssh_host_ed25519_key"
	now := files(t, o.Data)
	if _, stale := now["/keycade.db-wal"]; stale || now[key] != files(t, source.Data)[key] {
		t.Errorf("the folder mixes two arcades: %q", slices.Sorted(maps.Keys(now)))
	}
}

func archiveOf(t *testing.T, entries map[string]string) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	for name, content := range entries {
		must.Do(t, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content))}))
		fmt.Fprint(archive, content)
	}
	must.Do(t, errors.Join(archive.Close(), zipped.Close()))
	return out.Bytes()
}

func TestRestoreOfABadFileChangesNothing(t *testing.T) {
	o, backup := stopped(t)
	good, err := os.ReadFile(backup)
	must.Do(t, err)
	old := files(t, o.Data)
	const keyName = "ssh_host_ed25519_key"
	key, database := old["/"+keyName], old["/keycade.db"]
	flipped := func(at int) []byte { return slices.Concat(good[:at], []byte{^good[at]}, good[at+1:]) }
	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"empty":          {nil, "not a file that keycade backup wrote"},
		"bare database":  {[]byte(database), "not a file that"},
		"cut short":      {good[:len(good)/2], "cut short"},
		"wrong checksum": {flipped(len(good) - 6), "damaged"},
		"no database":    {archiveOf(t, map[string]string{keyName: key}), "not a file that"},
		"no key":         {archiveOf(t, map[string]string{"keycade.db": database}), "not a file that"},
		"path outside":   {archiveOf(t, map[string]string{"../" + keyName: key, keyName: key, "keycade.db": database}), "not a file that"},
		"bad key":        {archiveOf(t, map[string]string{keyName: "key", "keycade.db": database}), "host key in it is damaged"},
		"bad database":   {archiveOf(t, map[string]string{keyName: key, "keycade.db": database[:8192] + strings.Repeat("x", len(database)-8192)}), "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			must.Do(t, os.WriteFile(backup, c.content, 0o600))
			refused(t, o.Restore(t.Context(), backup, true), c.want)
			refused(t, at(filepath.Join(o.Data, "a", "b"), "").Restore(t.Context(), backup, false), c.want)
			if now := files(t, o.Data); !maps.Equal(now, old) {
				t.Errorf("the folder now holds %q", slices.Sorted(maps.Keys(now)))
			}
		})
	}
}
