package text_test

import (
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
)

func TestOwnWordsForLineModeMeanOneThing(t *testing.T) {
	for _, language := range message.Languages() {
		meanings := map[string]string{}
		for _, id := range message.English.IDs() {
			if english, ok := text.TypedWord(id); ok {
				meanings[english] = english
			}
		}
		for _, synonym := range text.Synonyms(language) {
			for _, own := range synonym.Own {
				if other, taken := meanings[own]; (taken && other != synonym.English) || own != strings.ToLower(own) {
					t.Errorf("%s: %q, for %s, is in capitals or also means %q", language.Code(), own, synonym.English, other)
				}
				meanings[own] = synonym.English
				if got := text.InEnglish(language, []string{own, "3"}); got[0] != synonym.English || got[1] != "3" {
					t.Errorf("%s: %q is read as %q", language.Code(), own, got)
				}
			}
		}
	}
}

func TestASpelledOutLetterTakesTheCaseOfItsWord(t *testing.T) {
	ascii := text.Fit(message.Find("sv"), func(string) bool { return false })
	for id, want := range map[text.ID]string{
		"lobby_levels.level_heading": "NIVAA",
		"lobby_levels.best_heading":  "DITT BAESTA",
		"lobby_levels.levels":        "Nivaaer",
		"lobby_tables.open_table":    "Oeppna ett bord",
	} {
		if got := ascii.T(id); got != want {
			t.Errorf("%s is %q, not %q", id, got, want)
		}
	}
}
