package gametest

import (
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/games"
)

// FuzzParse is the body of a game's fuzz target. Whatever is typed, it parses
// to one stable spelling or is refused in printable words, and neither it nor
// its raw text harms a match, whether a player or the dealer makes the move.
func FuzzParse(f *testing.F, subject Subject) {
	var matches []games.Match
	for _, variant := range subject.variants() {
		p, err := subject.play(variant, 0, false)
		if err != nil {
			f.Fatal(err)
		}
		matches = append(matches, p.matches...)
		for i, move := range p.log[:min(len(p.log), 4)] {
			f.Add(uint(len(matches)-len(p.matches)+i), move.Text)
		}
	}
	f.Fuzz(func(t *testing.T, position uint, text string) {
		if err := checkTyped(matches[position%uint(len(matches))], text); err != nil {
			t.Fatal(err)
		}
	})
}

func checkTyped(match games.Match, text string) error {
	turn := match.Status().Turn
	if err := attempt(match, games.Move{Seat: turn, Text: text}); err != nil {
		return err
	}
	move, refusal := match.Game().Parse(text)
	if refusal != nil {
		return checkPrintable(refusal.Error())
	}
	if again, _ := match.Game().Parse(move); again != move {
		return fmt.Errorf("%q parses as %q, but that as %q", text, move, again)
	}
	if err := checkPrintable(move); err != nil {
		return err
	}
	return attempt(match, games.Move{Seat: turn, Text: move})
}

// checkPrintable guards text that ends up on a terminal.
func checkPrintable(text string) error {
	if text == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return fmt.Errorf("%q is not a printable line", text)
	}
	return nil
}
