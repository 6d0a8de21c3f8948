package uitest

import (
	"slices"
	"strings"
	"unicode"
)

// Clipped returns the texts that the screen cuts off, shortens or writes over.
func (p *Player) Clipped() []string { return p.App.Clipped() }

// Fits fails if any text is clipped.
func (p *Player) Fits() {
	p.t.Helper()
	if clipped := p.Clipped(); len(clipped) > 0 {
		p.t.Errorf("clipped at %dx%d: %q\n%s", p.width, p.height, clipped, p.Text())
	}
}

// sameEverywhere is the arcade's name, and what is printed on keys.
var sameEverywhere = strings.Fields("KEYCADE Keycade Enter Esc Shift Tab Bksp Del Home End PgUp PgDn")

// Untranslated returns the words on show that have two plain letters in a row, which the
// made-up language never has. Names and codes go in allowed.
func (p *Player) Untranslated(allowed ...string) (words []string) {
	split := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return r < 'A' || r > 'z' || !unicode.IsLetter(r) })
	}
	known := slices.Concat(sameEverywhere, split(strings.Join(allowed, " ")))
	for _, word := range split(p.Text()) {
		if len(word) > 1 && !slices.Contains(known, word) {
			words = append(words, word)
		}
	}
	return words
}
