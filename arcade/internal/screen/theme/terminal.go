package theme

import (
	"cmp"
	"strings"
)

// Depth is how many colors a terminal gets.
type Depth string

// The depths, spelled as [Settings] spells them.
const (
	Full  Depth = "256"
	Basic Depth = "16"
	Mono  Depth = "none"
)

// Charset is which glyphs a terminal gets.
type Charset string

// The charsets. Console is what all the Linux console's usual fonts have.
const (
	Unicode Charset = "unicode"
	Console Charset = "console"
	ASCII   Charset = "ascii"
)

// Terminal is what a client is taken to be able to do.
type Terminal struct {
	Depth   Depth
	Charset Charset
	Mouse   bool
	// Dumb terminals cannot move their cursor, and need line mode.
	Dumb bool
	// Wide terminals give two cells to East Asian ambiguous characters, such as boxes and blocks.
	Wide    bool
	console bool
}

// Detect judges a terminal by its name and by the NAME=value pairs that its
// client sent. Most clients send none, so a name that is not known to be old is
// taken to be modern.
func Detect(term string, environ []string) Terminal {
	env := func(name string) (value string) {
		for _, pair := range environ {
			if key, rest, _ := strings.Cut(pair, "="); key == name {
				value = strings.ToLower(rest)
			}
		}
		return value
	}
	t := byName(strings.ToLower(strings.TrimSpace(term)))
	if colorTerm := env("COLORTERM"); t.Depth == Basic && !t.console && (colorTerm == "truecolor" || colorTerm == "24bit") {
		t.Depth = Full
	}
	if env("NO_COLOR") != "" {
		t.Depth = Mono
	}
	locale := cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG"))
	if locale != "" && !isUTF8(locale) {
		t.Charset = ASCII
	}
	t.Wide = isEastAsian(locale)
	return t
}

func byName(term string) Terminal {
	family, variant, _ := strings.Cut(term, "-")
	t := Terminal{Depth: Full, Charset: Unicode, Mouse: true}
	switch {
	case term == "" || family == "dumb" || term == "unknown":
		return Terminal{Depth: Mono, Charset: ASCII, Dumb: true}
	case len(family) > 2 && family[:2] == "vt" && family[2] >= '0' && family[2] <= '9':
		return Terminal{Depth: Mono, Charset: ASCII, Dumb: family == "vt52"}
	case family == "linux":
		t = Terminal{Depth: Basic, Charset: Console, console: true}
	case family == "ansi" || family == "cons25" || family == "cygwin" || family == "sun":
		t = Terminal{Depth: Basic, Charset: ASCII}
	case strings.Contains(variant, "256"):
	case term == "xterm" || family == "putty" || family == "rxvt" || strings.HasSuffix(variant, "color"):
		t.Depth = Basic
	}
	if variant == "m" || variant == "mono" {
		t.Depth = Mono
	}
	return t
}
