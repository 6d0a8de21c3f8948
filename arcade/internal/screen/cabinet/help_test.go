package cabinet_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/testkit/cabinettest"
	"example.com/keycade/games/message"
)

// keysIn splits a term of a help page, such as "Esc, q" or "← →". A name such as "middle click" stays whole.
func keysIn(term string) (keys []string) {
	for name := range strings.SplitSeq(term, ", ") {
		if parts := strings.Fields(name); utf8.RuneCountInString(name) == 2*len(parts)-1 {
			keys = append(keys, parts...)
		} else {
			keys = append(keys, name)
		}
	}
	return keys
}

func TestNoGamesHelpListsAKeyTwice(t *testing.T) {
	for _, game := range cabinettest.Screens().Games {
		for _, preset := range settings.Presets() {
			for _, l := range message.Languages() {
				meanings := map[string]string{}
				for line := range strings.SplitSeq(game.For(account.Settings{Keys: preset.Keymap.String()}).Help(l), "\n") {
					term, meaning, listed := strings.Cut(line, "\t")
					if !listed {
						continue
					}
					for _, key := range keysIn(strings.Replace(term, l.T("keys.arrows"), "↑ ← ↓ →", 1)) {
						if first, twice := meanings[key]; twice {
							t.Errorf("%s, %s keys, %s: %s is both %q and %q", game.Name, preset.Name, l.Code(), key, first, meaning)
						}
						meanings[key] = meaning
					}
				}
				if meanings["Esc"] == "" {
					t.Errorf("%s, %s keys, %s: the help lacks Esc", game.Name, preset.Name, l.Code())
				}
			}
		}
	}
}
