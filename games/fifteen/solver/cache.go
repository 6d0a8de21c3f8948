package solver

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// A cache file is a checksum and then the tables.
const cacheName = "fifteen-4x4.tables"

// checksum covers the layout too, so tables of another split count as damaged.
func (s split) checksum(moves []uint8) []byte {
	hash := sha256.New()
	fmt.Fprintln(hash, "layout 1", s.side, s.groups)
	hash.Write(moves)
	return hash.Sum(nil)
}

// load reads cached tables, if they are there and sound.
func (s split) load(dir string) ([]uint8, bool) {
	if dir == "" {
		return nil, false
	}
	file, err := os.Open(filepath.Join(dir, cacheName))
	if err != nil {
		return nil, false
	}
	defer file.Close()
	data := make([]byte, sha256.Size+s.size())
	_, err = io.ReadFull(file, data)
	sum, moves := data[:sha256.Size], data[sha256.Size:]
	return moves, err == nil && bytes.Equal(sum, s.checksum(moves))
}

// save replaces the cache in one step, so that another process never reads
// half of it. It does not sync: the checksum catches what a power cut leaves.
func (s split) save(dir string, moves []uint8) error {
	if dir == "" {
		return nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, cacheName+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = io.Copy(file, io.MultiReader(bytes.NewReader(s.checksum(moves)), bytes.NewReader(moves)))
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(dir, cacheName))
}
