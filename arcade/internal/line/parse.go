package line

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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
	listedFlag  flag = "listed"
	seatsFlag   flag = "seats"
	peopleFlag  flag = "people"
)

var shortFlags = map[flag]flag{"y": yesFlag, "h": helpFlag}

func (f flag) takesNumber() bool { return f == seatsFlag || f == peopleFlag }

// request is a command as it was written.
type request struct {
	*command
	args []string
	// given holds each flag's number, or 0.
	given map[flag]int
}

func (r request) has(f flag) bool {
	_, given := r.given[f]
	return given
}

// text is the arguments as one, for a name or a code that was typed with spaces.
func (r request) text() string { return strings.Join(r.args, " ") }

// words are the arguments for a command that takes only keywords and numbers.
func (r request) words() []string { return games.Words(r.text()) }

// wantsScreen tells whether a terminal should show the request on a screen. Flags that only lines can honor say no.
func (r request) wantsScreen() bool {
	return r.screen && !slices.ContainsFunc([]flag{jsonFlag, helpFlag, gridFlag, yesFlag}, r.has)
}

// parse reads a command line. Even with an error, the request holds as much as could be read.
func parse(line string) (request, error) {
	req := request{given: map[flag]int{}}
	tokens := split(line)
	if len(tokens) == 1 && !blank(tokens[0]) {
		// Some clients quote the whole command.
		tokens = split(tokens[0])
	}
	var order []flag
	var problem error
	for len(tokens) > 0 {
		token := tokens[0]
		tokens = tokens[1:]
		if token == "--" {
			req.args = append(req.args, tokens...)
			break
		}
		name, value, hasValue := readFlag(token)
		if name == "" {
			req.args = append(req.args, token)
			continue
		}
		if name.takesNumber() && !hasValue && len(tokens) > 0 {
			value, tokens = tokens[0], tokens[1:]
		}
		number, err := strconv.Atoi(value)
		if name.takesNumber() && (err != nil || number < 1) {
			problem = wrong("--%s takes a number, such as --%[1]s 2", name)
		} else if hasValue && !name.takesNumber() {
			problem = wrong("%.24q takes no value", "--"+name)
		}
		req.given[name], order = number, append(order, name)
	}
	if err := req.findCommand(); err != nil {
		return req, err
	}
	for _, name := range order {
		if name != jsonFlag && name != helpFlag && !slices.Contains(req.flags, name) {
			return req, wrong("there is no option %.24q here", "--"+name)
		}
	}
	switch {
	case problem != nil || req.has(helpFlag):
		return req, problem
	case req.needs != "" && strings.TrimSpace(req.text()) == "":
		return req, wrong("%s needs %s", req.name, req.needs)
	case req.form == "" && len(req.args) > 0:
		return req, wrong("%s takes no argument: it will %s", req.name, req.meaning)
	}
	return req, nil
}

// findCommand takes the command's name off the arguments. A game's name is a command, and stays.
func (r *request) findCommand() error {
	if len(r.args) == 0 {
		r.command = lookUp(noCommand)
		return nil
	}
	name := strings.Join(games.Words(r.args[0]), " ")
	if r.command = lookUp(name); r.command == nil || name == noCommand {
		r.command = nil
		return wrong("there is no command %.40q: help lists them", r.args[0])
	}
	if r.name != gameCommand {
		r.args = r.args[1:]
	}
	return nil
}

// readFlag returns no name for a token that is no flag. A word processor's dash counts as two.
func readFlag(token string) (name flag, value string, hasValue bool) {
	bare := strings.TrimLeft(token, "-\u2013\u2014")
	if first, _ := utf8.DecodeRuneInString(bare); bare == token || !unicode.IsLetter(first) {
		return "", "", false
	}
	text, value, hasValue := strings.Cut(strings.ToLower(bare), "=")
	if long, isShort := shortFlags[flag(text)]; isShort {
		return long, value, hasValue
	}
	return flag(text), value, hasValue
}

var (
	closingQuotes = map[rune]string{'"': `"`, '\'': "'", '\u201c': "\u201d", '\u2018': "\u2019"}
	// shellEscapes undoes what tools do to an argument for the shell that they expect here.
	shellEscapes = strings.NewReplacer(`'\''`, "'", `'"'"'`, "'", `\'`, "'", `\ `, " ")
)

func separates(r rune) bool { return r == '\t' || r == '\ufeff' || unicode.Is(unicode.Zs, r) }

// split cuts a line at spaces. Unlike a shell it takes a quote for a quote only
// around whole words, so that O'Brien and D'Arcy O'Neil need none.
func split(line string) (tokens []string) {
	line = shellEscapes.Replace(strings.TrimSpace(line)) + " "
	for {
		if line = strings.TrimLeftFunc(line, separates); line == "" {
			return tokens
		}
		token, rest, quoted := cutQuoted(line)
		if !quoted {
			end := strings.IndexFunc(line, separates)
			token, rest = line[:end], line[end:]
		}
		tokens, line = append(tokens, token), rest
	}
}

func cutQuoted(line string) (token, rest string, quoted bool) {
	opening, size := utf8.DecodeRuneInString(line)
	closing, isQuote := closingQuotes[opening]
	for end := size; isQuote && end < len(line); end++ {
		if rest, found := strings.CutPrefix(line[end:], closing); found {
			if after, _ := utf8.DecodeRuneInString(rest); separates(after) {
				return line[size:end], rest, true
			}
		}
	}
	return "", "", false
}

// synopsis is how a command is written.
func (c *command) synopsis() string {
	parts := []string{c.name, c.form}
	for _, f := range c.flags {
		parts = append(parts, fmt.Sprintf("[--%s%s]", f, when(f.takesNumber(), " N")))
	}
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

const namesInARow = 8

// usage is for a wrong request, which may not even name a command.
func (r request) usage() string {
	if r.command == nil || r.name == noCommand {
		// Names alone, since every synopsis would push the error off a terminal's screen.
		var names []string
		for _, c := range listed() {
			names = append(names, c.name)
		}
		lines := []string{"Usage: ssh HOST COMMAND [--json], where COMMAND is one of"}
		for row := range slices.Chunk(names, namesInARow) {
			lines = append(lines, "  "+strings.Join(row, " "))
		}
		return strings.Join(lines, "\n")
	}
	return "Usage: " + r.synopsis() + " [--json]"
}
