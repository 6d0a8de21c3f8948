//go:build !unix

package datadir

// Here an unwritable or busy folder shows itself when a file in it is opened.

func writable(string) error { return nil }

func (Site) lock(bool) (unlock func(), err error) { return func() {}, nil }
