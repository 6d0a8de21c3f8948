package text

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestTheMadeUpLanguageIsLongerAndHasNoPlainLetter(t *testing.T) {
	const english = "The quick brown fox jumps over the lazy dog"
	madeUp := makeUp(english)
	if longer := utf8.RuneCountInString(madeUp) * 100 / len(english); longer < 138 || longer > 140 || strings.ContainsAny(madeUp, plainLetters) {
		t.Errorf("%q is %d%% as long", madeUp, longer)
	}
}
