package account

import (
	"cmp"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
)

// Listener is what a visit's terminal says about the language to speak.
type Listener struct {
	// Unasked is for a player who has chosen none. Nil is the arcade's default.
	Unasked *text.Language
	// Shows tells whether it can show some letters, under the player's settings.
	Shows func(settings Settings, letters string) bool
}

// SpeakTo tells a visit about its terminal. Call it before the visit is shared.
func (v *Visit) SpeakTo(listener Listener) { v.listener = listener }

// Language is the one that the visit is spoken to in.
func (v *Visit) Language() *text.Language {
	language, _ := v.Languages()
	return language
}

// Languages returns the language that the visit is spoken to in, and the one that it wants. They differ
// where the terminal lacks its letters.
func (v *Visit) Languages() (spoken, wanted *text.Language) {
	settings := v.Settings()
	wanted = cmp.Or(message.Find(settings.Language), v.listener.Unasked, v.service.Language)
	if v.listener.Shows == nil {
		return wanted, wanted
	}
	return text.Fit(wanted, func(letters string) bool { return v.listener.Shows(settings, letters) }), wanted
}
