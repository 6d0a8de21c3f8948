package must

import (
	"os"
	"testing"
)

// Sweep tells whether a test must try every terminal, language or seed, rather than a sample.
// One run does, and need not be repeated with -short, as under the race detector, or on PostgreSQL.
func Sweep() bool { return !testing.Short() && os.Getenv("KEYCADE_TEST_POSTGRES") == "" }
