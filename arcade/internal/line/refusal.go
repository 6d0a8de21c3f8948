package line

import (
	"errors"

	"example.com/keycade/arcade/internal/text"
)

// wrongCommand is an error in how a command was written, as against a refusal to carry it out.
type wrongCommand struct{ error }

func (w wrongCommand) Unwrap() error { return w.error }

func wrong(id text.ID, args ...text.Argument) error { return wrongCommand{text.New(id, args...)} }

// answered is an error that a JSON answer has told of already.
type answered struct{ error }

func (a answered) Unwrap() error { return a.error }

// refusal is an error as JSON, in any answer that can have one.
type refusal struct {
	Error string `json:"error,omitempty"`
	Code  string `json:"error_code,omitempty"`
}

// failure is the answer to a command that failed.
type failure struct {
	refusal
	Usage string `json:"usage,omitempty"`
}

// refusalOf words an error. One that is no message, as from a game that has no catalog, gets a code all the same.
func (c *console) refusalOf(err error) refusal {
	if err == nil {
		return refusal{}
	}
	why, worded := errors.AsType[text.Message](err)
	if !worded {
		why = text.New("command.refused", text.Arg("why", err.Error()))
	}
	return refusal{printable(c.word(why)), why.Code()}
}

func (c *console) sayError(err error) string {
	return c.t("line.error", text.Arg("why", text.Stop(c.refusalOf(err).Error)))
}

func (c *console) sayRefused(r refusal) string {
	return c.t("line.refused", text.Arg("why", text.Stop(r.Error)))
}
