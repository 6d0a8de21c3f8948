// Package phrase words the facts of package play that more than one front shows:
// results, boards, matches and times. Each is worded here once, so that screen,
// line mode and web say the same.
//
// Its functions return messages, which are worded with In or are the arguments of
// other messages. A fact with nothing to say gives the zero message.
package phrase

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/arcade/internal/text"
)

// Verbatim is text that is the same in every language, such as a name, where a message is needed.
func Verbatim(same string) text.Message {
	if same == "" {
		return text.Message{}
	}
	return text.New("phrase.verbatim", text.Arg("text", same))
}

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
