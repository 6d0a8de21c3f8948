package term

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

func themeOf(term string, environ ...string) *theme.Theme {
	return theme.For(theme.Detect(term, environ), theme.Settings{})
}

var (
	colorful, plain = themeOf("xterm-256color"), themeOf("xterm", "NO_COLOR=1")

	clusters = []string{"e\u0301", "─\u0301"}
	glyphs   = rapid.SampledFrom([]rune{' ', ' ', ' ', 'a', 'b', '─', '█', 'Ж', '漢', '🎲', FirstCluster, FirstCluster - 1})
	styles   = rapid.SampledFrom([]theme.Style{
		theme.Text, theme.Text, theme.Red, theme.Muted | theme.Bold, theme.Text | theme.Underline, theme.Blue | theme.Reverse,
		theme.Fill(theme.Accent), theme.Fill(theme.Panel) | theme.Bold, theme.Green.On(theme.Raised) | theme.Art,
	})
)

// frameOf returns an 80x24 frame with lines of narrow glyphs, in bold.
func frameOf(th *theme.Theme, lines ...string) *Frame {
	f := &Frame{Size: Size{80, 24}, Cells: slices.Repeat([]Cell{{Glyph: ' '}}, 80*24), Theme: th, Mouse: Clicks}
	for y, line := range lines {
		for x, glyph := range []rune(line) {
			f.Row(y)[x] = Cell{glyph, theme.Bold}
		}
	}
	return f
}

// visible is what the eye gets from a cell: a space shows no ink.
func visible(c uv.Cell) string {
	if c.Content == " " && c.Style.Underline == 0 && c.Style.Attrs&uv.AttrReverse == 0 {
		c.Style = uv.Style{Bg: c.Style.Bg}
	}
	return fmt.Sprintf("%q %q", c.Content, c.Style.String())
}

// scribble fills whole characters into cells.
func scribble(t *rapid.T, cells []Cell) {
	for x := 0; x < len(cells); x++ {
		cells[x] = Cell{glyphs.Draw(t, "glyph"), styles.Draw(t, "style")}
		if wide := cells[x].Glyph >= '漢'; wide && x+1 == len(cells) {
			cells[x].Glyph = ' '
		} else if wide {
			x++
			cells[x] = Cell{RightHalf, cells[x-1].Style}
		}
	}
}

func TestScreenEqualsTheLastFrame(t *testing.T) {
	display, alone := sshtest.NewDisplay(1, 1), sshtest.NewDisplay(4, 1)
	rapid.Check(t, func(t *rapid.T) {
		s := screen{out: display, can: capabilitiesOf(rapid.SampledFrom([]string{"xterm", "linux", "vt100"}).Draw(t, "term"))}
		defer s.restore()
		f := &Frame{Theme: colorful, Clusters: clusters}
		resize := func(t *rapid.T) {
			f.Size = Size{rapid.IntRange(1, 14).Draw(t, "width"), rapid.IntRange(1, 3).Draw(t, "height")}
			f.Cells = slices.Repeat([]Cell{{Glyph: ' '}}, f.Width*f.Height)
			s.resize(f.Size)
			display.Resize(f.Width, f.Height)
		}
		change := func(t *rapid.T) Span {
			span := Span{Y: rapid.IntRange(0, f.Height-1).Draw(t, "row"), From: rapid.IntRange(0, f.Width-1).Draw(t, "from")}
			span.To = rapid.IntRange(span.From+1, f.Width).Draw(t, "to")
			if f.Row(span.Y)[span.From].Glyph == RightHalf || span.To < f.Width && f.Row(span.Y)[span.To].Glyph == RightHalf {
				span.From, span.To = 0, f.Width
			}
			scribble(t, f.Row(span.Y)[span.From:span.To])
			return span
		}
		resize(t)
		t.Repeat(map[string]func(*rapid.T){
			"resize": resize,
			"forget": func(*rapid.T) { s.forget() },
			"theme": func(t *rapid.T) {
				f.Theme = rapid.SampledFrom([]*theme.Theme{colorful, plain, themeOf("xterm")}).Draw(t, "theme")
			},
			"change": func(t *rapid.T) { change(t) },
			"slide": func(t *rapid.T) {
				row := f.Row(rapid.IntRange(0, f.Height-1).Draw(t, "row"))
				if slices.ContainsFunc(row, func(c Cell) bool { return c.Glyph < 0 }) {
					for x := range row {
						row[x] = Cell{'a' + rune(x), styles.Draw(t, "style")}
					}
					return
				}
				row = row[min(len(row)-1, rapid.IntRange(0, 1).Draw(t, "from")):]
				by := rapid.IntRange(0, len(row)).Draw(t, "by")
				copy(row, slices.Concat(row[by:], row[:by]))
			},
			"part": func(t *rapid.T) { f.Only = []Span{change(t)} },
			"": func(t *rapid.T) {
				if err := s.draw(f); err != nil {
					t.Fatal(err)
				}
				f.Only = nil
				for i, c := range f.Cells {
					if c.Glyph == RightHalf {
						continue
					}
					text := string(c.Glyph)
					if c.Glyph <= FirstCluster {
						text = clusters[FirstCluster-c.Glyph]
					}
					_, _ = io.WriteString(alone, "\x1b[m\r\x1b[K"+string(f.Theme.AppendChange(nil, 0, f.Theme.Pen(c.Style)))+text+"\r")
					if got, want := visible(display.Cell(i%f.Width, i/f.Width)), visible(alone.Cell(0, 0)); got != want {
						t.Fatalf("cell %d is %s, want %s", i, got, want)
					}
				}
			},
		})
	})
}

