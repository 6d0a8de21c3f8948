package message

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestMain(m *testing.M) {
	file := func(lines ...string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(strings.Join(lines, "\n"))} }
	Register(fstest.MapFS{
		"messages/en/test.toml": file(
			`moves = "{name} made {n, plural, one {# move} other {# moves}} in #1."`,
			`taken-alike = "that's taken by {who}"`,
			`date = "{weekday} {day} {month} {year}"`,
			`steps = "{n, plural, one {# step} other {# steps}}"`,
			`place = "{n, ordinal} place"`,
			`plain = "Hello"`),
		"messages/sv/language.toml": file(`ordinal = "{n, selectordinal, one {#:a} other {#:e}}"`),
		"messages/sv/test.toml":     file(`place = "{n, ordinal} plats"`),
		"messages/uk/test.toml": file(
			`moves = "{name}: {n, plural, one {# хід} few {# ходи} many {# ходів} other {# ходу}}"`,
			`taken-alike = "зайнято {by}"`,
			`date = "{dd}.{mm}.{year}"`,
			`steps = "{n, plural, one {# крок} other {# кроку}}"`,
			`extra = "зайве"`),
	})
	os.Exit(m.Run())
}

func TestMessagesAreWorded(t *testing.T) {
	ukrainian, day := newLanguage("uk"), time.Date(2026, 3, 4, 0, 0, 0, 0, time.UTC)
	moves := func(l *Language, n Argument) string { return l.T("test.moves", Arg("name", "{n}"), n) }
	for _, c := range [][2]string{
		{moves(nil, Arg("n", 1)), "{n} made 1 move in #1."},
		{moves(English, Arg("n", Grouped(1234567))), "{n} made 1,234,567 moves in #1."},
		{moves(English, Arg("n", Decimal{Value: 1, Places: 1})), "{n} made 1.0 moves in #1."},
		{moves(ukrainian, Arg("n", 21)), "{n}: 21 хід"},
		{moves(ukrainian, Arg("n", 2)), "{n}: 2 ходи"},
		{moves(ukrainian, Arg("n", 11)), "{n}: 11 ходів"},
		{ukrainian.T("test.plain"), "Hello"},
		{Grouped(-123).In(nil), "-123"},
		{And(Texts([]string{"a", "b", "c"})).In(nil), "a, b and c"},
		{Or{New("test.plain")}.In(nil), "Hello"},
		{Date{day, "test.date"}.In(nil), "Wednesday 4 March 2026"},
		{Date{day, "test.date"}.In(ukrainian), "04.03.2026"},
		{English.Respelled(strings.ToUpper).T("test.taken-alike", Arg("who", "Ada")), "THAT'S TAKEN BY Ada"},
		{English.T("test.unknown"), "{test.unknown}"},
		{Message{}.In(ukrainian), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestPlacesTakeTheirLanguagesEndings(t *testing.T) {
	swedish := newLanguage("sv")
	for n, want := range map[int]string{
		1: "1st place, 1:a plats", 2: "2nd place, 2:a plats", 3: "3rd place, 3:e plats",
		11: "11th place, 11:e plats", 22: "22nd place, 22:a plats", 113: "113th place, 113:e plats",
	} {
		if place := New("test.place", Arg("n", n)); place.In(English)+", "+place.In(swedish) != want {
			t.Errorf("%s, %s: want %s", place.In(English), place.In(swedish), want)
		}
	}
}

func TestARefusalIsKnownByItsID(t *testing.T) {
	refusal := New("test.taken-alike", Arg("who", "Ada"))
	wrapped := fmt.Errorf("naming: %w", refusal)
	if !errors.Is(wrapped, New("test.taken-alike")) || errors.Is(wrapped, New("test.plain")) {
		t.Error("errors.Is does not go by the id")
	}
	if got := English.Explain(wrapped); got != "that's taken by Ada" || refusal.Code() != "taken" {
		t.Errorf("explained as %q, with the code %q", got, refusal.Code())
	}
}

func TestProblemsNameWhatALanguageLacks(t *testing.T) {
	got := errors.Join(newLanguage("uk").Problems()...).Error()
	for _, want := range []string{
		"test.plain: is missing", "test.extra: is no message in English", `test.steps: the plural of n lacks the form "few"`,
		"test.taken-alike: has the arguments [by], and English has [who]",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
	if strings.Contains(got, "test.moves") || strings.Contains(got, "test.date") {
		t.Errorf("a right wording is reported:\n%s", got)
	}
}

func TestBrokenPatternsAreRefused(t *testing.T) {
	for _, text := range []string{"{", "}", "{}", "{n, select, a {b}}", "{n, plural, one {x}}", "{n, plural, lots {x}}", "{n, plural, other {x"} {
		if _, err := parse(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
