package term

import "strconv"

// color is a kind in its top byte and a value below. Zero is the terminal's default.
type color uint32

const (
	basicColor   color = 1 << 24 // 0 to 15
	indexedColor color = 2 << 24
	rgbColor     color = 3 << 24
	colorValue   color = 1<<24 - 1
)

// attributes has bit n set for SGR parameter n, from 1 (bold) to 9 (struck through).
type attributes uint16

const (
	bold      attributes = 1 << 1
	faint     attributes = 1 << 2
	underline attributes = 1 << 4
	reverse   attributes = 1 << 7
	struck    attributes = 1 << 9
)

type style struct {
	fg, bg color
	attrs  attributes
}

// onSpace returns what can be seen of s on a space.
func (s style) onSpace() style {
	if s.attrs&(underline|reverse|struck) != 0 {
		return s
	}
	return style{bg: s.bg}
}

// apply returns s as changed by the parameters of one SGR sequence.
func (s style) apply(params []byte) style {
	p := sgrParams{text: params}
	for p.more() {
		switch n := p.next(); {
		case n == 0:
			s = style{}
		case n == 4 && p.joined && p.next() == 0:
			s.attrs &^= underline
		case n <= 9:
			s.attrs |= 1 << n
		case n == 22:
			s.attrs &^= bold | faint
		case n >= 23 && n <= 29:
			s.attrs &^= 1 << (n - 20)
		case n >= 30 && n <= 39:
			s.fg = p.color(n - 30)
		case n >= 40 && n <= 49:
			s.bg = p.color(n - 40)
		case n == 58:
			p.color(8) // An underline's color is not kept, but its parameters must be passed.
		case n >= 90 && n <= 97:
			s.fg = basicColor | color(n-90+8)
		case n >= 100 && n <= 107:
			s.bg = basicColor | color(n-100+8)
		}
	}
	return s
}

type sgrParams struct {
	text   []byte
	at     int
	joined bool // a colon followed the last number
}

func (p *sgrParams) more() bool { return p.at <= len(p.text) }

func (p *sgrParams) next() (n uint8) {
	for ; p.at < len(p.text) && isDigit(p.text[p.at]); p.at++ {
		n = n*10 + p.text[p.at] - '0'
	}
	p.joined = p.at < len(p.text) && p.text[p.at] == ':'
	p.at++
	return n
}

// color reads the color whose parameter ends in digit.
func (p *sgrParams) color(digit uint8) color {
	switch {
	case digit < 8:
		return basicColor | color(digit)
	case digit == 9:
		return 0
	case p.next() == 5:
		return indexedColor | color(p.next())
	}
	rgb := color(p.next())<<16 | color(p.next())<<8 | color(p.next())
	if p.joined { // The form with colons names a color space first.
		rgb = rgb<<8&colorValue | color(p.next())
	}
	return rgbColor | rgb
}

// appendChange appends the shortest SGR sequence that turns from into to.
// A VT100 cannot turn off one attribute alone, so without partial it starts afresh.
func appendChange(out []byte, from, to style, partial bool) []byte {
	if from == to {
		return out
	}
	out = append(out, "\x1b["...)
	if to == (style{}) {
		return append(out, 'm')
	}
	start := len(out)
	out = appendParams(append(out, "0;"...), style{}, to)
	if partial || from.attrs&^to.attrs == 0 {
		afresh := len(out)
		out = appendParams(out, from, to)
		if len(out)-afresh < afresh-start {
			out = append(out[:start], out[afresh:]...)
		} else {
			out = out[:afresh]
		}
	}
	out[len(out)-1] = 'm'
	return out
}

// appendParams appends the parameters that turn from into to, each with a semicolon.
func appendParams(out []byte, from, to style) []byte {
	if from.attrs&^to.attrs&(bold|faint) != 0 {
		out = appendParam(out, 22)
		from.attrs &^= bold | faint
	}
	for n := 1; from.attrs != to.attrs && n <= 9; n++ {
		switch bit := attributes(1) << n; {
		case to.attrs&^from.attrs&bit != 0:
			out = appendParam(out, n)
		case from.attrs&^to.attrs&bit != 0:
			out = appendParam(out, 20+n)
		}
	}
	if from.fg != to.fg {
		out = appendColor(out, 30, to.fg)
	}
	if from.bg != to.bg {
		out = appendColor(out, 40, to.bg)
	}
	return out
}

func appendColor(out []byte, base int, c color) []byte {
	value := int(c & colorValue)
	switch c &^ colorValue {
	case basicColor:
		return appendParam(out, base+value%8+value/8*60)
	case indexedColor:
		return appendParam(out, base+8, 5, value)
	case rgbColor:
		return appendParam(out, base+8, 2, value>>16, value>>8&0xff, value&0xff)
	}
	return appendParam(out, base+9)
}

func appendParam(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, int64(n), 10), ';')
	}
	return out
}
