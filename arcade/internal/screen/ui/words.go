package ui

import "example.com/keycade/arcade/internal/text"

// Language returns the player's language.
func (c Canvas) Language() *text.Language { return c.frame.look.Language }

// T words a message in the player's language.
func (c Canvas) T(id text.ID, args ...text.Argument) string { return c.Language().T(id, args...) }

// Language returns the player's language.
func (a *App) Language() *text.Language { return a.Look.Language }

// T words a message in the player's language.
func (a *App) T(id text.ID, args ...text.Argument) string { return a.Language().T(id, args...) }

// Explain words an error as a sentence.
func (c Canvas) Explain(err error) string { return text.Sentence(c.Language().Explain(err)) }

// Explain words an error as a sentence.
func (a *App) Explain(err error) string { return text.Sentence(a.Language().Explain(err)) }
