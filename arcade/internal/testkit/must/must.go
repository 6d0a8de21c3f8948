// Package must ends a test when what it counts on is not so.
package must

import (
	"strings"
	"testing"
	"time"
)

// Patience is how long anything is waited for. Only a failing test waits that long.
const Patience = 20 * time.Second

// Do fails the test if err is not nil.
func Do(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Get returns the value of a call that cannot fail in a sound test, and panics if it did.
func Get[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Contain fails the test unless text holds each of the parts.
func Contain(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("no %q in:\n%s", part, text)
		}
	}
}

// Eventually polls for what nothing gives notice of, such as a server's next tick.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	deadline := time.Now().Add(Patience)
	for ticks := time.Tick(5 * time.Millisecond); !done(); <-ticks {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}
