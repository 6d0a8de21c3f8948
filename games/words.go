package games

import (
	"strings"
	"unicode"
)

// Words splits a line as people type it into lower-case words. Spaces of any
// kind, commas, semicolons, brackets and a byte-order mark only separate.
func Words(line string) []string {
	return strings.FieldsFunc(strings.ToLower(line), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;()[]\ufeff\u200b", r)
	})
}
