package settings

import (
	"errors"
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/text"
)

func TestNoPresetGivesAKeyTwoActions(t *testing.T) {
	for _, preset := range Presets() {
		for _, keymap := range []Keymap{preset.Keymap, preset.Keymap.WithoutDigits()} {
			for _, action := range Actions() {
				if _, err := keymap.Bind(action, keymap.Keys(action)...); err != nil {
					t.Errorf("%s: %v", preset.Name, err)
				}
			}
			if stored := keymap.String(); ReadKeymap(stored).String() != stored {
				t.Errorf("%s does not read back from %q", preset.Name, stored)
			}
		}
	}
}

func TestAKeyIsReadAsTypedOrRefusedWithItsReason(t *testing.T) {
	flag, _ := FindAction("flag")
	for typed, want := range map[string]string{
		"X": "flag x", "x x ;": "flag x ;", "Del æ": "flag delete æ", "f": "",
		"u": "key_taken", "Return": "key_taken", "h": "key_taken",
		"Esc": "bad_key", "?": "bad_key", "ctrl+f": "bad_key", "ф": "bad_key", "\x1b": "bad_key", "\xff": "bad_key", "": "bad_key", "a b d e g": "bad_key",
	} {
		keymap, err := Keymap(nil).Bind(flag, strings.Fields(typed)...)
		got := keymap.String()
		if refusal, ok := errors.AsType[text.Message](err); ok {
			got += refusal.Code()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestADamagedKeymapKeepsWhatItCan(t *testing.T) {
	if got := ReadKeymap("teleport t\nflag\n\nhint x").String(); got != "hint x" {
		t.Errorf("got %q", got)
	}
}
