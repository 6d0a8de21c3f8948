package line

import (
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/settings"
	"example.com/keycade/arcade/internal/text"
)

const resetKeys = "reset"

// presetWords are what `settings keys` takes in place of an action.
func presetWords() string {
	words := []string{resetKeys}
	for _, preset := range settings.Presets()[1:] {
		words = append(words, preset.Name)
	}
	return strings.Join(words, ", ")
}

// keyWords splits what follows `settings`. Signs are keys here, so a comma only parts them if it stands between or after others.
func keyWords(typed string) (words []string) {
	for word := range strings.FieldsSeq(strings.ToLower(typed)) {
		if len(word) == 1 {
			words = append(words, word)
		} else {
			words = append(words, strings.FieldsFunc(word, func(r rune) bool { return r == ',' || r == '=' })...)
		}
	}
	return words
}

// remap is `settings keys`, given the words after those.
func (c *console) remap(words []string) error {
	stored, shown := c.visit.Settings(), settings.Actions()
	keymap := settings.ReadKeymap(stored.Keys)
	if len(words) > 0 {
		action, isAction := settings.FindAction(strings.ReplaceAll(words[0], "_", "-"))
		preset := slices.IndexFunc(settings.Presets(), func(p settings.Preset) bool {
			return len(words) == 1 && (p.Name == words[0] || (p.Keymap == nil && words[0] == resetKeys))
		})
		var err error
		switch {
		case preset >= 0:
			keymap = settings.Presets()[preset].Keymap
		case !isAction:
			return noSuchAction(words[0])
		case len(words) == 2 && words[1] == resetKeys:
			keymap, err = keymap.Bind(action, action.Usual...)
		case len(words) > 1:
			keymap, err = keymap.Bind(action, words[1:]...)
		}
		if err == nil && keymap.String() != stored.Keys {
			stored.Keys = keymap.String()
			err = c.visit.SaveSettings(stored)
		}
		if err != nil {
			return err
		}
		if isAction {
			shown = []settings.Action{action}
		}
	}
	all := map[string][]string{}
	for _, action := range settings.Actions() {
		all[action.Name] = keymap.Keys(action)
	}
	var lines []string
	for _, action := range shown {
		lines = append(lines, c.t("keys.line", text.Arg("action", action.Name), text.Arg("label", text.New(action.Label)),
			text.Arg("keys", strings.Join(all[action.Name], " "))))
	}
	if len(words) == 0 {
		lines = append(lines, c.t("keys.how", text.Arg("presets", presetWords())))
	}
	c.answer(map[string]map[string][]string{"keys": all}, lines...)
	return nil
}

func noSuchAction(typed string) error {
	var names []string
	for _, action := range settings.Actions() {
		names = append(names, action.Name)
	}
	return wrong("keys.no_such_action", text.Arg("name", text.Quoted(typed)), text.Arg("actions", strings.Join(names, ", ")), text.Arg("presets", presetWords()))
}
