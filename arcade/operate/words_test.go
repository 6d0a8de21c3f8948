package operate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAnEndIsReadAsPeopleWriteIt(t *testing.T) {
	now := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	for typed, want := range map[string]string{
		"7d": "2030-01-08 12:00", " 7 Days\r\n": "2030-01-08 12:00", "1w": "2030-01-08 12:00", "1.5h": "2030-01-01 13:30",
		"90m": "2030-01-01 13:30", "1h30m": "2030-01-01 13:30", "1 day, 12 hours": "2030-01-03 00:00", "1 month": "2030-01-31 12:00",
		"2030-02-03": "2030-02-03 00:00", "2030-02-03 04:05 utc": "2030-02-03 04:05", "2030-02-03t04:05:00+02:00": "2030-02-03 02:05",
		"": "0001-01-01 00:00", "7": "not an end", "-1d": "not an end", "5ms": "not an end", "02/03/2030": "not an end",
		"2030-02-30": "not an end", "0d": "has passed", "2030-01-01": "has passed", "99999999999999999999d": "100 years",
	} {
		end, err := readEnd(typed, now)
		got := end.Format(timeForm)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", typed, got, want)
		}
	}
}

func TestANetworkIsReadAsServersSeeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"\t192.0.2.7\r\n": "192.0.2.7/32", "192.0.2.7:51234": "192.0.2.7/32", "192.0.2.7/24": "192.0.2.0/24",
		"::ffff:192.0.2.7": "192.0.2.7/32", "::ffff:192.0.2.7/120": "192.0.2.0/24",
		"2001:DB8::1": "2001:db8::/64", "[2001:db8::1]": "2001:db8::/64", "[2001:db8::1]:22": "2001:db8::/64",
		"2001:db8::1/128": "2001:db8::1/128", "192.0.2.7/33": "", "192.0.2": "", "ada": "",
	} {
		if got, ok := readNetwork(typed); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%q gives %v, %t, want %q", typed, got, ok, want)
		}
	}
}

func TestWordsForPlayersAreOneShortPlainLine(t *testing.T) {
	for typed, want := range map[string]string{
		"\ufeff back\tat \r\n noon ": "back at noon", "👩\u200d🔧 木蘭": "👩\u200d🔧 木蘭", strings.Repeat("é", 160): "ééé",
		strings.Repeat("é", 161): "at most 160", "\x1b[2J": "U+001B", "\u009b2J": "U+009B", "a\u202eb": "U+202E", "\xff": "UTF-8",
	} {
		got, err := plainText("reason", typed)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestASwapThatFailsHalfwayIsTakenBack(t *testing.T) {
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	for _, name := range []string{"old", "new"} {
		if err := os.WriteFile(in(name), []byte(name), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	err := moveAll([]move{{in("old"), in("aside")}, {in("new"), in("old")}, {in("missing"), in("other")}})
	if content, _ := os.ReadFile(in("old")); err == nil || string(content) != "old" {
		t.Errorf("error %v, and the old file holds %q", err, content)
	}
}
