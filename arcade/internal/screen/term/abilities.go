package term

import "strings"

// abilities is what a terminal can do beyond a VT100.
type abilities struct {
	vt220 bool // it can hide the cursor, and insert and delete characters
	xterm bool // it has the alternate screen, mouse reports, bracketed paste and perhaps a clipboard
}

// abilitiesOf goes by name alone, since asking the terminal would spill its answer into
// the player's shell if they left first. Unknown names are new terminals, and those follow xterm.
func abilitiesOf(term string) abilities {
	family, _, _ := strings.Cut(strings.ToLower(term), "-")
	switch {
	case family == "ansi", family == "dumb", family == "sun", family == "cons25", family == "vt52",
		strings.HasPrefix(family, "vt1"):
		return abilities{}
	case strings.HasPrefix(family, "linux"), len(family) > 2 && family[:2] == "vt" && isDigit(family[2]):
		return abilities{vt220: true}
	}
	return abilities{vt220: true, xterm: true}
}
