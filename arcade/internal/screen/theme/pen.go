package theme

import "strconv"

// Pen is a [Style] as a terminal sees it: an ink, a fill and attributes, a byte each.
// The zero Pen is the terminal's own.
type Pen uint32

// The attributes are where a Style has them.
const (
	penBold      = Pen(Bold)
	penUnderline = Pen(Underline)
	penReverse   = Pen(Reverse)
	penAttrs     = penBold | penUnderline | penReverse
	penColored   = penReverse << 1
)

func (p Pen) ink() uint8    { return uint8(p) }
func (p Pen) fill() uint8   { return uint8(p >> 8) }
func (p Pen) colored() bool { return p&penColored != 0 }

// Pen resolves a style.
func (t *Theme) Pen(s Style) Pen {
	role, ground := s.Ink(), max(s.Ground(), Page)
	if role == 0 {
		role = Text
	}
	pen := Pen(s) & penAttrs
	switch t.Depth {
	case Mono:
		if ground.Solid() {
			pen ^= penReverse
		}
		return pen
	case Basic:
		// These terminals show bold as another color, and the console underlining too.
		pen &^= penBold
		if t.console {
			pen &^= penUnderline
		}
	}
	ink := t.inks[ground&^deep][role&^deep]
	if s&Art != 0 {
		ink = t.paints[role]
	}
	return pen | penColored | Pen(t.paints[ground])<<8 | Pen(ink)
}

// OnSpace returns what can be seen of p on a space. Pens that look alike there give the same.
func (p Pen) OnSpace() Pen {
	if p&(penUnderline|penReverse) != 0 {
		return p
	}
	return p&(penColored|0xff00) | Pen(p.fill())
}

// ForSpace returns the pen nearest to p that writes a space as to does.
func (p Pen) ForSpace(to Pen) Pen {
	if to&(penUnderline|penReverse) != 0 || !p.colored() || !to.colored() {
		return to
	}
	return p&(penBold|0xff) | to&(penColored|0xff00)
}

var attributeCodes = [...]struct {
	attribute Pen
	on, off   string
}{{penBold, "1;", "22;"}, {penUnderline, "4;", "24;"}, {penReverse, "7;", "27;"}}

// AppendChange appends the escape code that takes a terminal from one pen to another.
func (t *Theme) AppendChange(b []byte, from, to Pen) []byte {
	if from == to {
		return b
	}
	if b = append(b, "\x1b["...); to == 0 {
		return append(b, 'm')
	}
	// Old terminals cannot turn off one attribute alone.
	if dropped := from &^ to; dropped&penColored != 0 || dropped&penAttrs != 0 && t.Depth != Full {
		b, from = append(b, "0;"...), 0
	}
	// The console makes a bright color by turning bold on, and no other color turns it off.
	if t.console && t.Depth == Basic && from.ink() >= 8 && to.ink() < 8 {
		b = append(b, "22;"...)
	}
	for _, code := range attributeCodes {
		if to&^from&code.attribute != 0 {
			b = append(b, code.on...)
		} else if from&^to&code.attribute != 0 {
			b = append(b, code.off...)
		}
	}
	if to.colored() && (!from.colored() || from.ink() != to.ink()) {
		b = appendColor(b, 30, to.ink())
	}
	if to.colored() && (!from.colored() || from.fill() != to.fill()) {
		b = appendColor(b, 40, to.fill())
	}
	b[len(b)-1] = 'm'
	return b
}

func appendColor(b []byte, base, index uint8) []byte {
	switch {
	case index < 8:
		index += base
	case index < 16:
		index += base + 60 - 8
	default:
		b = append(b, '0'+base/10, '8', ';', '5', ';')
	}
	return append(strconv.AppendUint(b, uint64(index), 10), ';')
}
