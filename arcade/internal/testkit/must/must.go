// Package must ends a test at an error that it did not expect.
package must

import "testing"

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
