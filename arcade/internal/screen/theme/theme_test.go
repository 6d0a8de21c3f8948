package theme_test

import (
	"image/color"
	"testing"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/testkit/picture"
)

func TestTerminalsGetWhatTheyCanShow(t *testing.T) {
	for _, c := range []struct {
		term    string
		environ []string
		depth   theme.Depth
		charset theme.Charset
		mouse   bool
	}{
		{"xterm-256color", nil, theme.Full, theme.Unicode, true},
		{"tmux", nil, theme.Full, theme.Unicode, true},
		{"screen", nil, theme.Full, theme.Unicode, true},
		{"screen.xterm-256color", nil, theme.Full, theme.Unicode, true},
		{"xterm-kitty", nil, theme.Full, theme.Unicode, true},
		{"xterm-ghostty", nil, theme.Full, theme.Unicode, true},
		{"alacritty", nil, theme.Full, theme.Unicode, true},
		{"vte-256color", nil, theme.Full, theme.Unicode, true},
		{"never-heard-of-it", nil, theme.Full, theme.Unicode, true},
		{"xterm", nil, theme.Basic, theme.Unicode, true},
		{"XTERM", nil, theme.Basic, theme.Unicode, true},
		{"putty", nil, theme.Basic, theme.Unicode, true},
		{"putty-256color", nil, theme.Full, theme.Unicode, true},
		{"xterm", []string{"COLORTERM=truecolor"}, theme.Full, theme.Unicode, true},
		{"linux", []string{"LANG=en_US.UTF-8"}, theme.Basic, theme.Console, false},
		{"vt100", []string{"LANG=en_US.UTF-8", "COLORTERM=truecolor"}, theme.Mono, theme.ASCII, false},
		{"vt220", nil, theme.Mono, theme.ASCII, false},
		{"xterm-256color", []string{"NO_COLOR=1"}, theme.Mono, theme.Unicode, true},
		{"xterm-256color", []string{"NO_COLOR="}, theme.Full, theme.Unicode, true},
		{"xterm-256color", []string{"LANG=C"}, theme.Full, theme.ASCII, true},
		{"xterm-256color", []string{"LANG=ru_RU.KOI8-R"}, theme.Full, theme.ASCII, true},
		{"xterm-256color", []string{"LANG=sv_SE.utf8"}, theme.Full, theme.Unicode, true},
		{"xterm-256color", []string{"LANG=C", "LC_CTYPE=UTF-8"}, theme.Full, theme.Unicode, true},
		{"xterm-256color", []string{"LANG=C.UTF-8", "LC_CTYPE=C.UTF-8", "LC_ALL=POSIX"}, theme.Full, theme.ASCII, true},
	} {
		got := theme.Detect(c.term, c.environ)
		if got.Depth != c.depth || got.Charset != c.charset || got.Mouse != c.mouse || got.Dumb {
			t.Errorf("%s %v: got %+v", c.term, c.environ, got)
		}
	}
}

func TestATerminalThatCannotMoveItsCursorIsDumb(t *testing.T) {
	for _, term := range []string{"", "dumb", "unknown", "dumb-emacs-ansi", "vt52"} {
		if !theme.Detect(term, nil).Dumb {
			t.Errorf("%q is not dumb", term)
		}
	}
}

func TestSettingsOverruleTheGuess(t *testing.T) {
	vt100 := theme.Detect("vt100", nil)
	got := theme.For(vt100, theme.Settings{Theme: "paper", Colors: "256", Glyphs: "unicode"})
	if got.Name != "paper" || got.Depth != theme.Full || got.Charset != theme.Unicode {
		t.Errorf("got %s, %s, %s", got.Name, got.Depth, got.Charset)
	}
	if theme.For(vt100, theme.Settings{Theme: "gone", Colors: "7", Glyphs: "?"}) != theme.For(vt100, theme.Settings{}) {
		t.Error("unknown settings should give the one shared default")
	}
}

