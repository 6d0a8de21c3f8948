package term

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// cell is one column of a line. The second column of a wide character has no text.
type cell struct {
	text  string
	style style
}

var blank = cell{text: " "}

// appendCells appends the columns of line, at most width of them, without trailing blanks.
// Anything but text and SGR is left out, so no view can move the cursor or ask the terminal a question.
func appendCells(cells []cell, line string, width int) []cell {
	var pen style
	for line != "" && len(cells) < width {
		if line[0] == ansi.ESC {
			line, pen = skipSequence(line, pen)
			continue
		}
		text, columns := firstCharacter(line)
		line = line[len(text):]
		switch {
		case text == " " || text == "\t" || len(cells)+columns > width:
			cells = append(cells, cell{" ", pen.onSpace()})
		case columns > 0:
			cells = append(cells, cell{text, pen})
			for range columns - 1 {
				cells = append(cells, cell{"", pen})
			}
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == blank {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// skipSequence returns what follows the escape sequence that starts line, and the style after it.
func skipSequence(line string, pen style) (string, style) {
	if strings.HasPrefix(line, "\x1b[") {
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

// firstCharacter returns the first character of s, with its marks, and the columns that it takes.
func firstCharacter(s string) (text string, columns int) {
	r, n := utf8.DecodeRuneInString(s)
	if unicode.IsControl(r) || r == utf8.RuneError && n == 1 {
		return s[:n], 0
	}
	if standsAlone(r) {
		if next, _ := utf8.DecodeRuneInString(s[n:]); n == len(s) || standsAlone(next) {
			return s[:n], 1
		}
	}
	text, columns = ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	if !utf8.ValidString(text) {
		return s[:n], ansi.StringWidth(s[:n])
	}
	return text, columns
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