// packets records each Write, and joins those of a synchronized update.
type packets []string

func (p *packets) Write(b []byte) (int, error) {
	if last := len(*p) - 1; last >= 0 && strings.HasPrefix((*p)[last], syncOn) && !strings.HasSuffix((*p)[last], syncOff) {
		(*p)[last] += string(b)
	} else {
		*p = append(*p, string(b))
	}
	return len(b), nil
}

func drawAll(t *testing.T, term string, frames ...*Frame) (*screen, *packets) {
	t.Helper()
	out := new(packets)
	s := &screen{out: out, can: capabilitiesOf(term)}
	s.resize(Size{80, 24})
	for _, f := range frames {
		if err := s.draw(f); err != nil {
			t.Fatal(err)
		}
	}
	return s, out
}

// board is an Expert Minesweeper in 256 colors, with a highlighted cell.
func board(cursor int) *Frame {
	f, inks := frameOf(colorful), []theme.Style{theme.Muted, theme.Blue, theme.Green, theme.Red | theme.Bold}
	for i := range 30 * 16 {
		kind := i * 7 % 11 % len(inks)
		style := inks[kind]
		if i == cursor {
			style |= theme.Reverse
		}
		copy(f.Row(1 + i/30)[9+i%30*2:], []Cell{{' ', style}, {[]rune("·123")[kind], style}})
	}
	return f
}

func TestMovingAHighlightIsOneSmallPacket(t *testing.T) {
	for from := 0; from < 30*15; from += 7 {
		for _, step := range []int{1, 30} {
			if _, out := drawAll(t, "xterm", board(from), board(from+step)); len(*out) != 2 || len((*out)[1]) > 60 {
				t.Fatalf("from cell %d by %d: %q", from, step, (*out)[1:])
			}
		}
	}
}

func TestWhatSlidesSidewaysIsShiftedAndNotSentAgain(t *testing.T) {
	const left, right = "| ▄▀▄▀▄▀▄▀▄            |", "|            ▄▀▄▀▄▀▄▀▄ |"
	_, out := drawAll(t, "xterm", frameOf(plain, left), frameOf(plain, right), frameOf(plain, left))
	display := sshtest.NewDisplay(80, 24)
	for i, want := range []string{left, right, left} {
		_, _ = io.WriteString(display, (*out)[i])
		if strings.TrimSpace(display.Text()) != want || i > 0 && strings.Contains((*out)[i], "▀") {
			t.Errorf("%q gives %q", (*out)[i], display.Text())
		}
	}
}

func TestWhatLooksTheSameWritesNothing(t *testing.T) {
	for _, term := range []string{"xterm", "vt100"} {
		if _, out := drawAll(t, term, frameOf(plain, "a"), frameOf(plain, "a"), frameOf(plain, "a   "), nil); len(*out) != 1 {
			t.Errorf("%s: %q", term, (*out)[1:])
		}
	}
}

