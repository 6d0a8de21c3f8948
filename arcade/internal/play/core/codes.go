package core

import (
	"math/rand/v2"
	"strings"
	"unicode"
)

// RandomLetters returns a text that nobody can guess.
func RandomLetters(letters string, length int) string {
	rng := rand.New(rand.NewChaCha8(RandomSeed()))
	code := make([]byte, length)
	for i := range code {
		code[i] = letters[rng.IntN(len(letters))]
	}
	return string(code)
}

// TidyCode undoes what copying a code by hand or ear does to it.
func TidyCode(typed string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			return r
		case unicode.IsLetter(r):
			return '?'
		}
		return -1
	}, typed)
}

// NewID returns an id for a table or a match. It lacks vowels, so that it never spells a word.
func NewID(length int) string { return RandomLetters("23456789BCDFGHJKMNPQRSTVWXZ", length) }
