package term

import "example.com/keycade/arcade/internal/screen/theme"

// Cell is one column of one row. Its Glyph is a printable rune, or one of the constants below.
type Cell struct {
	Glyph rune
	Style theme.Style
}

const (
	// RightHalf follows a wide glyph.
	RightHalf rune = -1
	// FirstCluster and the glyphs below it are indexes into [Frame.Clusters].
	FirstCluster rune = -2
)

// MouseMode is how much a terminal reports of its mouse. Each includes those before it.
type MouseMode uint8

// The mouse modes.
const (
	NoMouse MouseMode = iota
	Clicks
	Drags
	Hovers
)

// Span is the columns From up to To of row Y.
type Span struct{ Y, From, To int }

// Gesture is what a finger that moves over a touch screen means.
type Gesture uint8

// The gestures: the wheel, the arrow keys, and a drag of the mouse.
const (
	Scroll Gesture = iota
	Swipe
	Paint
)

// Wants is the input that a picture asks for, beyond keys and the mouse.
type Wants struct {
	Gesture Gesture
	// Field is where text is being typed, or zero. Its reversed cell is the caret.
	// Secret text is not for a keyboard to remember.
	Field  Span
	Secret bool
}

// Frame is a picture of the whole window, or of some parts of it.
type Frame struct {
	Size
	// Cells are in row-major order.
	Cells []Cell
	// Clusters are the characters of more than one rune.
	Clusters []string
	// Only, unless it is empty, lists all that has changed. The other cells mean nothing.
	Only  []Span
	Theme *theme.Theme
	Mouse MouseMode
	// Punctual, in a whole frame, keeps ticks from yielding to other screens' keys.
	Punctual bool
	// Wants counts only in a whole frame.
	Wants Wants
}

// Row returns the cells of a row.
func (f *Frame) Row(y int) []Cell { return f.Cells[y*f.Width:][:f.Width] }

// Text returns a whole frame as lines with their escape codes, for tests and pictures.
func (f *Frame) Text() string {
	p := painter{theme: f.Theme}
	for y := range f.Height {
		if y > 0 {
			p.out = append(p.out, '\n')
		}
		p.cells = p.resolve(p.cells[:0], f, f.Row(y))
		for _, c := range p.cells {
			p.put(c)
		}
		p.setPen(0)
	}
	return string(p.out)
}
