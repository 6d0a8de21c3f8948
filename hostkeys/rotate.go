package hostkeys

import (
	"errors"
	"maps"

	"golang.org/x/crypto/ssh"
)

// nextSuffix ends the file name of a key that is announced, but not yet served.
const nextSuffix = ".next"

func fileNames() (names []string) {
	for _, k := range kinds {
		names = append(names, k.file, k.file+nextSuffix)
	}
	return names
}

// Set is a server's keys as PEM, by file name.
type Set map[string][]byte

// Signers returns the keys to serve and those that will follow them, each with Ed25519 first.
func (s Set) Signers() (serving, next []ssh.Signer, err error) {
	for _, k := range kinds {
		for name, list := range map[string]*[]ssh.Signer{k.file: &serving, k.file + nextSuffix: &next} {
			if s[name] == nil {
				continue
			}
			signer, err := parse(name, s[name])
			if err != nil {
				return nil, nil, err
			}
			*list = append(*list, signer)
		}
	}
	return serving, next, nil
}

// WithNext returns the set with a successor for each key that has none. A
// server tells clients of those, so that they know them before [Set.Switched].
func (s Set) WithNext() (Set, error) {
	grown := maps.Clone(s)
	for _, k := range kinds {
		if s[k.file] == nil || s[k.file+nextSuffix] != nil {
			continue
		}
		text, err := k.newKey()
		if err != nil {
			return nil, err
		}
		grown[k.file+nextSuffix] = text
	}
	return grown, nil
}

// ErrNoNext is returned by [Set.Switched] for a set without successors.
var ErrNoNext = errors.New("there are no next host keys")

// Switched returns the set with each successor in the place of its key.
func (s Set) Switched() (Set, error) {
	switched := maps.Clone(s)
	for _, k := range kinds {
		if next := s[k.file+nextSuffix]; next != nil {
			switched[k.file] = next
			delete(switched, k.file+nextSuffix)
		}
	}
	if len(switched) == len(s) {
		return nil, ErrNoNext
	}
	return switched, nil
}
