// Package message keeps what is said apart from how it is worded.
//
// Rules and the arcade state a fact, as a [Message]: an id and named arguments.
//
//	return message.New("minesweeper.off_board", message.Arg("column", x))
//
// A [Language] words it from the files that packages [Register]. The id above is
// the key off_board in messages/en/minesweeper.toml:
//
//	off_board = "there is no column {column}"
//	mines_left = "{mines, plural, one {# mine is} other {# mines are}} left."
//
// The patterns are a subset of ICU's MessageFormat, in which an apostrophe is
// plain text. A place is {n, ordinal}, as in 2nd; a language whose ending depends
// on the sentence writes it there, after {n} or in a selectordinal. Everything here
// is safe for concurrent use.
package message

import "strings"

// ID names a message: its file, a dot and its key.
type ID string

// Message is something to say, in no language yet. The zero Message says nothing.
// As an error it reads in English.
type Message struct {
	ID ID
	// args is behind a pointer so that == works on a message, as it must on an error.
	args *[]Argument
}

// New makes a message.
func New(id ID, args ...Argument) Message {
	if len(args) == 0 {
		return Message{ID: id}
	}
	return Message{id, &args}
}

// In words the message.
func (m Message) In(language *Language) string {
	if m.args == nil {
		return language.T(m.ID)
	}
	return language.T(m.ID, *m.args...)
}

// Error is the message in English.
func (m Message) Error() string { return m.In(English) }

// IsZero tells whether there is nothing to say.
func (m Message) IsZero() bool { return m.ID == "" }

// Is matches by id, so that [errors.Is] finds a refusal whatever its arguments.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}

// Code is the stable name of a refusal: its key up to any hyphen, so that
// name_taken and name_taken-lookalike are one refusal in two wordings.
func (m Message) Code() string {
	_, key, _ := strings.Cut(string(m.ID), ".")
	code, _, _ := strings.Cut(key, "-")
	return code
}
