package term

import (
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// cell is one column of a line. The second column of a wide character has no glyph.
type cell struct {
	glyph rune
	style style
	marks string // the character's other runes
}

var blank = cell{glyph: ' '}

// appendCells appends the columns of line, at most width of them, without trailing blanks.
// Anything but text and SGR is left out, so no view can move the cursor or ask the terminal a question.
func appendCells(cells []cell, line []byte, width int) []cell {
	var pen style
	for len(line) > 0 && len(cells) < width {
		if line[0] == ansi.ESC {
			line, pen = skipSequence(line, pen)
			continue
		}
		glyph, size := utf8.DecodeRune(line)
		end, columns := measureCharacter(line, glyph, size)
		switch {
		case glyph == ' ' && end == size || glyph == '\t' || len(cells)+columns > width:
			cells = append(cells, cell{glyph: ' ', style: pen.onSpace()})
		case columns == 1 && end == size:
			cells = append(cells, cell{glyph: glyph, style: pen})
		case columns > 0:
			cells = append(cells, cell{glyph, pen, string(line[size:end])})
			for range columns - 1 {
				cells = append(cells, cell{style: pen})
			}
		}
		line = line[end:]
	}
	for len(cells) > 0 && cells[len(cells)-1] == blank {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// skipSequence returns what follows the escape sequence that starts line, and the style after it.
func skipSequence(line []byte, pen style) ([]byte, style) {
	if len(line) > 1 && line[1] == '[' {
		end := 2
		for end < len(line) && line[end] >= '0' && line[end] <= ';' {
			end++
		}
		if end < len(line) && line[end] == 'm' {
			return line[end+1:], pen.apply(line[2:end])
		}
	}
	_, _, n, _ := ansi.DecodeSequence(line, ansi.NormalState, nil)
	return line[max(n, 1):], pen
}

// measureCharacter returns where the first character of line ends, with its marks,
// and the columns that it takes. Its first rune is glyph, of size bytes.
func measureCharacter(line []byte, glyph rune, size int) (end, columns int) {
	if unicode.IsControl(glyph) || glyph == utf8.RuneError && size == 1 {
		return size, 0
	}
	if standsAlone(glyph) {
		if next, _ := utf8.DecodeRune(line[size:]); size == len(line) || standsAlone(next) {
			return size, 1
		}
	}
	text, columns := ansi.FirstGraphemeCluster(line, ansi.GraphemeWidth)
	if !utf8.Valid(text) {
		return size, ansi.StringWidth(string(glyph))
	}
	return len(text), columns
}

// standsAlone picks out what boards are mostly made of, ASCII, boxes and blocks, which
// are narrow and join nothing. That spares them the search for a grapheme's end.
func standsAlone(r rune) bool { return r < utf8.RuneSelf || r >= 0x2500 && r <= 0x259f }

// cellAt returns column x of a line that goes on with blanks.
func cellAt(cells []cell, x int) cell {
	if x < len(cells) {
		return cells[x]
	}
	return blank
}
