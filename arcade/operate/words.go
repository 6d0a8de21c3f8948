package operate

import (
	"errors"
	"fmt"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/arcade/internal/addresses"
)

// mostLetters is two lines of the smallest screen.
const mostLetters = 160

// plainText tidies words that will reach players' terminals. what names them in an error.
func plainText(what, typed string) (string, error) {
	text := strings.Join(strings.Fields(strings.TrimPrefix(typed, "\ufeff")), " ")
	if !utf8.ValidString(text) {
		return "", fmt.Errorf("the %s is not valid UTF-8 text", what)
	}
	if n := utf8.RuneCountInString(text); n > mostLetters {
		return "", fmt.Errorf("the %s has %d characters: use at most %d", what, n, mostLetters)
	}
	for _, r := range text {
		// Persian and many emoji are written with joiners.
		if !unicode.IsPrint(r) && !unicode.Is(unicode.Join_Control, r) {
			return "", fmt.Errorf("the %s cannot hold control or direction characters, such as U+%04X", what, r)
		}
	}
	return text, nil
}

// readNetwork reads a range, or an address with or without its port.
func readNetwork(typed string) (network netip.Prefix, ok bool) {
	typed = strings.TrimSpace(typed)
	if withPort, err := netip.ParseAddrPort(typed); err == nil {
		typed = withPort.Addr().String()
	}
	if address, err := netip.ParseAddr(strings.Trim(typed, "[]")); err == nil {
		return addresses.Network(address.Unmap().WithZone("")), true
	}
	network, err := netip.ParsePrefix(typed)
	// Servers see IPv4 clients as IPv4, however they arrive.
	const mappingBits = 96
	if network.Addr().Is4In6() && network.Bits() >= mappingBits {
		network = netip.PrefixFrom(network.Addr().Unmap(), network.Bits()-mappingBits)
	}
	return network.Masked(), err == nil
}

const (
	day      = 24 * time.Hour
	year     = 365 * day
	timeForm = "2006-01-02 15:04 UTC"
)

var (
	span  = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?([a-z]+)[ ,]*`)
	units = map[string]time.Duration{
		"s": time.Second, "sec": time.Second, "second": time.Second, "m": time.Minute, "min": time.Minute, "minute": time.Minute,
		"h": time.Hour, "hr": time.Hour, "hour": time.Hour, "d": day, "day": day, "w": 7 * day, "week": 7 * day,
		"mo": 30 * day, "month": 30 * day, "y": year, "year": year,
	}
)

// readEnd reads a duration or a date, which is UTC unless it says otherwise. No text is no end.
func readEnd(typed string, now time.Time) (time.Time, error) {
	text := strings.ToUpper(strings.Join(strings.Fields(typed), " "))
	if text == "" {
		return time.Time{}, nil
	}
	seconds, ok := readSeconds(strings.ToLower(text))
	if seconds > (100 * year).Seconds() {
		return time.Time{}, errors.New("a ban cannot end more than 100 years from now: leave the end out")
	}
	end := now.Add(time.Duration(seconds * float64(time.Second)))
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", "2006-01-02T15:04", time.DateTime, "2006-01-02T15:04:05", time.RFC3339} {
		if date, err := time.Parse(layout, strings.TrimSuffix(text, " UTC")); err == nil {
			end, ok = date, true
		}
	}
	if !ok {
		return time.Time{}, fmt.Errorf("%q is not an end: write a duration such as 30m, 12h or 7d, or a date such as %s", typed, now.Add(7*day).Format(time.DateOnly))
	}
	if end = end.UTC(); !end.After(now) {
		return time.Time{}, fmt.Errorf("the ban would end at %s, which has passed", end.Format(timeForm))
	}
	return end, nil
}

// readSeconds adds up spans such as "1d 12h". Go's own durations stop at hours.
func readSeconds(text string) (seconds float64, ok bool) {
	for text != "" {
		parts := span.FindStringSubmatch(text)
		if parts == nil {
			return 0, false
		}
		name := parts[2]
		if len(name) > 2 {
			name = strings.TrimSuffix(name, "s")
		}
		count, err := strconv.ParseFloat(parts[1], 64)
		if err != nil || units[name] == 0 {
			return 0, false
		}
		seconds, text = seconds+count*units[name].Seconds(), text[len(parts[0]):]
	}
	return seconds, true
}

// matchIn reads a match's id, alone or as the end of a replay's address, which may go on to name a move.
func matchIn(typed string) string {
	text := strings.ToValidUTF8(strings.ToLower(typed), "")
	if at := strings.IndexAny(text, "?#"); at > 0 && strings.TrimSpace(text[:at]) != "" {
		text = text[:at]
	}
	text = strings.TrimFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return text[strings.LastIndex(text, "/")+1:]
}
