package must

import (
	"os"
	"testing"
)

// Sweep tells whether a test must try every terminal, language or seed, rather than a sample.
// One run does, and need not be repeated with -short, as under the race detector, or on PostgreSQL.
func Sweep() bool { return !testing.Short() && os.Getenv("KEYCADE_TEST_POSTGRES") == "" }

// Long skips a test in all but the run that sweeps. It is for one that takes many seconds,
// and tries no goroutines or statements that other tests do not.
func Long(t *testing.T) {
	t.Helper()
	if !Sweep() {
		t.Skip("this long test runs only on SQLite, and without -short")
	}
}
