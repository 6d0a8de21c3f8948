package term

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"example.com/keycade/arcade/internal/testkit/sshtest"
)

var (
	characters = []string{" ", " ", " ", "a", "b", "#", "─", "█", "●", "Ж", "漢", "字", "🎲", "e\u0301", "─\u0301", "🇸🇪", "❤️"}
	styles     = []string{
		"", "0", "1", "2", "3", "4", "7", "9", "22", "24", "27", "31", "42", "95", "104", "39", "49", "1;7;33",
		"38;5;208", "48;5;17", "38;2;1;2;3", "48;2;250;0;128", "0;4;48;5;0", "38:5:99", "48:2::9:8:7",
	}
	pieces = rapid.OneOf(
		rapid.SampledFrom(characters), rapid.SampledFrom(characters),
		rapid.Map(rapid.SampledFrom(styles), func(params string) string { return "\x1b[" + params + "m" }),
	)
	sizes = rapid.Custom(func(t *rapid.T) Size {
		return Size{rapid.IntRange(1, 14).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height")}
	})
)

// visible is what the eye gets from a cell: a space shows no ink.
func visible(c uv.Cell) string {
	if c.Content == " " && c.Style.Underline == 0 && c.Style.Attrs&(uv.AttrReverse|uv.AttrStrikethrough) == 0 {
		c.Style = uv.Style{Bg: c.Style.Bg}
	}
	return fmt.Sprintf("%q %q", c.Content, c.Style.String())
}

func TestScreenEqualsTheLastView(t *testing.T) {
	const roomy = 100
	plain := sshtest.NewDisplay(roomy, 1) // A line written here as it is shows what it should look like.
	display := sshtest.NewDisplay(1, 1)
	rapid.Check(t, func(t *rapid.T) {
		s := screen{out: display, can: abilitiesOf(rapid.SampledFrom([]string{"xterm", "linux", "vt100"}).Draw(t, "term"))}
		defer s.restore()
		lines := rapid.SliceOfN(rapid.SliceOfN(pieces, 0, 20), 6, 6).Draw(t, "lines")
		height := len(lines)
		resize := func(t *rapid.T) {
			s.resize(sizes.Draw(t, "size"))
			display.Resize(s.size.Width, s.size.Height)
		}
		resize(t)
		row := rapid.IntRange(0, len(lines)-1)
		t.Repeat(map[string]func(*rapid.T){
			"resize":  resize,
			"notice":  func(t *rapid.T) { s.notice = rapid.SampledFrom([]string{"", "", "no", "never"}).Draw(t, "notice") },
			"shorten": func(t *rapid.T) { height = rapid.IntRange(0, len(lines)).Draw(t, "height") },
			"line":    func(t *rapid.T) { lines[row.Draw(t, "row")] = rapid.SliceOfN(pieces, 0, 20).Draw(t, "line") },
			"pieces": func(t *rapid.T) {
				for range 3 {
					if line := lines[row.Draw(t, "row")]; len(line) > 0 {
						line[rapid.IntRange(0, len(line)-1).Draw(t, "at")] = pieces.Draw(t, "piece")
					}
				}
			},
			"": func(t *rapid.T) {
				texts := make([]string, len(lines))
				for y := range height {
					texts[y] = strings.Join(lines[y], "")
				}
				if err := s.draw(tea.NewView(strings.Join(texts[:height], "\n"))); err != nil {
					t.Fatal(err)
				}
				if s.notice != "" {
					texts[s.size.Height-1] = "\x1b[7m" + s.notice
				}
				for y := range s.size.Height {
					_, _ = io.WriteString(plain, "\x1b[m\r\x1b[K"+texts[y]+"\r")
					for x := range s.size.Width {
						want := plain.Cell(x, 0)
						if x+want.Width > s.size.Width {
							want.Content = " "
						}
						if got := display.Cell(x, y); visible(got) != visible(want) {
							t.Fatalf("cell %d,%d is %s, want %s, in %q", x, y, visible(got), visible(want), texts[y])
						}
					}
				}
			},
		})
	})
}

// packets records each Write.
type packets []string

func (p *packets) Write(b []byte) (int, error) {
	*p = append(*p, string(b))
	return len(b), nil
}

func drawAll(t *testing.T, term string, views ...tea.View) (*screen, *packets) {
	t.Helper()
	out := new(packets)
	s := &screen{out: out, can: abilitiesOf(term), size: Size{80, 24}}
	for _, view := range views {
		if err := s.draw(view); err != nil {
			t.Fatal(err)
		}
	}
	return s, out
}

// board is an Expert Minesweeper in 256 colors, with a highlighted cell.
func board(cursor int) tea.View {
	cells := []string{"\x1b[38;5;244m ·\x1b[m", "\x1b[38;5;33m 1\x1b[m", "\x1b[38;5;34m 2\x1b[m", "\x1b[1;38;5;160m 3\x1b[m"}
	var text strings.Builder
	for i := range 30 * 16 {
		if i%30 == 0 {
			text.WriteString("\n        │")
		}
		if i == cursor {
			text.WriteString("\x1b[7m")
		}
		text.WriteString(cells[i*7%11%len(cells)])
	}
	return tea.NewView(text.String())
}

func TestMovingAHighlightIsOneSmallPacket(t *testing.T) {
	for from := range 30 * 15 {
		for _, step := range []int{1, 30} {
			if _, out := drawAll(t, "xterm", board(from), board(from+step)); len(*out) != 2 || len((*out)[1]) > 60 {
				t.Fatalf("from cell %d by %d: %q", from, step, (*out)[1:])
			}
		}
	}
}

func TestSameViewWritesNothing(t *testing.T) {
	for _, term := range []string{"xterm", "vt100"} {
		_, out := drawAll(t, term, tea.NewView("\x1b[1ma\x1b[m"), tea.NewView("\x1b[1ma\x1b[m"), tea.NewView("\x1b[0;1ma\x1b[31m  \n"))
		if len(*out) != 1 {
			t.Errorf("%s: %q", term, (*out)[1:])
		}
	}
}

func TestViewCannotSteerTheTerminal(t *testing.T) {
	_, out := drawAll(t, "xterm", tea.NewView(""), tea.NewView("a\x1b[2Jb\x1b]0;title\ac\r\a\b\u009bd\x1b[6n\xffe\x1b[?25h\x1b"))
	if got := (*out)[1]; got != "abcde" {
		t.Errorf("wrote %q", got)
	}
}

func TestTerminalGetsOnlyTheModesThatItHas(t *testing.T) {
	const all = "1049 2004 25 7 1000 1006"
	modes := regexp.MustCompile(`\x1b\[\?(\d+)[hl]`)
	for term, want := range map[string]string{
		"vt100": "7", "VT102": "7", "vt100-am": "7", "ansi": "7", "vt220": "25 7", "linux": "25 7", "linux-16color": "25 7",
		"xterm": all, "screen.linux": all, "tmux-256color": all, "xterm-ghostty": all, "vte-256color": all, "alacritty": all,
	} {
		_, out := drawAll(t, term, tea.View{Content: "x", MouseMode: tea.MouseModeCellMotion})
		var got []string
		for _, match := range modes.FindAllStringSubmatch((*out)[0], -1) {
			got = append(got, match[1])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s got modes %v, want %s", term, got, want)
		}
	}
}

func TestVT100IsSentOnlyItsOwnSequences(t *testing.T) {
	s, out := drawAll(t, "vt100", tea.NewView("\x1b[1;4;7ma\x1b[27mb\x1b[22mc\n\nlong line"), tea.NewView("\x1b[7ma\n\nl"))
	s.restore()
	known := regexp.MustCompile(`\x1b\[(\?7[hl]|[\d;]*[ABCDHJK]|([01457];?)*m)`)
	if rest := known.ReplaceAllString(strings.Join(*out, ""), ""); strings.Contains(rest, "\x1b") {
		t.Errorf("unknown to a VT100: %q", rest)
	}
}

func TestMouseAndCursorFollowTheView(t *testing.T) {
	display := sshtest.NewDisplay(80, 24)
	s := screen{out: display, can: abilitiesOf("xterm"), size: Size{80, 24}}
	_ = s.draw(tea.View{Content: "name", MouseMode: tea.MouseModeCellMotion, Cursor: tea.NewCursor(4, 2)})
	if x, y := display.Cursor(); !display.Modes().Mouse || display.Modes().CursorHidden || x != 4 || y != 2 {
		t.Errorf("modes %+v, cursor at %d,%d", display.Modes(), x, y)
	}
	_ = s.draw(tea.NewView("name"))
	if modes := display.Modes(); modes.Mouse || modes.SGRMouse || !modes.CursorHidden {
		t.Errorf("modes %+v", modes)
	}
}

func TestShortcutAgreesWithUnicode(t *testing.T) {
	for r := ' '; r < 0x3000; r++ {
		if pair := string(r) + string(r); standsAlone(r) && r != ansi.DEL {
			if text, width := ansi.FirstGraphemeCluster(pair, ansi.GraphemeWidth); text != string(r) || width != 1 {
				t.Errorf("%U starts %q, %d wide", r, text, width)
			}
		}
	}
}

func BenchmarkCursorKey(b *testing.B) {
	var out bytes.Buffer
	s := screen{out: &out, can: abilitiesOf("xterm"), size: Size{80, 24}}
	views := []tea.View{board(100), board(101)}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		out.Reset()
		_ = s.draw(views[i%2])
	}
	b.ReportMetric(float64(out.Len()), "bytes/key")
}

func BenchmarkRedraw(b *testing.B) {
	s, view := screen{out: io.Discard, can: abilitiesOf("xterm"), size: Size{80, 24}}, board(0)
	b.ReportAllocs()
	for b.Loop() {
		s.forget()
		_ = s.draw(view)
	}
}
