package gate

import (
	"strings"
	"time"
	"unicode"

	"example.com/keycade/arcade/internal/text"
)

var apology = text.New("gate.broken")

// printable keeps a reason, which may quote an operator or a player, from steering the terminal.
func printable(reason string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return -1
		}
		return r
	}, strings.TrimSpace(reason))
}

func idleFor(d time.Duration) text.Message {
	if d <= time.Minute || d%time.Minute != 0 {
		return text.New("gate.idle-seconds", text.Arg("seconds", int((d+time.Second-1)/time.Second)))
	}
	return text.New("gate.idle-minutes", text.Arg("minutes", int(d/time.Minute)))
}
