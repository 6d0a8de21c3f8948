// Package theme knows what each kind of terminal can show.
//
// Screens draw in roles ([Style]) and in Unicode. A [Theme] turns the roles into
// escape codes, and the glyphs into the nearest that its terminal has. It paints
// its own background, because a terminal cannot be asked for its color without
// the answer spilling into the player's shell, and it shifts any ink that would
// be hard to read where it stands.
package theme

import (
	"slices"
	"strconv"
	"sync"
)

// Theme is one palette on one kind of terminal. It never changes, and all
// connections that look alike share it.
type Theme struct {
	kind
	inks    [colors][colors]uint8
	paints  [deep + colors]uint8
	inkSGR  [256]string
	fillSGR [256]string
}

type kind struct {
	// Name is that of the theme's [Choice].
	Name    string
	Depth   Depth
	Charset Charset
	console bool
}

// Settings are a player's wishes. A value that is empty or unknown leaves the
// matter to what the terminal says of itself.
type Settings struct {
	// Theme is the name of a [Choice].
	Theme string
	// Colors is "256", "16" or "none".
	Colors string
	// Glyphs is "unicode" or "ascii".
	Glyphs string
}

var built = struct {
	sync.Mutex
	themes map[kind]*Theme
}{themes: map[kind]*Theme{}}

// For returns the theme for a terminal, as far as settings do not overrule it.
func For(terminal Terminal, settings Settings) *Theme {
	choice := choices[max(0, slices.IndexFunc(choices, func(c Choice) bool { return c.Name == settings.Theme }))]
	wanted := kind{choice.Name, terminal.Depth, terminal.Charset, terminal.console}
	if depth := Depth(settings.Colors); depth == Full || depth == Basic || depth == Mono {
		wanted.Depth = depth
	}
	if charset := Charset(settings.Glyphs); charset == Unicode || charset == ASCII {
		wanted.Charset = charset
	}

	built.Lock()
	defer built.Unlock()
	if built.themes[wanted] == nil {
		built.themes[wanted] = build(wanted, choice)
	}
	return built.themes[wanted]
}

func build(k kind, choice Choice) *Theme {
	t := &Theme{kind: k}
	if k.Depth == Mono {
		return t
	}
	swatches := choice.full
	if k.Depth == Basic {
		swatches = *choice.basic
	}
	for ground := Page; ground < colors; ground++ {
		paint := swatches[ground].paint
		if k.console && k.Depth == Basic && ground != line {
			paint %= 8 // The Linux console has no bright backgrounds.
		}
		t.paints[ground], t.paints[ground|deep] = paint, paint
		if k.Depth == Full {
			t.paints[ground|deep] = t.readable(paint, swatches[Page].paint, minLargeContrast)
		}
		for ink := Page; ink < colors; ink++ {
			t.inks[ground][ink] = t.readable(swatches[ink].ink, paint, MinContrast)
		}
		if ground > Raised || k.Depth == Basic {
			t.inks[ground][Text] = t.starkest(paint)
		}
	}
	for i := range 256 {
		t.inkSGR[i], t.fillSGR[i] = sgr(30, i), sgr(40, i)
	}
	return t
}

func sgr(base, index int) string {
	switch {
	case index < 8:
		return strconv.Itoa(base + index)
	case index < 16:
		return strconv.Itoa(base + 60 + index - 8)
	}
	return strconv.Itoa(base+8) + ";5;" + strconv.Itoa(index)
}

// HasBlocks tells whether the terminal has half blocks, which make two square
// pixels of a cell.
func (t *Theme) HasBlocks() bool { return t.Charset == Unicode }

// HasPixels tells whether pictures made of colored half blocks can be shown.
func (t *Theme) HasPixels() bool { return t.HasBlocks() && t.Depth != Mono }

// Against returns Black or White, whichever shows better in pixels on a color.
func (t *Theme) Against(color Style) Style {
	if ink := t.inks[color.Ink()][Black]; ink == t.paints[Black] {
		return Black
	}
	return White
}

// Pen is a [Style] as a terminal sees it. The zero Pen is the terminal's own.
type Pen struct {
	ink, fill uint8
	attrs     uint8
	colored   bool
}

const (
	penBold = 1 << iota
	penUnderline
	penReverse
)

// Pen resolves a style.
func (t *Theme) Pen(s Style) Pen {
	ink, ground := s.Ink(), max(s.Ground(), Page)
	if ink == 0 {
		ink = Text
	}
	pen := Pen{attrs: uint8(s>>16) & (penBold | penUnderline | penReverse)}
	switch t.Depth {
	case Mono:
		if ground.Solid() {
			pen.attrs ^= penReverse
		}
		return pen
	case Basic:
		// These terminals show bold as another color, and the console underlining too.
		pen.attrs &^= penBold
		if t.console {
			pen.attrs &^= penUnderline
		}
	}
	pen.colored, pen.ink, pen.fill = true, t.inks[ground&^deep][ink&^deep], t.paints[ground]
	if s&Art != 0 {
		pen.ink = t.paints[ink]
	}
	return pen
}

// SameBlank tells whether a space looks the same in both pens.
func (p Pen) SameBlank(other Pen) bool {
	return p.fill == other.fill && p.colored == other.colored && (p.attrs|other.attrs)&^penBold == 0
}

// AppendChange appends the escape code that takes a terminal from one pen to another.
func (t *Theme) AppendChange(b []byte, from, to Pen) []byte {
	if from == to {
		return b
	}
	b = append(b, "\x1b["...)
	if from.attrs&^to.attrs != 0 || (from.colored && !to.colored) {
		b, from = append(b, "0;"...), Pen{}
	}
	for bit, code := range [...]byte{'1', '4', '7'} {
		if (to.attrs&^from.attrs)>>bit&1 != 0 {
			b = append(b, code, ';')
		}
	}
	if to.colored && (!from.colored || from.ink != to.ink) {
		b = append(append(b, t.inkSGR[to.ink]...), ';')
	}
	if to.colored && (!from.colored || from.fill != to.fill) {
		b = append(append(b, t.fillSGR[to.fill]...), ';')
	}
	b[len(b)-1] = 'm'
	return b
}
