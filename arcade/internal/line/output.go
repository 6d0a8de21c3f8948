package line

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
)

// output is the session's two streams. A failed write ends the session's context, so none is checked here.
type output struct {
	stdout, stderr io.Writer
	terminal       bool
	// editor is where a terminal's half-typed line is kept out of the way of answers.
	editor editor
}

// Write sends standard output, with the line endings that the client needs.
func (o *output) Write(p []byte) (int, error) { return len(p), o.write(o.stdout, p) }

func (o *output) write(w io.Writer, p []byte) error {
	if o.terminal {
		o.editor.clearPrompt()
		p = bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	}
	_, err := w.Write(p)
	return err
}

// buffer gathers standard output into large packets until flush, for many lines that take no time to make.
func (o *output) buffer() (flush func()) {
	direct := o.stdout
	buffered := bufio.NewWriter(direct)
	o.stdout = buffered
	return func() { o.stdout, _ = direct, buffered.Flush() }
}

// say prints the texts that are not empty, each ending a line.
func (o *output) say(texts ...string) { o.print(o.stdout, texts) }

// warn is say for standard error.
func (o *output) warn(texts ...string) { o.print(o.stderr, texts) }

func (o *output) print(w io.Writer, texts []string) {
	var all []byte
	for _, text := range texts {
		if text != "" {
			all = append(append(all, printable(text)...), '\n')
		}
	}
	if len(all) > 0 {
		_ = o.write(w, all)
	}
}

// emit prints a value as one line of JSON.
func (o *output) emit(value any) { _, _ = o.Write(append(encode(value), '\n')) }

func encode(value any) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // Every answer is a plain struct.
	}
	return bytes.TrimSpace(text.Bytes())
}

func (c *console) language() *text.Language { return c.visit.Language() }

// t words a message in the listener's language.
func (c *console) t(id text.ID, args ...text.Argument) string { return c.language().T(id, args...) }

// word is t for a message that is made already.
func (c *console) word(m text.Message) string { return m.In(c.language()) }

// answer prints a value if JSON was asked for, and else the texts.
func (c *console) answer(value any, texts ...string) {
	if c.json {
		c.emit(value)
	} else {
		c.say(texts...)
	}
}

// finish ends a command with its answer, or with its error if it has one.
func (c *console) finish(err error, value any, texts ...string) error {
	if err == nil {
		c.answer(value, texts...)
	}
	return err
}

// remark prints what is no answer, and so has no place among JSON.
func (c *console) remark(texts ...string) {
	if c.json {
		c.warn(texts...)
	} else {
		c.say(texts...)
	}
}

// isText takes in the two joiners, which Persian and Sinhala are spelled with.
func isText(r rune) bool { return unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) }

// printable spells out whatever could steer a terminal, since errors quote what was typed.
func printable(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if r == '\n' || isText(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return safe.String()
}

// when returns text if a condition holds, and else nothing.
func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// either chooses between two wordings.
func either(condition bool, yes, no text.ID) text.ID {
	if condition {
		return yes
	}
	return no
}

// join joins the texts that are not empty.
func join(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(part string) bool { return part == "" }), separator)
}

// each converts a list. The result is never nil, so JSON has no null for it.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// eachLine words a list, an item a line.
func eachLine[T any](list []T, say func(T) string) string { return join("\n", each(list, say)...) }

// orEmpty keeps JSON from having null for a list.
func orEmpty[T any](list []T) []T { return append([]T{}, list...) }

func listOf(names []string) message.And { return message.Texts(names) }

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