func TestEveryInkIsReadableOnEveryBackground(t *testing.T) {
	for _, choice := range theme.Choices() {
		for _, term := range []string{"xterm-256color", "xterm", "linux"} {
			th := theme.For(theme.Detect(term, nil), theme.Settings{Theme: choice.Name})
			shown := func(c color.Color) color.Color {
				if basic, ok := c.(ansi.BasicColor); ok {
					return th.RGB(uint8(basic))
				}
				return c
			}
			var styles []theme.Style
			var line []byte
			for ground := theme.Page; ground <= theme.TileAlt; ground++ {
				for ink := theme.Page; ink <= theme.TileAlt; ink++ {
					styles = append(styles, ink.On(ground))
					line = append(th.AppendChange(line, 0, th.Pen(ink.On(ground))), 'a')
				}
			}
			screen := picture.Parse(string(line), len(styles), 1)
			for x, style := range styles {
				sent := screen.CellAt(x, 0).Style
				if ratio := theme.Contrast(shown(sent.Fg), shown(sent.Bg)); ratio < theme.MinContrast {
					t.Errorf("%s on %s: ink %d on %d has a contrast of %.1f", choice.Name, term, style.Ink(), style.Ground(), ratio)
				}
			}
		}
	}
}

func TestContrastAgreesWithKnownValues(t *testing.T) {
	if got := theme.Contrast(color.Black, color.White); got < 20.99 || got > 21.01 {
		t.Errorf("black on white: %f", got)
	}
	// The lightest grey that passes on white.
	if theme.Contrast(color.Gray{Y: 0x76}, color.White) < 4.5 || theme.Contrast(color.Gray{Y: 0x77}, color.White) >= 4.5 {
		t.Error("the limit should lie between #767676 and #777777")
	}
}

func TestASCIITerminalsGetOnlyPrintableASCII(t *testing.T) {
	th := theme.For(theme.Detect("vt100", nil), theme.Settings{})
	for r := rune(' '); r < 0x3400; r++ {
		if got := th.Glyph(r); got < ' ' || got >= utf8.RuneSelf {
			t.Fatalf("%q became %q", r, got)
		}
	}
	var got []rune
	for _, r := range "Håkan Маша Ζωή 花" {
		got = append(got, th.Glyph(r))
	}
	if string(got) != "Hakan Masa Zoi ?" {
		t.Errorf("got %q", string(got))
	}
}

func TestALocaleThatNamesNoEncodingMayBeUTF8(t *testing.T) {
	for locale, want := range map[string]theme.Charset{
		"en_IN": theme.Unicode, "hi_IN": theme.Unicode, "vi_VN": theme.Unicode, "sr_RS@latin": theme.Unicode, "eo": theme.Unicode,
		"en_US": theme.ASCII, "de_DE@euro": theme.ASCII, "en_IN.ISO-8859-1": theme.ASCII, "POSIX": theme.ASCII,
	} {
		if got := theme.Detect("xterm", []string{"LANG=" + locale}).Charset; got != want {
			t.Errorf("%s gets %s", locale, got)
		}
	}
}

func TestAmbiguousWidthFollowsTheLocaleUnlessItIsSet(t *testing.T) {
	for _, c := range []struct {
		locale, setting string
		want            rune
	}{
		{"ja_JP.UTF-8", "", '-'}, {"zh_CN.utf8", "", '-'}, {"ko_KR.UTF-8", "narrow", '─'}, {"ja_JP.UTF-8@cjknarrow", "", '─'},
		{"en_US.UTF-8", "", '─'}, {"en_US.UTF-8", "wide", '-'},
	} {
		th := theme.For(theme.Detect("xterm", []string{"LANG=" + c.locale}), theme.Settings{Ambiguous: c.setting})
		if th.Glyph('─') != c.want || th.Glyph('花') != '花' {
			t.Errorf("%s, set to %q, shows %c%c", c.locale, c.setting, th.Glyph('─'), th.Glyph('花'))
		}
	}
}

func TestABrightColorLeavesNoBoldOnTheConsole(t *testing.T) {
	th := theme.For(theme.Detect("linux", nil), theme.Settings{})
	if got := string(th.AppendChange(nil, th.Pen(theme.Text), th.Pen(theme.Muted))); got != "\x1b[22;37m" {
		t.Errorf("from white to grey is %q", got)
	}
}
