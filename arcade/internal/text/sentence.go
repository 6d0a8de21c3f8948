package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Sentence gives a worded refusal a capital and a full stop.
func Sentence(worded string) string {
	first, size := utf8.DecodeRuneInString(worded)
	if size == 0 {
		return ""
	}
	return Stop(string(unicode.ToUpper(first)) + worded[size:])
}

// Stop ends a sentence, so that a screen reader pauses. It leaves the first letter, which may be a name's.
func Stop(worded string) string {
	if worded == "" || strings.ContainsAny(worded[len(worded)-1:], ".!?") {
		return worded
	}
	return worded + "."
}

// Quoted is what a player typed, made plain and cut to a length that a refusal can repeat.
func Quoted(typed string) string { return fmt.Sprintf("%.40q", typed) }