func TestFrameCannotSteerTheTerminal(t *testing.T) {
	_, out := drawAll(t, "xterm", frameOf(plain), frameOf(plain, "a\x1bb\ac\u009bd\x7fe\r"))
	if got := (*out)[1]; got != "\x1b[1ma b c d e" {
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
		_, out := drawAll(t, term, frameOf(plain, "x"))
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
	first := frameOf(themeOf("vt100"), "abc", "", "long line")
	first.Cells[0].Style |= theme.Underline | theme.Reverse
	first.Cells[1].Style = theme.Underline
	s, out := drawAll(t, "vt100", first, frameOf(first.Theme, "a", "", "l"))
	s.restore()
	known := regexp.MustCompile(`\x1b\[(\?7[hl]|[\d;]*[ABCDHJK]|([01457];?)*m)`)
	if rest := known.ReplaceAllString(strings.Join(*out, ""), ""); strings.Contains(rest, "\x1b") {
		t.Errorf("unknown to a VT100: %q", rest)
	}
}

func TestShiftClickIsAskedForOnlyWhileTheMouseIsTracked(t *testing.T) {
	tracking, mouseless := frameOf(plain), frameOf(plain)
	tracking.Mouse, mouseless.Mouse = Hovers, NoMouse
	s, out := drawAll(t, "xterm", frameOf(plain), tracking, mouseless, tracking)
	s.restore()
	display := sshtest.NewDisplay(80, 24)
	for i, want := range []struct {
		shift string
		mouse bool
	}{{"", true}, {"\x1b[>1s", true}, {"\x1b[>0s", false}, {"\x1b[>1s", true}, {"\x1b[>0s", false}} {
		_, _ = io.WriteString(display, (*out)[i])
		if regexp.MustCompile(`\x1b\[>.s`).FindString((*out)[i]) != want.shift || display.Modes().Mouse != want.mouse {
			t.Errorf("packet %d is %q", i, (*out)[i])
		}
	}
}

func TestAWordOfAShapedScriptIsWrittenInOnePiece(t *testing.T) {
	_, out := drawAll(t, "xterm", frameOf(plain, "1 करण  9"), frameOf(plain, "1 किरण 8"))
	if got := (*out)[1]; !regexp.MustCompile(`किरण\x1b\[1;8H8$`).MatchString(got) {
		t.Errorf("wrote %q", got)
	}
}

func TestARightToLeftNameHasALeftToRightCellOnEachSide(t *testing.T) {
	_, out := drawAll(t, "xterm", frameOf(plain, "1. שרה לוי   12  (علی)  7"))
	if got := ansi.Strip((*out)[0]); !regexp.MustCompile("1\\.\u2800 *שרה *לוי\u2800 *12 *\u2800\\( *علی\\)\u2800 *7").MatchString(got) {
		t.Errorf("wrote %q", got)
	}
}

func BenchmarkCursorKey(b *testing.B) {
	var out bytes.Buffer
	s := screen{out: &out, can: capabilitiesOf("xterm")}
	s.resize(Size{80, 24})
	frames := []*Frame{board(100), board(101)}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		out.Reset()
		_ = s.draw(frames[i%2])
	}
	b.ReportMetric(float64(out.Len()), "bytes/key")
}

func BenchmarkRedraw(b *testing.B) {
	s, f := screen{out: io.Discard, can: capabilitiesOf("xterm")}, board(0)
	s.resize(f.Size)
	b.ReportAllocs()
	for b.Loop() {
		s.forget()
		_ = s.draw(f)
	}
}

func TestOnlyAFieldInsideTheWindowShowsTheCursor(t *testing.T) {
	for field, shown := range map[Span]bool{{0, 0, 9}: true, {-1, 0, 9}: false, {24, 0, 9}: false, {0, 90, 80}: false} {
		display, f := sshtest.NewDisplay(80, 24), frameOf(colorful, "ab")
		f.Row(0)[2].Style, f.Wants.Field = theme.Reverse, field
		s := screen{out: display, can: capabilitiesOf("xterm")}
		s.resize(f.Size)
		if err := s.draw(f); err != nil || display.Modes().CursorHidden == shown {
			t.Errorf("a field at %v: %v, with modes %+v", field, err, display.Modes())
		}
	}
}
