package term

import (
	"strconv"
	"unicode/utf8"
)

// pen is where the terminal will write next, and in what style.
type pen struct {
	x, y   int
	placed bool // whether x and y are known
	style  style
}

// suits reports whether c looks right when written with this pen.
func (p pen) suits(c cell) bool {
	return p.style == c.style || c.glyph == ' ' && c.marks == "" && p.style.onSpace() == c.style
}

// painter builds one frame, out of sequences that a VT100 already had.
type painter struct {
	out          []byte
	pen          pen
	width        int
	partialStyle bool
	old, cells   []cell
}

func (p *painter) choose(condition bool, yes, no string) {
	if !condition {
		yes = no
	}
	p.out = append(p.out, yes...)
}

// paintLine turns row y from old into line.
func (p *painter) paintLine(y int, old, line []byte) {
	p.old = appendCells(p.old[:0], old, p.width)
	p.cells = appendCells(p.cells[:0], line, p.width)
	for x, c := range p.cells {
		if c.glyph != 0 && c != cellAt(p.old, x) {
			p.reach(x, y)
			p.write(x)
		}
	}
	for x := len(p.cells); x < len(p.old); x++ {
		if p.old[x] != blank {
			p.moveTo(x, y)
			// Terminals disagree on whether erasing uses the pen's background.
			if !p.pen.suits(blank) {
				p.setStyle(style{})
			}
			p.out = append(p.out, "\x1b[K"...)
			break
		}
	}
}

// reach brings the pen to a cell, by writing a short gap again if that is cheaper than a jump.
func (p *painter) reach(x, y int) {
	if p.pen.placed && p.pen.y == y && p.pen.x < x && p.cheapToRewrite(p.cells[p.pen.x:x]) {
		for p.pen.x < x {
			p.write(p.pen.x)
		}
	}
	p.moveTo(x, y)
}

func (p *painter) cheapToRewrite(gap []cell) bool {
	if len(gap) >= len("\x1b[4C") {
		return false
	}
	for _, c := range gap {
		if c.glyph == 0 || c.glyph >= utf8.RuneSelf || c.marks != "" || !p.pen.suits(c) {
			return false
		}
	}
	return true
}

func (p *painter) write(x int) {
	c := p.cells[x]
	if !p.pen.suits(c) {
		p.setStyle(c.style)
	}
	p.out = append(utf8.AppendRune(p.out, c.glyph), c.marks...)
	p.pen.x++
	// Terminals disagree on the width of emoji and marks, and on where the cursor is after
	// the last column. Placing it anew keeps a disagreement from shifting the rest of the line.
	wide := cellAt(p.cells, x+1).glyph == 0
	if wide || p.pen.x >= p.width || c.marks != "" {
		p.pen.placed = false
	}
}

func (p *painter) setStyle(to style) {
	p.out = appendChange(p.out, p.pen.style, to, p.partialStyle)
	p.pen.style = to
}

func (p *painter) moveTo(x, y int) {
	dx, dy := x-p.pen.x, y-p.pen.y
	switch {
	case !p.pen.placed || dx != 0 && dy != 0:
		p.out = strconv.AppendInt(append(p.out, "\x1b["...), int64(y+1), 10)
		if x > 0 {
			p.out = strconv.AppendInt(append(p.out, ';'), int64(x+1), 10)
		}
		p.out = append(p.out, 'H')
	case dy < 0:
		p.step(-dy, 'A')
	case dy > 0:
		p.step(dy, 'B')
	case dx > 0:
		p.step(dx, 'C')
	case dx >= -3:
		p.out = append(p.out, "\b\b\b"[:-dx]...)
	default:
		p.step(-dx, 'D')
	}
	p.pen.x, p.pen.y, p.pen.placed = x, y, true
}

func (p *painter) step(n int, direction byte) {
	p.out = append(p.out, "\x1b["...)
	if n > 1 {
		p.out = strconv.AppendInt(p.out, int64(n), 10)
	}
	p.out = append(p.out, direction)
}
