package must

import (
	"os"
	"testing"
)

// Sweep tells whether a test must try every terminal, language or seed, rather than a sample.
// One run does, and need not be repeated with -short, as under the race detector, or on PostgreSQL.
func Sweep() bool { return !testing.Short() && os.Getenv("KEYCADE_TEST_POSTGRES") == "" }

// Long skips a test under -short. It is for one that takes many seconds under the race
// detector, and runs nothing side by side that other tests do not.
func Long(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("too long for -short")
	}
}
