package persist_test

import (
	"bytes"
	"database/sql"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.com/keycade/persist"
	"example.com/keycade/persist/persisttest"
)

func runSQL(t *testing.T, driver, source, script string) {
	t.Helper()
	db := must(sql.Open(driver, source))
	defer db.Close()
	if _, err := db.Exec(script); err != nil {
		t.Fatal(err)
	}
}

func folder(path string) map[string][]byte {
	files := map[string][]byte{}
	for _, file := range must(os.ReadDir(filepath.Dir(path))) {
		files[file.Name()] = must(os.ReadFile(filepath.Join(filepath.Dir(path), file.Name())))
	}
	return files
}

const newerVersion = `INSERT INTO schema_versions (version_id, is_applied) VALUES (999, TRUE)`

func TestUnfitSQLiteFileIsRefusedUntouched(t *testing.T) {
	source := filepath.Join(t.TempDir(), "keycade.db")
	h := hallOn(t, must(persist.OpenSQLite(t.Context(), source)))
	h.finish(h.player("ada"), won(4, 0))
	h.ok(h.Close())
	sound := must(os.ReadFile(source))
	const page = 4096
	scribbled := bytes.Clone(sound)
	copy(scribbled[len(sound)-2*page:], bytes.Repeat([]byte{0xa5}, page))

	for label, c := range map[string]struct {
		content      []byte
		script, want string
		// Only reading every page finds this.
		deep bool
	}{
		"newer":             {content: sound, script: newerVersion, want: "newer Keycade (format 999"},
		"another program's": {script: `CREATE TABLE recipes (name TEXT)`, want: "another program's data"},
		"not a database":    {content: bytes.Repeat([]byte("dear diary\n"), 500), want: "damaged"},
		"cut short":         {content: sound[:len(sound)/2], want: "damaged"},
		"scribbled on":      {content: scribbled, want: "damaged", deep: true},
	} {
		t.Run(label, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "keycade.db")
			h.ok(os.WriteFile(path, c.content, 0o600))
			if c.script != "" {
				runSQL(t, "sqlite", path, c.script)
			}
			before := folder(path)
			refusals := []error{persist.VerifySQLite(t.Context(), path)}
			if !c.deep {
				_, err := persist.OpenSQLite(t.Context(), path)
				refusals = append(refusals, err)
			}
			for _, err := range refusals {
				if err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), path) || strings.Contains(err.Error(), "\n") {
					t.Errorf("got %v, want one line that names the file and says %q", err, c.want)
				}
			}
			if after := folder(path); len(after) != 1 || !maps.EqualFunc(before, after, bytes.Equal) {
				t.Errorf("the folder changed, and has %d files", len(after))
			}
		})
	}
}

func TestSQLiteFilesArePrivateWhereverTheyLie(t *testing.T) {
	path := filepath.Join(t.TempDir(), "100% odd?#name.db")
	h := hallOn(t, must(persist.OpenSQLite(t.Context(), path)))
	h.player("ada")
	h.ok(persist.VerifySQLite(h.ctx, path))
	for _, suffix := range []string{"", "-wal", "-shm"} {
		h.equal("mode of "+suffix, must(os.Stat(path+suffix)).Mode(), os.FileMode(0o600))
	}
	h.ok(h.Close())
	h.equal("files after Close", len(folder(path)), 1)
}

func needPostgres(t *testing.T) string {
	url := persisttest.Postgres(t)
	if url == "" {
		t.Skip("this needs PostgreSQL: set KEYCADE_TEST_POSTGRES")
	}
	return url
}

func TestUnfitPostgresSchemaIsRefusedUntouched(t *testing.T) {
	newer, foreign := needPostgres(t), needPostgres(t)
	if err := must(persist.OpenPostgres(t.Context(), newer)).Close(); err != nil {
		t.Fatal(err)
	}
	runSQL(t, "pgx", newer, newerVersion)
	runSQL(t, "pgx", foreign, `CREATE TABLE orders (pizza TEXT)`)
	for url, want := range map[string]string{newer: "newer Keycade", foreign: "another program's data"} {
		if _, err := persist.OpenPostgres(t.Context(), url); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	// This fails if the refusal left a table of versions behind.
	runSQL(t, "pgx", foreign, `CREATE TABLE schema_versions (id BIGINT)`)
}

func TestMalformedURLIsNotQuoted(t *testing.T) {
	if _, err := persist.OpenPostgres(t.Context(), "postgres://ada:hunter2@127.0.0.1:port/x"); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v, want a refusal without the password", err)
	}
}

func TestServersThatStartTogetherAgreeOnAConstant(t *testing.T) {
	url := needPostgres(t)
	values := []string{"a", "b"}
	var servers sync.WaitGroup
	for i, own := range values {
		servers.Go(func() {
			store := must(persist.OpenPostgres(t.Context(), url))
			defer store.Close()
			values[i] = must(store.Constant(t.Context(), "secret", func() (string, error) { return own, nil }))
		})
	}
	if servers.Wait(); values[0] != values[1] {
		t.Errorf("the servers hold %q", values)
	}
}

func TestNoticeReachesTheOtherServerOnly(t *testing.T) {
	needPostgres(t)
	open := persisttest.Opener(t)
	one, other := open(), open()
	heard := make(chan string, 8)
	var listening sync.WaitGroup
	listening.Go(func() { one.Listen(t.Context(), func(topic string) { heard <- topic }) })
	t.Cleanup(listening.Wait)
	if topic := <-heard; topic != "" {
		t.Fatalf("heard %q first, want the warning that news may have been missed", topic)
	}
	one.Notify("own")
	other.Notify("match/abc")
	if topic := <-heard; topic != "match/abc" {
		t.Errorf("heard %q", topic)
	}
}
