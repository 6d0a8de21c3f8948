package message

import (
	"strconv"
	"strings"
	"time"
)

// Argument fills one placeholder of a message.
type Argument struct {
	name  string
	text  string
	value Value
	// A count is kept apart from value, so that it needs no allocation.
	whole   int
	counted bool
}

// Value is what reads differently in each language: a [Message], [Decimal], [And], [Or], [Date] or [Text].
type Value interface{ In(*Language) string }

// Fact is a count, a text that is never translated, or a [Value].
type Fact interface {
	int | int64 | string | Message | Decimal | And | Or | Date | Text
}

// Arg names a fact. A count is written in plain digits.
func Arg[T Fact](name string, value T) Argument {
	switch value := any(value).(type) {
	case int:
		return Argument{name: name, whole: value, counted: true}
	case int64:
		return Argument{name: name, whole: int(value), counted: true}
	case string:
		return Argument{name: name, text: value}
	}
	// A conversion of its own, or the one above would put every count and string on the heap.
	worded, _ := any(value).(Value)
	return Argument{name: name, value: worded}
}

func (a Argument) appendTo(text []byte, language *Language) []byte {
	switch {
	case a.counted:
		return strconv.AppendInt(text, int64(a.whole), 10)
	case a.value != nil:
		return append(text, a.value.In(language)...)
	}
	return append(text, a.text...)
}

// Text is a [Value] that is the same in every language, such as a name.
type Text string

// In returns the text.
func (t Text) In(*Language) string { return string(t) }

// Decimal is a number with a language's own separators.
type Decimal struct {
	Value  float64
	Places int
	// Grouped separates the thousands.
	Grouped bool
}

// Grouped is a whole number with its thousands separated.
func Grouped(n int) Decimal { return Decimal{Value: float64(n), Grouped: true} }

func (d Decimal) digits() (whole, fraction string) {
	whole, fraction, _ = strings.Cut(strconv.FormatFloat(d.Value, 'f', d.Places, 64), ".")
	return whole, fraction
}

// In writes the number.
func (d Decimal) In(language *Language) string {
	text, fraction := d.digits()
	if d.Grouped {
		first := strings.Count(text, "-")
		for at := len(text) - 3; at > first; at -= 3 {
			text = text[:at] + language.T("language.thousands") + text[at:]
		}
	}
	if fraction != "" {
		text += language.T("language.decimal") + fraction
	}
	return text
}

// And is a list such as "a, b and c".
type And []Value

// In writes the list.
func (a And) In(language *Language) string { return join(language, a, "language.and") }

// Or is a list such as "a, b or c".
type Or []Value

// In writes the list.
func (o Or) In(language *Language) string { return join(language, o, "language.or") }

// Texts makes the items of a list from names.
func Texts(names []string) []Value {
	values := make([]Value, len(names))
	for i, name := range names {
		values[i] = Text(name)
	}
	return values
}

func join(language *Language, values []Value, last ID) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = value.In(language)
	}
	if end := len(words) - 1; end > 0 {
		return language.T(last, Arg("first", strings.Join(words[:end], ", ")), Arg("last", words[end]))
	}
	return strings.Join(words, "")
}

// Date is a day, laid out by a message that may use {day}, {month} (its name),
// {mon} (that name, cut short), {weekday}, {dd}, {mm} and {year}.
type Date struct {
	Time   time.Time
	Layout ID
}

// In writes the date.
func (d Date) In(language *Language) string {
	name := func(names ID, index int) string { return strings.Split(language.T(names), ",")[index] }
	year, month, day := d.Time.Date()
	return language.T(d.Layout, Arg("day", day), Arg("year", year),
		Arg("dd", d.Time.Format("02")), Arg("mm", d.Time.Format("01")),
		Arg("month", name("language.months", int(month)-1)), Arg("mon", name("language.short_months", int(month)-1)),
		Arg("weekday", name("language.weekdays", int(d.Time.Weekday()))))
}
