package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/games/message"
)

// MadeUp is English with every letter accented, and 40% longer. In it, a plain
// letter shows text that bypasses the catalog, and a layout shows whether it
// leaves room for other languages.
var MadeUp = MakeUp(message.English)

// MakeUp does to any language what [MadeUp] does to English.
func MakeUp(language *Language) *Language { return language.Respelled(makeUp) }

const (
	plainLetters    = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	accentedLetters = "åƀçďëƒĝĥïĵķļɱñöƥʠŕšţüṽŵẋýžÅƁÇĎËƑĜĤÏĴĶĻṀÑÖƤǪŔŠŢÜṼŴẊÝŽ"
)

func makeUp(english string) string {
	accented := []rune(accentedLetters)
	var madeUp strings.Builder
	owed := 0 // in fifths of a letter
	for _, r := range english {
		if r == ' ' || unicode.IsLetter(r) {
			owed += 2
		}
		if at := strings.IndexRune(plainLetters, r); at >= 0 && r < utf8.RuneSelf {
			for r = accented[at]; owed >= 5; owed -= 5 {
				madeUp.WriteRune(r)
			}
		}
		madeUp.WriteRune(r)
	}
	return madeUp.String()
}
