// Package wordtest finds words that reach a player without passing through the catalog.
package wordtest

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
)

// InEachLanguage runs a test in every language, with its plain letters accented as
// in [text.MadeUp]. Any plain word that is left has bypassed that language.
func InEachLanguage(t *testing.T, test func(*testing.T, *text.Language)) {
	for _, language := range message.Languages() {
		t.Run(language.Code(), func(t *testing.T) { test(t, text.MakeUp(language)) })
		if !must.Sweep() {
			break
		}
	}
}

var (
	plainWord   = regexp.MustCompile(`[A-Za-z0-9]*[a-z][A-Za-z0-9]*`)
	placeholder = regexp.MustCompile(`\{[a-z][a-z0-9_.-]*\}`)
)

// Strays returns the unfilled placeholders in said, and its plain words that are in none of allowed.
// Single letters, words with digits and words in capitals pass, as ids, codes and boards have them.
func Strays(said string, allowed ...string) []string {
	known := plainWord.FindAllString(strings.Join(allowed, " "), -1)
	words := slices.DeleteFunc(plainWord.FindAllString(said, -1), func(word string) bool {
		return len(word) == 1 || strings.ContainsAny(word, "0123456789") || slices.Contains(known, word)
	})
	return append(words, placeholder.FindAllString(said, -1)...)
}
