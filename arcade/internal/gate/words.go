package gate

import (
	"fmt"
	"strings"
	"time"
	"unicode"
)

const apology = "Sorry, something broke on our side. Please connect again."

// printable keeps a reason, which may quote an operator or a player, from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return -1
		}
		return r
	}, strings.TrimSpace(text))
}

// spoken writes a duration as "90 minutes" rather than "1h30m0s".
func spoken(d time.Duration) string {
	if d <= time.Minute || d%time.Minute != 0 {
		return fmt.Sprintf("%g seconds", d.Seconds())
	}
	return fmt.Sprintf("%d minutes", d/time.Minute)
}
