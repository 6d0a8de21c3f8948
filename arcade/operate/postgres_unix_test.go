//go:build unix

package operate_test

import (
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"example.com/keycade/arcade/internal/testkit/must"
)

// postgres is a database server of a test's own, which it may stop and start.
// It listens only on a socket in its folder.
type postgres struct {
	t           *testing.T
	bin, folder string
	owner       *syscall.Credential
}

func newPostgres(t *testing.T) *postgres {
	t.Helper()
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		t.Skip("this starts a PostgreSQL of its own, and initdb is neither on PATH nor in /usr/lib/postgresql")
	}
	initdb, err := filepath.EvalSymlinks(found[len(found)-1])
	must.Do(t, err)
	p := &postgres{t: t, bin: filepath.Dir(initdb)}
	p.folder, err = os.MkdirTemp("", "pg") //nolint:usetesting // t.TempDir is closed to other users, and too long for a socket.
	must.Do(t, err)
	t.Cleanup(func() {
		_ = p.command("pg_ctl", "stop", "--mode=immediate").Run()
		_ = os.RemoveAll(p.folder)
	})
	if os.Geteuid() == 0 {
		account, err := user.Lookup("postgres")
		if err != nil {
			t.Skip("PostgreSQL does not run as root, and there is no user postgres")
		}
		uid, _ := strconv.Atoi(account.Uid)
		gid, _ := strconv.Atoi(account.Gid)
		must.Do(t, os.Chown(p.folder, uid, gid))
		p.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	}
	p.run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C")
	p.start()
	return p
}

func (p *postgres) url() string {
	return "postgres:///postgres?user=postgres&port=5432&host=" + url.QueryEscape(p.folder)
}

// What is written survives the database's crash without fsync; only the machine's would need it.
func (p *postgres) start() {
	p.t.Helper()
	p.run("pg_ctl", "start", "--log=log", "--options=-F -p 5432 -h '' -k '"+p.folder+"'")
}

// crash stops the server without a checkpoint, so that starting is a recovery.
func (p *postgres) crash() {
	p.t.Helper()
	p.run("pg_ctl", "stop", "--mode=immediate")
}

func (p *postgres) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(p.bin, program), args...)
	command.Dir, command.Env = p.folder, []string{"PATH=" + os.Getenv("PATH"), "LC_ALL=C", "PGDATA=" + filepath.Join(p.folder, "data")}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: p.owner}
	return command
}

func (p *postgres) run(program string, args ...string) {
	p.t.Helper()
	if out, status := run(p.t, p.command(program, args...)); status != 0 {
		log, _ := os.ReadFile(filepath.Join(p.folder, "log"))
		p.t.Fatalf("%s %q: %s%s", program, args, out, log)
	}
}
