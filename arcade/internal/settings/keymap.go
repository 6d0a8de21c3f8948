package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/arcade/internal/text"
)

// Action is something that a key does in a match. Keys are named as package ui names them.
type Action struct {
	// Name is the word that the command and its JSON use.
	Name  string
	Label text.ID
	// Usual are its keys until the player chooses others.
	Usual []string
}

// Actions lists them in the order that they are shown. The list is shared, and must not be changed.
func Actions() []Action { return actions }

var actions = []Action{
	{"up", "keys.up", []string{"up", "k"}},
	{"left", "keys.left", []string{"left", "h"}},
	{"down", "keys.down", []string{"down", "j"}},
	{"right", "keys.right", []string{"right", "l"}},
	{"open", "keys.open", []string{"space"}},
	{"confirm", "keys.confirm", []string{"enter"}},
	{"flag", "keys.flag", []string{"f"}},
	{"flag-mode", "keys.flag_mode", []string{"m"}},
	{"next", "keys.next", []string{"tab"}},
	{"previous", "keys.previous", []string{"backtab"}},
	{"undo", "keys.undo", []string{"u", "backspace"}},
	{"chances", "keys.chances", []string{"c"}},
	{"home", "keys.home", []string{"home"}},
	{"end", "keys.end", []string{"end"}},
	{"top", "keys.top", []string{"pgup"}},
	{"bottom", "keys.bottom", []string{"pgdown"}},
	{"hint", "keys.hint", []string{"i"}},
	{"new", "keys.new", []string{"n"}},
	{"watch", "keys.watch", []string{"w"}},
	{"leave", "keys.leave", []string{"q"}},
}

// FindAction returns the action with a name.
func FindAction(name string) (Action, bool) {
	at := slices.IndexFunc(actions, func(a Action) bool { return a.Name == name })
	if at < 0 {
		return Action{}, false
	}
	return actions[at], true
}

// Keymap is the keys that a player has chosen, by the name of their action. The
// zero Keymap is the usual keys. Its methods return a changed copy.
type Keymap map[string][]string

// Preset is a whole Keymap with a name.
type Preset struct {
	Name   string
	Label  text.ID
	Keymap Keymap
}

// Presets lists them, the usual keys first. The arrows work in all.
func Presets() []Preset {
	return []Preset{
		{"usual", "keys.usual", nil},
		{"wasd", "keys.wasd", Keymap{
			"up": {"w", "up"}, "left": {"a", "left"}, "down": {"s", "down"}, "right": {"d", "right"},
			"open": {"space", "j"}, "flag": {"f", "k"}, "watch": {"p"},
		}},
		{"numpad", "keys.numpad", Keymap{
			"up": {"8", "up"}, "left": {"4", "left"}, "down": {"2", "down"}, "right": {"6", "right"},
			"open": {"5", "space"}, "flag": {"0", "f"}, "next": {"+", "tab"}, "previous": {"-", "backtab"},
		}},
	}
}

// ReadKeymap reads what [Keymap.String] wrote. It skips actions that this version does not know.
func ReadKeymap(stored string) (k Keymap) {
	for line := range strings.Lines(stored) {
		if words := strings.Fields(line); len(words) > 1 {
			if action, ok := FindAction(words[0]); ok {
				k = k.with(action, words[1:])
			}
		}
	}
	return k
}

// String is a stored format: a line for each changed action, with its keys.
func (k Keymap) String() string {
	var lines []string
	for _, action := range actions {
		if keys, changed := k[action.Name]; changed {
			lines = append(lines, action.Name+" "+strings.Join(keys, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// Keys returns an action's keys, of which there is at least one.
func (k Keymap) Keys(action Action) []string {
	if keys, changed := k[action.Name]; changed {
		return keys
	}
	return action.Usual
}

// ActionOf returns what a key does.
func (k Keymap) ActionOf(key string) (found Action, ok bool) {
	for _, action := range actions {
		// A choice outranks a usual key, which a later version may have added beside it.
		if _, chosen := k[action.Name]; slices.Contains(k.Keys(action), key) && (chosen || !ok) {
			found, ok = action, true
		}
	}
	return found, ok
}

const mostKeys = 4

// Bind gives an action keys as a person typed them, in place of those that it had.
func (k Keymap) Bind(action Action, typed ...string) (Keymap, error) {
	var keys []string
	for _, word := range typed {
		key, err := readKey(word)
		if err != nil {
			return k, err
		}
		if other, taken := k.ActionOf(key); taken && other.Name != action.Name {
			return k, text.New("keys.key_taken", text.Arg("key", key), text.Arg("label", text.New(other.Label)), text.Arg("action", other.Name))
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if len(keys) == 0 || len(keys) > mostKeys {
		return k, text.New("keys.bad_key-count", text.Arg("most", mostKeys))
	}
	return k.with(action, keys), nil
}

// WithoutDigits is for a game in which digits are moves. An action left without a key has its usual ones.
func (k Keymap) WithoutDigits() Keymap {
	for _, action := range actions {
		if keys, changed := k[action.Name]; changed {
			k = k.with(action, slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return key[0] >= '0' && key[0] <= '9' }))
		}
	}
	return k
}

func (k Keymap) with(action Action, keys []string) Keymap {
	changed := Keymap{action.Name: nil}
	maps.Copy(changed, k)
	if changed[action.Name] = keys; len(keys) == 0 || slices.Equal(keys, action.Usual) {
		delete(changed, action.Name)
	}
	return changed
}

var (
	namedKeys  = strings.Fields("up down left right space enter tab backtab backspace delete home end pgup pgdown")
	fixedKeys  = strings.Fields("esc escape ? f1 help")
	otherNames = map[string]string{
		"↑": "up", "↓": "down", "←": "left", "→": "right", "spacebar": "space", "return": "enter", "comma": ",",
		"shift+tab": "backtab", "shift-tab": "backtab", "bksp": "backspace", "del": "delete",
		"pageup": "pgup", "page-up": "pgup", "pagedown": "pgdown", "page-down": "pgdown", "pgdn": "pgdown",
	}
)

func readKey(typed string) (string, error) {
	key := strings.ToLower(typed)
	key = cmp.Or(otherNames[key], key)
	r, size := utf8.DecodeRuneInString(key)
	// A screen reads a Cyrillic letter as the Latin one on the same key, so it would never be pressed.
	character := size == len(key) && r != utf8.RuneError && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Digit, unicode.Punct, unicode.Symbol)
	switch {
	case slices.Contains(fixedKeys, key):
		return "", text.New("keys.bad_key-fixed")
	case !character && !slices.Contains(namedKeys, key):
		return "", text.New("keys.bad_key", text.Arg("key", fmt.Sprintf("%.20q", typed)), text.Arg("names", strings.Join(namedKeys, ", ")))
	}
	return key, nil
}
