package theme

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// standIns lists glyphs with what the Linux console, and then what ASCII, shows
// for them. None is an emoji, whose width terminals disagree on.
const standIns = `
	──- ━─= ││| ┃│| ┌┌+ ┐┐+ └└+ ┘┘+ ╭┌+ ╮┐+ ╰└+ ╯┘+ ├├+ ┤┤+ ┬┬+ ┴┴+ ┼┼+
	┏┌+ ┓┐+ ┗└+ ┛┘+ ═─= ║│| ╔┌+ ╗┐+ ╚└+ ╝┘+
	██# ▀█# ▄█# ▌█| ▐█| ░░. ▒▒: ▓▒#
	■■# □·. ●•* ○oo ••* ··. ◆@@ ◇·. ★** ☆·. ✓++ ✗xx ×xx ¤** ⚑FF
	←←< →→> ↑↑^ ↓↓v ▲▲^ ▼▼v ►>> ◄<< ▸>> ‹<< ›>> «<< »>>
	….. –-- —-- −-- ‘'' ’'' “"" ”"" ≈~~ ≤<< ≥>> ±±+ °°o`

// consoleLetters are the letters beyond ASCII in every usual console font.
const consoleLetters = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß"

// Letters that do not decompose into an ASCII letter and accents.
const (
	foreignLetters = "абвгдежзиклмнопрстуфхцчшщъыьэюяієґαβγδεζηθικλμνξοπρσςτυφχψωøæðþßłđıœ"
	latinLetters   = "abvgdezziklmnoprstufhccss'y'euaiegabgdezitiklmnxoprsstyfxpooadtsldio"
)

type standIn struct{ console, ascii rune }

var standInFor = func() map[rune]standIn {
	table := map[rune]standIn{}
	for entry := range strings.FieldsSeq(standIns) {
		runes := []rune(entry)
		table[runes[0]] = standIn{runes[1], runes[2]}
	}
	for i, letter := range []rune(foreignLetters) {
		latin := rune(latinLetters[i])
		table[letter] = standIn{latin, latin}
		if upper := unicode.ToUpper(letter); upper != letter && upper >= utf8.RuneSelf {
			table[upper] = standIn{unicode.ToUpper(latin), unicode.ToUpper(latin)}
		}
	}
	return table
}()

// Glyph returns r, or the nearest thing to it that the terminal can show.
func (t *Theme) Glyph(r rune) rune {
	if r < utf8.RuneSelf || t.Charset == Unicode {
		return r
	}
	if t.Charset == Console && strings.ContainsRune(consoleLetters, r) {
		return r
	}
	found, ok := standInFor[r]
	switch {
	case t.wide && !ok && width.LookupRune(r).Kind() != width.EastAsianAmbiguous:
		return r
	case ok && t.Charset == Console:
		return found.console
	case ok:
		return found.ascii
	}
	if base, _ := utf8.DecodeRuneInString(norm.NFKD.String(string(r))); base != r && unicode.IsPrint(base) {
		return t.Glyph(base)
	}
	return '?'
}

// Shows tells whether the terminal can show a character as it is, marks and all.
func (t *Theme) Shows(character string) bool {
	return t.Charset == Unicode || !strings.ContainsFunc(character, func(r rune) bool { return t.Glyph(r) != r })
}
