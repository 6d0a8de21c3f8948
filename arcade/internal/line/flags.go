package line

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// flag is an option's name, without its dashes.
type flag string

const (
	jsonFlag    flag = "json"
	helpFlag    flag = "help"
	yesFlag     flag = "yes"
	gridFlag    flag = "grid"
	typedFlag   flag = "typed"
	monthFlag   flag = "month"
	averageFlag flag = "average"
	fastestFlag flag = "fastest"
	rushFlag    flag = "rush"
	listedFlag  flag = "listed"
	seatsFlag   flag = "seats"
	peopleFlag  flag = "people"
	firstFlag   flag = "first"
	secondFlag  flag = "second"
	clockFlag   flag = "clock"
	pageFlag    flag = "page"
	aroundFlag  flag = "around"
	clubFlag    flag = "club"
	roundsFlag  flag = "rounds"
	daysFlag    flag = "days"
)

// option is what help says of a flag.
type option struct {
	meaning text.ID
	// value stands for what follows the flag, if anything does.
	value string
}

const aNumber = "N"

var options = map[flag]option{
	yesFlag:     {meaning: "usage.flag_yes"},
	gridFlag:    {meaning: "usage.flag_grid"},
	typedFlag:   {meaning: "usage.flag_typed"},
	monthFlag:   {meaning: "usage.flag_month"},
	averageFlag: {meaning: "usage.flag_average"},
	fastestFlag: {meaning: "usage.flag_fastest"},
	rushFlag:    {meaning: "line_drill.flag_rush"},
	listedFlag:  {meaning: "usage.flag_listed"},
	seatsFlag:   {"usage.flag_seats", aNumber},
	peopleFlag:  {"usage.flag_people", aNumber},
	firstFlag:   {meaning: "usage.flag_first"},
	secondFlag:  {meaning: "usage.flag_second"},
	clockFlag:   {"usage.flag_clock", "3+2|none"},
	pageFlag:    {"usage.flag_page", aNumber},
	aroundFlag:  {meaning: "usage.flag_around"},
	clubFlag:    {"usage.flag_club", "CODE"},
	roundsFlag:  {"usage.flag_rounds", aNumber},
	daysFlag:    {"usage.flag_days", aNumber},
}

var shortFlags = map[flag]flag{"y": yesFlag, "h": helpFlag}

func (f flag) written() string { return "--" + string(f) }

func (f flag) synopsis() string { return join(" ", f.written(), options[f].value) }

// check refuses a value that the flag cannot take.
func (f flag) check(value string, given bool) error {
	switch number, err := strconv.Atoi(value); {
	case options[f].value == aNumber && (err != nil || number < 1):
		return wrong("command.bad_flag-number", text.Arg("flag", f.written()))
	case f == clockFlag:
		if _, err := games.ParseClock(value); err != nil {
			return wrongCommand{err}
		}
	case f == clubFlag && blank(value):
		return wrong("command.missing_argument-club", text.Arg("command", f.written()))
	case options[f].value == "" && given:
		return wrong("command.bad_flag-value", text.Arg("flag", text.Quoted(f.written())))
	}
	return nil
}

// readFlag returns no name for a token that is no flag. A word processor's dash counts as two.
func readFlag(token string) (name flag, value string, hasValue bool) {
	bare := strings.TrimLeft(token, "-\u2013\u2014")
	if first, _ := utf8.DecodeRuneInString(bare); bare == token || !unicode.IsLetter(first) {
		return "", "", false
	}
	word, value, hasValue := strings.Cut(strings.ToLower(bare), "=")
	if long, isShort := shortFlags[flag(word)]; isShort {
		return long, value, hasValue
	}
	return flag(word), value, hasValue
}
