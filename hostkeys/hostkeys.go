// Package hostkeys creates and loads the keys by which clients recognize a server.
//
// A changed host key locks every player out behind a warning, so nothing
// here ever destroys one, whatever state it is in. To change keys without
// that warning, see [Set.WithNext].
package hostkeys

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"golang.org/x/crypto/ssh"
)

// ErrDifferent means that [Install] found another key in the place of one that it was given.
//
// Deprecated: only Install returns it.
var ErrDifferent = errors.New("a different host key is already there")

// kind is one key file. The names are OpenSSH's, so a machine's own keys can be copied in.
type kind struct {
	file     string
	generate func() (crypto.Signer, error)
	// optional marks a key that is served if present, but made only to follow another.
	optional bool
}

// ECDSA is for clients without Ed25519: those in FIPS mode, and older Java ones. RSA is
// not made, since any client could then choose a handshake that costs the server many times more.
var kinds = []kind{
	{"ssh_host_ed25519_key", func() (crypto.Signer, error) {
		_, key, err := ed25519.GenerateKey(rand.Reader)
		return key, err
	}, false},
	{"ssh_host_ecdsa_key", func() (crypto.Signer, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }, false},
	{"ssh_host_rsa_key", func() (crypto.Signer, error) { return rsa.GenerateKey(rand.Reader, 3072) }, true},
}

// Load returns the keys in dir, first creating the folder and any keys that are missing.
// The first is the Ed25519 key, whose fingerprint is the one to publish.
// Processes that start at once all get the same keys.
func Load(dir string) ([]ssh.Signer, error) {
	files, err := Export(dir)
	if err != nil {
		return nil, err
	}
	var signers []ssh.Signer
	for _, k := range kinds {
		path, text := filepath.Join(dir, k.file), files[k.file]
		if text == nil {
			if k.optional {
				continue
			}
			if text, err = k.create(path); err != nil {
				return nil, err
			}
		}
		signer, err := parse(path, text)
		if err != nil {
			return nil, err
		}
		signers = append(signers, signer)
	}
	return signers, nil
}

// Export returns the keys in dir as PEM, by file name: a [Set].
// It creates nothing, and a folder without keys is no error.
func Export(dir string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, name := range fileNames() {
		path := filepath.Join(dir, name)
		text, err := readPrivate(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if _, err := parse(path, text); err != nil {
			return nil, err
		}
		files[name] = text
	}
	return files, nil
}

// Install puts keys from [Export] into dir. A key that is already there is left alone: if
// one differs from the key given, the error is [ErrDifferent] and nothing is written.
//
// Deprecated: nothing uses it. To move an arcade's keys, restore its backup.
func Install(dir string, files map[string][]byte) error {
	present, err := Export(dir)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if !slices.Contains(fileNames(), name) {
			return fmt.Errorf("%q is not the name of a host key", name)
		}
		if err := checkSame(filepath.Join(dir, name), files[name], present[name]); err != nil {
			return err
		}
	}
	for _, name := range names {
		if present[name] != nil {
			continue
		}
		path := filepath.Join(dir, name)
		stored, err := writeOnce(path, files[name])
		if err != nil {
			return err
		}
		if err := checkSame(path, files[name], stored); err != nil {
			return err
		}
	}
	return nil
}

// checkSame checks that given is a key, and the same one as stored unless that is nil.
func checkSame(path string, given, stored []byte) error {
	want, err := ssh.ParsePrivateKey(given)
	if err != nil {
		return fmt.Errorf("the key given for %s is not a usable private key: %w", path, err)
	}
	if stored == nil {
		return nil
	}
	have, err := parse(path, stored)
	if err != nil {
		return err
	}
	if !bytes.Equal(have.PublicKey().Marshal(), want.PublicKey().Marshal()) {
		return fmt.Errorf("%s: %w: move it away to use %s instead", path, ErrDifferent, ssh.FingerprintSHA256(want.PublicKey()))
	}
	return nil
}

// create makes a key at path, and returns whichever key is there afterwards.
func (k kind) create(path string) ([]byte, error) {
	text, err := k.newKey()
	if err != nil {
		return nil, fmt.Errorf("generate %s: %w", path, err)
	}
	return writeOnce(path, text)
}

func (k kind) newKey() ([]byte, error) {
	key, err := k.generate()
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}

func parse(path string, text []byte) (ssh.Signer, error) {
	signer, err := ssh.ParsePrivateKey(text)
	if _, locked := errors.AsType[*ssh.PassphraseMissingError](err); locked {
		return nil, fmt.Errorf("host key %s has a passphrase: remove it with: ssh-keygen -p -N '' -f %s", path, quote(path))
	}
	if err != nil {
		return nil, fmt.Errorf("host key %s is damaged (%w): restore it from a backup, or move it away to get a new key, which players will be warned about", path, err)
	}
	return signer, nil
}
