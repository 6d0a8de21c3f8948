package analyze

import (
	"strings"
	"testing"
)

func TestMastermindAnswers(t *testing.T) {
	for _, c := range []struct{ args, input, want string }{
		{"classic --json", "1122 1 1\n", `{"remaining":208,"guess":"1314"}`},
		{"CLASSIC", "1122 1 1\n", "208 codes remain. Guess 1314."},
		{"classic", "", "1296 codes remain. Guess 1123."},
		{"1", "123 1 2", "3 codes remain: 132, 213, 321. Guess 132."},
		{"1", "123 1 2\n132 0 3\n213 0 3", "1 code remains. Guess 321."},
		{"8", "12345 5 0", "Solved: the code is 12345."},
	} {
		got, err := run(t, c.input, append([]string{"mastermind"}, strings.Fields(c.args)...)...)
		if err != nil || got != c.want+"\n" {
			t.Errorf("%s on %q: got %q, %v; want %q", c.args, c.input, got, err, c.want)
		}
	}
}

func TestMastermindReadsGuessesAsPeopleWriteThem(t *testing.T) {
	want, err := run(t, "1123 2 1", "mastermind", "classic")
	if err != nil {
		t.Fatal(err)
	}
	for _, input := range []string{
		"\ufeff\r\n 1123\t2\t1 \r\n\r\n", "1 1 2 3 2 1", "1-1-2-3 2-1", "1,1,2,3;2;1", `"1123","2","1"`,
		"1123 -> (2, 1)", "1123 - 2/1", "Guess 1123: 2 exact, 1 near.", "1123 1 near and 2 exact",
		"1123 near=1 exact=2", "1123 2B1W", "1123 W1 B2", "1. 1123 2 1", "Guess 1: 1 1 2 3  2 1", "1,1123,2,1",
		"- 1123 2 1 # a good start", "１１２３　２　１", "1123.0,2.0,1.0", "My match\n\nguess,exact,near\n1123,2,1\n,,",
		"| guess | white | black |\n|---|---|---|\n| 1123 | 1 | 2 |", "1123 2 1\n1123 2 1",
		"near;note;guess;exact\n1;\"2nd; lucky\";1123;2", "guess near exact\n1123 1 2", "```\n#notes\n# 1111 4 0\n#1 1123 2 1\n```",
	} {
		if got, err := run(t, input, "mastermind", "classic"); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", input, got, err, want)
		}
	}
}

func TestMastermindNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ variant, input, want string }{
		{"9", "", `no variant "9"`},
		{"classic", "hello", `line 1: "hello" is not a guess`},
		{"classic", "1122 1 1\n\nred blue", `line 3: "red" is not a color or a count`},
		{"classic", "RGBY one one\n1122 1 1\nRGBY 1 1", `line 3: "rgby" is not a color`},
		{"classic", "guess,exact,near\n#REF!,1,0", `line 2: "#ref!" is not`},
		{"classic", "guess,exact,near\n,1,0", "line 2: this is not a guess"},
		{"classic", "1122 1", "line 1: this is not a guess and two counts"},
		{"classic", "1122 1 1 1", "line 1: this is not a guess and two counts"},
		{"classic", "1 1 2 2 1", "line 1: this is not a guess and two counts"},
		{"classic", "1122 1 exact 1 exact", "line 1: this is not a guess and two counts"},
		{"classic", "1122 -1 1", `line 1: "-1" is not a color or a count`},
		{"classic", "1122 1.5", `line 1: "1.5" is not a color or a count`},
		{"classic", "1122 \x1b[2J 1", `line 1: "\x1b" is not`},
		{"classic", "112 1 1", "line 1: a guess has 4 pegs, not 3"},
		{"classic", "1127 1 1", "line 1: there is no color '7': use 1 to 6"},
		{"classic", "1122 3 2", "line 1: 3 exact, 2 near is impossible"},
		{"classic", "1122 99999999999999999999 0", "line 1: a count is far more"},
		{"classic", "1234 3 1", "line 1: no code on this level answers 1234 with 3 exact, 1 near"},
		{"classic", "1111 0 1", "line 1: no code on this level answers 1111"},
		{"5", "1111 2 0", "line 1: no code on this level answers 1111"},
		{"classic", "3456 1 0\n1122 0 0\n\n1111 1 0", "line 4: this answer contradicts line 2"},
		{"classic", "1122 0 0\n3344 0 0\n5566 0 0", "line 3: this answer contradicts the lines before it"},
		{"classic", strings.Repeat("1122 1 1\n", 101), "line 101: that is over 100 guesses"},
	} {
		if got, err := run(t, c.input, "mastermind", c.variant); err == nil || got != "" || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %q, %v; want %q", c.input, got, err, c.want)
		}
	}
}
